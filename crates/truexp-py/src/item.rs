//! The types of NumPy's arrays.

use half::f16;
use truexp::Float;

/// A float in an array.
pub trait Item: numpy::Element + Copy + 'static {
    /// An integer that is ordered as the magnitudes are.
    type Size: Copy + Ord;
    /// The type that it is computed in.
    type Wide: Float + From<Self>;
    const LEAST_NORMAL: Self;
    const INFINITY: Self;

    fn size(self) -> Self::Size;

    fn widened(self) -> Self::Wide {
        self.into()
    }

    /// A wide number that is zero, subnormal, normal, infinite or NaN, as this one is.
    fn widened_in_class(self) -> Self::Wide;
}

macro_rules! item {
    ($float:ty, $size:ty, $wide:ty) => {
        impl Item for $float {
            type Size = $size;
            type Wide = $wide;
            const LEAST_NORMAL: Self = Self::MIN_POSITIVE;
            const INFINITY: Self = Self::INFINITY;

            #[inline(always)]
            fn size(self) -> $size {
                self.to_bits() as $size & <$size>::MAX
            }

            fn widened_in_class(self) -> $wide {
                let is_subnormal = (1..Self::LEAST_NORMAL.size()).contains(&self.size());
                if is_subnormal { <$wide>::from_bits(1) } else { self.into() }
            }
        }
    };
}

item!(f16, i16, f32);
item!(f32, i32, f32);
item!(f64, i64, f64);
