//! Between 16-bit floats and f32, and the f32 that would round twice on the way.

use core::mem::MaybeUninit;

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use crate::backend::Job;
use crate::lanes::{Lanes, Stored};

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

/// The low bits that are clear in every tie of both types.
const BELOW_TIES: u64 = 0xfff;

/// False where y lies midway between two of `H`. Where it is false, neither neighbour of y does.
#[inline(always)]
pub fn is_no_tie<H: Convert, V: Lanes<f32>>(y: V) -> V::Mask {
    let (size, half_ulp) = (y.abs(), if H::IS_F16 { 0x1000 } else { 0x8000 });
    // Adding the least normal f16 to a subnormal one lines its last place up with a normal one's.
    let least_normal = y.splat(f16::MIN_POSITIVE.to_f32_const());
    let aligned = if const { H::IS_F16 } { size + least_normal.keep(size.lt(least_normal)) } else { size };
    let dropped = aligned.and_bits(y.splat_bits(2 * half_ulp - 1));
    let is_midway = V::both(
        dropped.same_bits(y.splat_bits(half_ulp)),
        y.and_bits(y.splat_bits(BELOW_TIES)).same_bits(y.splat_bits(0)),
    );
    // From here on, results are infinite or NaN whichever way they round.
    let beyond = y.splat(if H::IS_F16 { 65536.0 } else { f32::INFINITY });
    beyond.keep(is_midway).lt_bits(size.add_bits(y.splat_bits(1)))
}

/// Where registers start that cover `len` elements. The last overlaps the one before.
#[inline(always)]
fn starts<V: Stored<f32>>(len: usize) -> impl Iterator<Item = usize> {
    (0..len.div_ceil(V::COUNT)).map(move |register| (register * V::COUNT).min(len - V::COUNT))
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
        for at in starts::<Single>(from.len()) {
            // SAFETY: both slices have those elements, and `H` is a binary16.
            unsafe { single.read_f16(from.as_ptr().add(at).cast()).write(to.as_mut_ptr().add(at).cast()) };
        }
    }
}

/// Rounds each element, sets a bit for each that fails [`is_no_tie`], and returns whether any did.
pub struct Narrow<'a, H>(pub &'a [f32], pub &'a mut [MaybeUninit<H>], pub &'a mut [u64; BLOCK / 64]);

impl<H: Convert> Job<f32> for Narrow<'_, H> {
    type Output = bool;

    #[inline(always)]
    fn run<Block: Stored<f32>, Single: Stored<f32>>(self, block: Block, single: Single) -> bool {
        let Self(from, to, ties) = self;
        assert!(from.len() == to.len());
        if const { H::IS_F16 && Single::CONVERTS_F16 } && from.len() >= Single::COUNT {
            for at in starts::<Single>(from.len()) {
                // SAFETY: both slices have those elements, and `H` is a binary16.
                unsafe { single.read(from.as_ptr().add(at)).write_f16(to.as_mut_ptr().add(at).cast()) };
            }
        } else {
            H::narrow(from, zeroed(to));
        }
        let (mut any, mut at) = (0, 0);
        while at < from.len() {
            let rest = &from[at..];
            let y = if rest.len() >= Block::COUNT { block.load(rest) } else { block.load_partial(rest) };
            // Unless results are exact, this quicker test rules out nearly all.
            if !Block::all(block.lt_bits(y.and_bits(y.splat_bits(BELOW_TIES)))) {
                let found = Block::false_lanes(is_no_tie::<H, Block>(y));
                ties[at / 64] |= found << (at % 64);
                any |= found;
            }
            at += Block::COUNT;
        }
        any != 0
    }
}
