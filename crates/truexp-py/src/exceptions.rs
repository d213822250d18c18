//! The floating-point exceptions that NumPy is to hear of, from inputs and results alone.

use truexp::internal::{Exception, Function, Interval, Job, Stored};
use truexp::{Backend, Float};
use truexp_kernels::environment::raise;

use crate::item::Item;

/// Which exceptions to raise.
#[derive(Default)]
pub struct Due([Option<Exception>; 4]);

impl Due {
    /// Adds those of some results. A NaN argument has none, nor does a result that is its argument.
    pub fn note<G: Function<I>, T: Item, const I: usize>(&mut self, x: [&[T]; I], y: &[T]) {
        let due = |is_suspect: fn([T; I], T) -> bool| {
            let elements = y.iter().enumerate().map(move |(at, &y)| (x.map(|x| x[at]), y));
            elements.filter(move |&(x, y)| is_suspect(x, y)).filter_map(|(x, y)| {
                Exception::due::<G, T::Wide, I>(x.map(T::widened), y.widened_in_class())
            })
        };
        let underflow = &mut self.0[Exception::Underflow as usize];
        let heeds_tiny = underflow.is_none();
        let [any_tiny, any_infinite, any_invalid] =
            Backend::active().run(Scan { x, y, heeds_tiny });
        if any_tiny && heeds_tiny {
            *underflow = due(is_tiny).next();
        }
        // No function of one argument has both a pole and overflow, so its first infinity tells.
        let infinities = if !any_infinite {
            0
        } else if I == 1 {
            1
        } else {
            y.len()
        };
        let invalid = any_invalid.then_some(Exception::Invalid);
        for exception in due(is_infinite).take(infinities).chain(invalid) {
            self.add(exception);
        }
    }

    pub fn add(&mut self, exception: Exception) {
        self.0[exception as usize] = Some(exception);
    }

    pub fn and(mut self, other: Self) -> Self {
        other.0.into_iter().flatten().for_each(|exception| self.add(exception));
        self
    }

    pub fn raise(self) {
        self.0.into_iter().flatten().for_each(raise);
    }
}

#[inline(always)]
fn are_finite<T: Item, const I: usize>(x: [T; I]) -> bool {
    (x[0].size() < T::INFINITY.size()) & (x[I - 1].size() < T::INFINITY.size())
}

#[inline(always)]
fn is_tiny<T: Item, const I: usize>(x: [T; I], y: T) -> bool {
    (y.size() < T::LEAST_NORMAL.size()) & (y.size() != x[0].size()) & are_finite(x)
}

#[inline(always)]
fn is_infinite<T: Item, const I: usize>(x: [T; I], y: T) -> bool {
    (y.size() == T::INFINITY.size()) & are_finite(x)
}

#[inline(always)]
fn is_invalid<T: Item, const I: usize>(x: [T; I], y: T) -> bool {
    let infinity = T::INFINITY.size();
    (y.size() > infinity) & (x[0].size() <= infinity) & (x[I - 1].size() <= infinity)
}

/// Whether any result is tiny, any infinite, and any invalid. As a job, it is vectorised for the
/// back end.
struct Scan<'a, T, const I: usize> {
    x: [&'a [T]; I],
    y: &'a [T],
    heeds_tiny: bool,
}

impl<T: Item, const I: usize> Job<f32> for Scan<'_, T, I> {
    type Output = [bool; 3];

    #[inline(always)]
    fn run<Block: Stored<f32>, Single: Stored<f32>>(self, _: Block, _: Single) -> [bool; 3] {
        let Self { x, y, heeds_tiny } = self;
        // A float16 kernel cannot tell whether it met a special case, and mostly has not.
        if const { size_of::<T>() == 2 } {
            let (mut least, mut greatest) = (T::INFINITY.size(), T::LEAST_NORMAL.size());
            for y in y {
                (least, greatest) = (least.min(y.size()), greatest.max(y.size()));
            }
            if greatest < T::INFINITY.size() {
                const PART: usize = 256;
                let (mut any_tiny, mut at) = (false, 0);
                while heeds_tiny && least < T::LEAST_NORMAL.size() && !any_tiny && at < y.len() {
                    let part = at..y.len().min(at + PART);
                    [any_tiny, ..] = scan(x.map(|x| &x[part.clone()]), &y[part]);
                    at += PART;
                }
                return [any_tiny, false, false];
            }
        }
        scan(x, y)
    }
}

#[inline(always)]
fn scan<T: Item, const I: usize>(x: [&[T]; I], y: &[T]) -> [bool; 3] {
    let mut any = [false; 3];
    for ((&first, &last), &y) in x[0].iter().zip(x[I - 1]).zip(y) {
        any[0] |= is_tiny([first, last], y);
        any[1] |= is_infinite([first, last], y);
        any[2] |= is_invalid([first, last], y);
    }
    any
}

/// Whether each element is in a domain or is −∞. That is quicker to tell than a scan, which masks
/// then skip.
pub fn is_masked_or_inside<F: Float>(domain: Interval<F>, padding: f64, x: &[F]) -> bool {
    struct Search<'a, F>(Interval<F>, f64, &'a [F]);

    impl<F: Float> Job<F> for Search<'_, F> {
        type Output = bool;

        #[inline(always)]
        fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, _: Single) -> bool {
            let Self(domain, padding, x) = self;
            let mut parts = x.chunks_exact(Block::COUNT);
            for part in &mut parts {
                let x = block.load(part);
                let is_masked = x.le(x.number(f64::NEG_INFINITY));
                if !domain.holds_all(Block::select(is_masked, x.number(padding), x), false) {
                    return false;
                }
            }
            parts.remainder().iter().all(|&x| domain.holds(x) || x.into() == f64::NEG_INFINITY)
        }
    }

    Backend::active().run(Search(domain, padding, x))
}
