//! What a sweep shows about a function that has promised nothing.

use std::collections::BTreeMap;

use truexp_check::Real;
use truexp_check::arguments::Arguments;
use truexp_check::function::Function;
use truexp_check::oracle::Truth;

/// A kind of input, by where its true result falls.
#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    Normal,
    Subnormal,
    Underflow,
    Overflow,
    Infinity,
    Nan,
}

impl Region {
    pub const ALL: [(Self, &str); 6] = [
        (Self::Normal, "normal"),
        (Self::Subnormal, "subnormal"),
        (Self::Underflow, "underflow"),
        (Self::Overflow, "overflow"),
        (Self::Infinity, "infinity"),
        (Self::Nan, "nan"),
    ];

    #[inline]
    fn of<F: Real>(x: Arguments<F>, nearest: F) -> Self {
        let [first, last] = x.ends.map(F::size_bits);
        let (least, greatest) = (first.min(last), first.max(last));
        match nearest.size_bits() {
            _ if greatest > F::INFINITE => Self::Nan,
            _ if greatest == F::INFINITE => Self::Infinity,
            result if result > F::INFINITE => Self::Nan,
            // Elsewhere, a zero is exact.
            0 if least > 0 && greatest > F::nearest(1.0).pattern() => Self::Underflow,
            result if result == F::INFINITE => Self::Overflow,
            result if result < F::LEAST_NORMAL => Self::Subnormal,
            _ => Self::Normal,
        }
    }
}

/// One result.
#[derive(Clone, Copy)]
pub struct Case<F> {
    pub ulps: f64,
    pub x: Arguments<F>,
    pub got: F,
    pub expected: F,
}

/// The results in one region.
#[derive(Clone, Copy, Default)]
pub struct Summary<F> {
    pub inputs: u64,
    /// Results that are not the nearest float.
    pub misrounded: u64,
    /// Results that are unusable.
    pub faults: u64,
    pub worst: Option<Case<F>>,
}

impl<F: Real> Summary<F> {
    #[inline]
    pub fn merge(self, later: Self) -> Self {
        let ulps = |summary: Self| summary.worst.map_or(-1.0, |case| case.ulps);
        Self {
            inputs: self.inputs + later.inputs,
            misrounded: self.misrounded + later.misrounded,
            faults: self.faults + later.faults,
            worst: if ulps(later) > ulps(self) { later.worst } else { self.worst },
        }
    }
}

/// The results on one side of zero, by the magnitudes of their first arguments.
#[derive(Clone, Copy)]
struct Side {
    greatest: f64,
    least_unusable: f64,
}

#[derive(Clone)]
pub struct Findings<F> {
    /// The greatest error of a usable result, in ulps.
    pub usable: f64,
    /// In the order of [`Region::ALL`].
    pub regions: [Summary<F>; 6],
    /// The worst error in each strip of inputs. See [`strip_width`].
    pub strips: BTreeMap<i32, f64>,
    /// Above zero, and below.
    sides: [Side; 2],
}

/// The plot has this many strips on each side of zero.
pub const STRIPS: i32 = 400;

/// Together the strips cover the inputs whose results are neither zero nor infinite, and a little more.
pub fn strip_width<F: Real>(function: &Function) -> f64 {
    function.reach * if F::WIDTH == 32 { 0.15 } else { 1.0 } / f64::from(STRIPS)
}

impl<F: Real> Findings<F> {
    pub fn new(usable: f64) -> Self {
        let sides = [Side { greatest: 0.0, least_unusable: f64::INFINITY }; 2];
        Self { usable, regions: Default::default(), strips: BTreeMap::new(), sides }
    }

