//! Between 16-bit floats and f32, and the f32 that would round twice on the way.

use core::mem::MaybeUninit;

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use crate::backend::Job;
use crate::lanes::Stored;

/// The most elements that are converted at a time.
pub const BLOCK: usize = 1024;

/// A 16-bit float.
pub trait Convert: Copy + Default + Into<f32> {
    /// Whether it is IEEE 754's binary16, and not the top half of an f32.
    const IS_F16: bool;

    fn nearest(value: f32) -> Self;
    fn widen(from: &[Self], to: &mut [f32]);
    fn narrow(from: &[f32], to: &mut [Self]);
}

macro_rules! convert {
    ($half:ty, $is_f16:literal) => {
        impl Convert for $half {
            const IS_F16: bool = $is_f16;

            #[inline(always)]
            fn nearest(value: f32) -> Self {
                Self::from_f32(value)
            }
            #[inline(always)]
            fn widen(from: &[Self], to: &mut [f32]) {
                from.convert_to_f32_slice(to);
            }
            #[inline(always)]
            fn narrow(from: &[f32], to: &mut [Self]) {
                to.convert_from_f32_slice(from);
            }
        }
    };
}

convert!(f16, true);
convert!(bf16, false);

/// A bit for each lane that lies midway between two of `H`. A few others get one too, but no
/// neighbour of a tie does.
#[inline(always)]
pub fn tie_lanes<H: Convert, V: Stored<f32>>(y: V) -> u64 {
    let (zero, size) = (y.splat_bits(0), y.abs());
    let half_ulp = if H::IS_F16 { 0x1000 } else { 0x8000 };
    // Unless results are exact, this rules out nearly all.
    let has_low_bits = zero.lt_bits(y.and_bits(y.splat_bits(half_ulp - 1)));
    if V::all(has_low_bits) {
        return 0;
    }
    // Adding the least normal f16 to a subnormal one lines its last place up with a normal one's.
    let least_normal = y.splat(f16::MIN_POSITIVE.to_f32_const());
    let aligned = if const { H::IS_F16 } {
        size + least_normal.keep(size.lt_bits(least_normal))
    } else {
        size
    };
    let is_midway =
        aligned.and_bits(y.splat_bits(2 * half_ulp - 1)).same_bits(y.splat_bits(half_ulp));
    // From here on, results are infinite or NaN whichever way they round.
    let is_in_range = size.lt_bits(y.splat(if H::IS_F16 { 65536.0 } else { f32::INFINITY }));
    V::false_lanes(has_low_bits) & !V::false_lanes(V::both(is_midway, is_in_range))
}

#[inline(always)]
fn zeroed<T: Copy + Default>(elements: &mut [MaybeUninit<T>]) -> &mut [T] {
    elements.fill(MaybeUninit::new(T::default()));
    // SAFETY: every element has just been written.
    unsafe { elements.assume_init_mut() }
}

/// Writes each element as an f32.
pub struct Widen<'a, H>(pub &'a [H], pub &'a mut [MaybeUninit<f32>]);

impl<H: Convert> Job<f32> for Widen<'_, H> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<f32>, Single: Stored<f32>>(self, _: Block, single: Single) {
        let Self(from, to) = self;
        assert!(from.len() == to.len());
        if !(const { H::IS_F16 && Single::CONVERTS_F16 } && from.len() >= Single::COUNT) {
            return H::widen(from, zeroed(to));
        }
        let (last, mut at) = (from.len() - Single::COUNT, 0);
        let (from, to) = (from.as_ptr().cast::<u16>(), to.as_mut_ptr().cast::<f32>());
        // SAFETY: both slices have a register from `last` on, and `H` is a binary16.
        unsafe {
            while at < last {
                single.prefetch(from.wrapping_add(at + BLOCK).cast());
                single.read_f16(from.add(at)).write(to.add(at));
                at += Single::COUNT;
            }
            single.read_f16(from.add(last)).write(to.add(last));
        }
    }
}

/// Rounds each element, sets a bit for each of [`tie_lanes`], and returns whether there is any.
pub struct Narrow<'a, H>(
    pub &'a [f32],
    pub &'a mut [MaybeUninit<H>],
    pub &'a mut [u64; BLOCK / 64],
);

impl<H: Convert> Job<f32> for Narrow<'_, H> {
    type Output = bool;

    #[inline(always)]
    fn run<Block: Stored<f32>, Single: Stored<f32>>(self, block: Block, single: Single) -> bool {
        let Self(from, to, ties) = self;
        assert!(from.len() == to.len());
        let converts = const { H::IS_F16 && Single::CONVERTS_F16 } && from.len() >= Single::COUNT;
        let (mut any, mut at) = (false, 0);
        for part in from.chunks_exact(Block::COUNT) {
            let y = block.load(part);
            if converts {
                for line in (0..Block::COUNT).step_by(32) {
                    block.prefetch(to.as_ptr().wrapping_add(at + BLOCK + line).cast());
                }
                // SAFETY: `to` has those elements, and `H` is a binary16.
                unsafe { y.write_f16(to.as_mut_ptr().add(at).cast()) };
            }
            any |= note_ties::<H, Block>(y, at, ties);
            at += Block::COUNT;
        }
        while at < from.len() {
            if converts {
                let start = at.min(from.len() - Single::COUNT);
                // SAFETY: as above.
                unsafe { single.load(&from[start..]).write_f16(to.as_mut_ptr().add(start).cast()) };
            }
            any |= note_ties::<H, Single>(single.load_partial(&from[at..]), at, ties);
            at += Single::COUNT;
        }
        if !converts {
            H::narrow(from, zeroed(to));
        }
        any
    }
}

/// Sets the bits from `at` on for the lanes that have a tie, and returns whether any has.
#[inline(always)]
fn note_ties<H: Convert, V: Stored<f32>>(y: V, at: usize, ties: &mut [u64; BLOCK / 64]) -> bool {
    let found = tie_lanes::<H, V>(y);
    if found != 0 {
        ties[at / 64] |= found << (at % 64);
    }
    found != 0
}
