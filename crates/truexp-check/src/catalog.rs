//! Everything that the library computes, with what it promises.

use core::fmt;

use truexp::internal::inward::Directed;
use truexp::internal::{
    self, Buffers, Entry, Kernel, Rounding, Scalar, Tier, by_integers, call, exp, exp2, exp10, map,
};
use truexp::{Backend, directed, family};
use truexp_classic::method::{self, Guarded, Method};

use crate::Real;
use crate::bound::{Bound, Promise};
use crate::function::Function;
use crate::routes::{Route, WithAvx512Tables, plain_loop};
use crate::sweep::Candidate;

const DIRECTIONS: [(&str, Rounding); 3] =
    [("up", Rounding::Up), ("down", Rounding::Down), ("to-zero", Rounding::TowardZero)];

/// A slice call on a chosen back end.
pub type OnSlices<F> = fn(Backend, Buffers<'_, F>);
/// Fills the second slice with the results for the first.
pub type Loop<F> = fn(&[F], &mut [F]);
/// A [`Loop`] that is compiled for a chosen back end.
pub type LoopOn<F> = fn(Backend, &[F], &mut [F]);

/// One function in one tier or by one published method, for one type.
pub struct Subject<F> {
    /// What it computes.
    pub function: Function,
    /// The name of the tier or the method.
    pub tier: &'static str,
    /// How well.
    pub promise: Promise,
    /// See [`Kernel::HEEDS_SUBNORMALS`].
    pub heeds_subnormals: bool,
    /// Whether it has a [`Kernel::PLATEAU`].
    pub levels_off: bool,
    /// The call on one number.
    pub scalar: fn(F) -> F,
    /// Scalar calls, in a loop that they are inlined into.
    pub calls: Loop<F>,
    /// The call on slices.
    pub slice: OnSlices<F>,
    /// The integer path.
    pub integers: Option<Loop<F>>,
    /// Whether the exact tier's rounding test leaves an input in doubt.
    pub doubts: Option<fn(F) -> bool>,
    /// The branch-free form, in a loop that the compiler vectorises.
    pub plain_loop: Option<LoopOn<F>>,
    /// AVX-512's tables and polynomials, for AVX2 to run.
    pub avx512_tables: Option<OnSlices<F>>,
}

impl<F: Real> fmt::Display for Subject<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.function, F::NAME, self.tier)
    }
}

impl<F: Real> Subject<F> {
    fn new<K: Kernel<F>>(function: &str, tier: &'static str, promise: Promise) -> Self {
        Self {
            function: function.parse().expect("the oracle knows every function"),
            tier,
            promise,
            heeds_subnormals: K::HEEDS_SUBNORMALS,
            levels_off: K::PLATEAU.is_some(),
            scalar: call::<K, F>,
            calls: |x, y| y.iter_mut().zip(x).for_each(|(y, &x)| *y = call::<K, F>(x)),
            slice: map::<K, F>,
            integers: None,
            doubts: None,
            plain_loop: None,
            avx512_tables: None,
        }
    }

    fn of_tier<K: Kernel<F>>(Entry { name, tier, .. }: Entry) -> Self {
        let bound = match (tier, name) {
            (Tier::Exact, _) => Bound::CorrectlyRounded,
            (Tier::Approx, _) => Bound::Relative(1e-6),
            (Tier::Fused, "sigmoid") => Bound::Ulps(3.0),
            (Tier::Fast | Tier::Fused, _) => Bound::Ulps(1.0),
        };
        let integers: Loop<F> = |x, y| integer_loop::<K, F>(x, y, Rounding::Nearest);
        Self {
            integers: (tier == Tier::Exact).then_some(integers),
            ..Self::new::<K>(name, tier.name(), bound.into())
        }
    }

    fn of_method<M: Method<F>>() -> Self {
        let bound = match (M::NAME, F::WIDTH) {
            (["bragg", _], _) => Bound::Ulps(0.755),
            (["vdt", _], 32) => Bound::Ulps(1.29),
            (["vdt", _], _) => Bound::Ulps(2.0),
            (["swift", _], _) => Bound::Relative(4.3e-6),
            (["cruft", "exp"], _) => Bound::Relative(1.5e-6),
            (["cruft", _], _) => Bound::Relative(1.4e-7),
            _ => Bound::CorrectlyRounded,
        };
        let promise = Promise { bound, range: Some(M::RANGE.map(F::into)) };
        Self::new::<Guarded<M>>(M::NAME[1], M::NAME[0], promise)
    }