    pub fn note(mut self, function: &Function, x: &[F], y: &[F], truths: &[Truth<F>]) -> Self {
        let per_unit = 1.0 / strip_width::<F>(function);
        let strip = |x: F| ((x.into() * per_unit).clamp(-1e6, 1e6) + 1e6) as i32 - 1_000_000;
        let input = |i: usize| Arguments::at(x, y.len(), i);
        let place = |i: usize| {
            (Region::of(input(i), truths[i].nearest), strip(x[i]), x[i].pattern() & F::SIGN)
        };
        let last = y.len() - 1;
        // In a sweep of every f32, a whole batch nearly always falls in one place.
        let is_run =
            x.iter().zip(x[0].pattern()..).fold(true, |all, (x, i)| all & (x.pattern() == i));
        if is_run && function.arity() == 1 && place(0) == place(last) {
            self.note_run(strip(x[0]), x, y, truths);
        } else {
            (0..=last)
                .for_each(|i| self.note_run(strip(x[i]), &input(i), &y[i..=i], &truths[i..=i]));
        }
        self
    }

    /// Notes inputs of rising magnitude, which share a region, a strip and a sign.
    fn note_run(&mut self, strip: i32, x: &[F], y: &[F], truths: &[Truth<F>]) {
        let (mut misrounded, mut faults, mut first_fault, mut worst) = (0, 0, None, (-1.0, 0));
        for (i, (&y, truth)) in y.iter().zip(truths).enumerate() {
            let mut ulps = truth.residual.abs();
            if y.pattern() != truth.nearest.pattern() && y.canonical() != truth.nearest.canonical()
            {
                misrounded += 1;
                // The f64 that holds the error may be too coarse to show that it exceeds a half.
                ulps = truth.ulps(y).max(0.5_f64.next_up());
                if ulps > self.usable {
                    faults += 1;
                    first_fault.get_or_insert(i);
                }
            }
            if ulps > worst.0 {
                worst = (ulps, i);
            }
        }
        let (ulps, at) = worst;
        let case = Case {
            ulps,
            x: Arguments::at(x, y.len(), at),
            got: y[at],
            expected: truths[at].nearest,
        };
        let region = &mut self.regions[Region::of(case.x, case.expected) as usize];
        *region =
            region.merge(Summary { inputs: y.len() as u64, misrounded, faults, worst: Some(case) });

        if x[at].into().is_finite() {
            let size = |i: usize| x[i].into().abs();
            let least_unusable = first_fault.map_or(f64::INFINITY, size);
            let side = &mut self.sides[usize::from(x[at].pattern() & F::SIGN != 0)];
            *side = side.merge(Side { greatest: size(y.len() - 1), least_unusable });
            if (-STRIPS..STRIPS).contains(&strip) {
                self.note_strip(strip, ulps);
            }
        }
    }

    fn note_strip(&mut self, strip: i32, ulps: f64) {
        let worst = self.strips.entry(strip).or_default();
        *worst = worst.max(ulps);
    }

    pub fn merge(mut self, later: Self) -> Self {
        self.regions = std::array::from_fn(|i| self.regions[i].merge(later.regions[i]));
        self.sides = [0, 1].map(|i| self.sides[i].merge(later.sides[i]));
        later.strips.into_iter().for_each(|(strip, ulps)| self.note_strip(strip, ulps));
        self
    }

    pub fn total(&self) -> Summary<F> {
        self.regions.into_iter().fold(Summary::default(), Summary::merge)
    }

    pub fn faults(&self) -> u64 {
        self.total().faults
    }

    /// The widest range around zero in which no result was unusable.
    pub fn usable_range(&self) -> Option<[F; 2]> {
        let reach = |side: Side| match F::nearest(side.least_unusable) {
            _ if side.least_unusable.is_infinite() => Some(F::nearest(side.greatest)),
            first => first.pattern().checked_sub(1).map(F::from_pattern),
        };
        Some([-reach(self.sides[1])?, reach(self.sides[0])?])
    }
}

impl Side {
    fn merge(self, other: Self) -> Self {
        Self {
            greatest: self.greatest.max(other.greatest),
            least_unusable: self.least_unusable.min(other.least_unusable),
        }
    }
}
