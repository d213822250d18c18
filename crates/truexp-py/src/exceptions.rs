//! The floating-point exceptions that are due, from inputs and results alone.

use half::f16;
use truexp::internal::{Job, Stored};
use truexp::{Backend, Float};
use truexp_ffi::environment::{Exception, raise};

/// A float in an array.
pub trait Item: numpy::Element + Copy + Into<f64> + 'static {
    /// An integer that is ordered as the magnitudes are.
    type Size: Copy + Ord + Default;
    const LEAST_NORMAL: Self;
    const ONE: Self;
    const INFINITY: Self;

    fn size(self) -> Self::Size;
}

macro_rules! item {
    ($float:ty, $size:ty, $one:expr) => {
        impl Item for $float {
            type Size = $size;
            const LEAST_NORMAL: Self = Self::MIN_POSITIVE;
            const ONE: Self = $one;
            const INFINITY: Self = Self::INFINITY;

            #[inline(always)]
            fn size(self) -> $size {
                self.to_bits() as $size & <$size>::MAX
            }
        }
    };
}

item!(f16, i16, f16::ONE);
item!(f32, i32, 1.0);
item!(f64, i64, 1.0);

/// Which exceptions to raise.
#[derive(Clone, Copy, Default)]
pub struct Due {
    overflow: bool,
    underflow: bool,
    invalid: bool,
}

impl Due {
    /// Adds those of some results. With `exact_at_integers`, as for 2^x, a subnormal result for a
    /// whole x has lost nothing.
    pub fn note<T: Item>(&mut self, x: &[T], y: &[T], exact_at_integers: bool) {
        let found = Backend::active().run(Scan(x, y));
        let is_inexact = |(&x, &y): (&T, &T)| {
            underflows(x, y) && (y.size() == T::Size::default() || x.into().fract() != 0.0)
        };
        self.overflow |= found.overflow;
        self.invalid |= found.invalid;
        self.underflow = self.underflow
            || found.underflow && (!exact_at_integers || x.iter().zip(y).any(is_inexact));
    }

    pub fn raise(self) {
        let all = [
            (self.overflow, Exception::Overflow),
            (self.underflow, Exception::Underflow),
            (self.invalid, Exception::Invalid),
        ];
        all.into_iter().filter(|(is_due, _)| *is_due).for_each(|(_, exception)| raise(exception));
    }
}

/// A result that is tiny because its input is, as for sin x, does not count.
#[inline(always)]
fn underflows<T: Item>(x: T, y: T) -> bool {
    (y.size() < T::LEAST_NORMAL.size())
        & (T::ONE.size() < x.size())
        & (x.size() < T::INFINITY.size())
}

/// A job, so that the compiler vectorises it for the back end.
struct Scan<'a, T>(&'a [T], &'a [T]);

impl<T: Item> Job<f32> for Scan<'_, T> {
    type Output = Due;

    #[inline(always)]
    fn run<Block: Stored<f32>, Single: Stored<f32>>(self, _: Block, _: Single) -> Due {
        let (mut due, infinity) = (Due::default(), T::INFINITY.size());
        for (&x, &y) in self.0.iter().zip(self.1) {
            due.overflow |= (y.size() == infinity) & (x.size() < infinity);
            due.underflow |= underflows(x, y);
            due.invalid |= (y.size() > infinity) & (x.size() == infinity);
        }
        due
    }
}

/// Whether any finite input is as large as `usual`. It is quicker than a scan, which masks then skip.
pub fn any_finite_from<F: Float>(usual: F, x: &[F]) -> bool {
    struct Search<'a, F>(F, &'a [F]);

    impl<F: Float> Job<F> for Search<'_, F> {
        type Output = bool;

        #[inline(always)]
        fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, _: Single) -> bool {
            let Self(usual, mut rest) = self;
            while !rest.is_empty() {
                let size = block.load(rest).abs();
                if !size.keep(size.lt_bits(size.splat(F::nearest(f64::INFINITY)))).all_within(usual)
                {
                    return true;
                }
                rest = rest.get(Block::COUNT..).unwrap_or_default();
            }
            false
        }
    }

    Backend::active().run(Search(usual, x))
}