    /// `DIRECTION` is a place in [`DIRECTIONS`].
    fn directed<K: Directed<F>, const DIRECTION: usize>(function: &str) -> Self {
        let (tier, rounding) = DIRECTIONS[DIRECTION];
        Self {
            scalar: |x| directed::one::<K, F>(x, DIRECTIONS[DIRECTION].1),
            calls: |x, y| {
                y.iter_mut()
                    .zip(x)
                    .for_each(|(y, &x)| *y = directed::one::<K, F>(x, DIRECTIONS[DIRECTION].1))
            },
            slice: |backend, buffers| {
                directed::each::<K, F>(backend, buffers, DIRECTIONS[DIRECTION].1)
            },
            levels_off: K::VANISHES,
            integers: Some(|x, y| integer_loop::<K, F>(x, y, DIRECTIONS[DIRECTION].1)),
            ..Self::new::<K>(function, tier, Bound::Directed(rounding).into())
        }
    }

    /// Whether this rounds up, down or toward zero.
    pub fn is_directed(&self) -> bool {
        matches!(self.promise.bound, Bound::Directed(_))
    }

    /// A function in each of our tiers, rounding to nearest.
    pub fn tiers(function: Function) -> Vec<Self> {
        let mut subjects = F::subjects();
        subjects
            .retain(|each| each.function == function && !each.is_classic() && !each.is_directed());
        subjects
    }

    /// Whether this is a published method, and not one of our tiers.
    pub fn is_classic(&self) -> bool {
        self.promise.range.is_some()
    }

    /// The checksum on every f32 input, and the range that it covers if that is not all.
    pub fn checksum(&self) -> Option<(u64, Option<[f64; 2]>)> {
        let key = format!("{self} ");
        let line =
            include_str!("checksums.txt").lines().find_map(|line| line.strip_prefix(&key))?;
        let (sum, range) = line.split_at(16);
        let range: Vec<f64> = range.split_whitespace().flat_map(str::parse).collect();
        Some((u64::from_str_radix(sum, 16).expect("sums are hex"), range.try_into().ok()))
    }

    /// Some routes to it, to be swept.
    pub fn candidate(&self, routes: Vec<Route<F>>) -> Candidate<F> {
        let summed = self.checksum().and_then(|(_, range)| range);
        Candidate { promise: self.promise, summed, routes }
    }
}

fn each_direction<K: Directed<F>, F: Real>(name: &str) -> [Subject<F>; 3] {
    [
        Subject::directed::<K, 0>(name),
        Subject::directed::<K, 1>(name),
        Subject::directed::<K, 2>(name),
    ]
}

fn integer_loop<K: Kernel<F>, F: Real>(x: &[F], y: &mut [F], rounding: Rounding) {
    for (y, &x) in y.iter_mut().zip(x) {
        *y = by_integers::<K, F>(x, rounding).expect("the exact tier has an integer path");
    }
}

#[derive(Default)]
pub(crate) struct Catalog {
    pub singles: Vec<Subject<f32>>,
    pub doubles: Vec<Subject<f64>>,
}

impl Catalog {
    pub fn new() -> Self {
        let mut catalog = Self::default();
        internal::visit(&mut catalog);
        macro_rules! directions {
            ($formula:literal, $name:ident, $($rest:tt)+) => {
                catalog
                    .singles
                    .extend(each_direction::<internal::$name::Exact, _>(stringify!($name)));
                catalog
                    .doubles
                    .extend(each_direction::<internal::$name::Exact, _>(stringify!($name)));
            };
        }
        family!(exp, directions!);
        truexp_classic::visit(&mut catalog);
        catalog
    }
}

impl internal::Visitor for Catalog {
    fn single<K: Kernel<f32>>(&mut self, entry: Entry) {
        let avx512_tables: Option<OnSlices<f32>> = match (entry.tier, entry.name) {
            (Tier::Exact, "exp") => Some(map::<WithAvx512Tables<exp::E>, _>),
            (Tier::Exact, "exp2") => Some(map::<WithAvx512Tables<exp2::Two>, _>),
            (Tier::Exact, "exp10") => Some(map::<WithAvx512Tables<exp10::Ten>, _>),
            _ => None,
        };
        let plain_loop = entry.name.starts_with("exp").then_some(plain_loop::<K, _> as _);
        self.singles.push(Subject { avx512_tables, plain_loop, ..Subject::of_tier::<K>(entry) });
    }

    fn double<K: Kernel<f64>>(&mut self, entry: Entry) {
        // Without FMA, so that every machine finds the same inputs.
        let doubts = |x| K::estimate::<Scalar<_, false>, true>(Scalar(x)).settled == Some(false);
        let doubts = (entry.tier == Tier::Exact).then_some(doubts as _);
        self.doubles.push(Subject { doubts, ..Subject::of_tier::<K>(entry) });
    }
}

impl method::Visitor for Catalog {
    fn single<M: Method<f32>>(&mut self) {
        self.singles.push(Subject::of_method::<M>());
    }

    fn double<M: Method<f64>>(&mut self) {
        self.doubles.push(Subject::of_method::<M>());
    }
}
