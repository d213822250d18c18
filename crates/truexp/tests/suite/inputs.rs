//! Seeded inputs that mix every class of float.

use fastrand::Rng;
use truexp_check::Real;
use truexp_check::arguments::Arguments;
use truexp_check::function::{EXP, Function};
use truexp_check::hard::classes;

use crate::edges;

pub fn pick<T: Copy>(random: &mut Rng, among: &[T]) -> T {
    among[random.u32(..among.len() as u32) as usize]
}

/// Arguments in the ranges where programs mostly have them.
pub fn usual<F: Real>(function: Function, random: &mut Rng) -> Arguments<F> {
    let draw = |&[low, high]: &[f64; 2]| F::nearest(low + (high - low) * random.f64());
    Arguments::new(&function.usual.iter().map(draw).collect::<Vec<_>>())
}

/// The same, with `value` as one of the arguments.
pub fn with<F: Real>(value: F, function: Function, random: &mut Rng) -> Arguments<F> {
    let mut x = usual(function, random).to_vec();
    x[random.u32(..function.arity() as u32) as usize] = value;
    Arguments::new(&x)
}

/// Usual arguments, with NaN, infinite, tiny, huge and hard ones in one lane of `rarity`.
pub fn mixed<F: Real>(
    function: Function,
    random: &mut Rng,
    len: usize,
    rarity: u32,
) -> Vec<Arguments<F>> {
    let (edges, classes) = (edges::rows::<F>(function), Vec::from_iter(classes()));
    let next = |_| match (random.u32(..rarity), random.u8(..4)) {
        (1.., _) => usual(function, random),
        (_, 0) => with(F::from_pattern(random.u64(..)), function, random),
        (_, 1) => with(pick(random, &classes), function, random),
        _ => pick(random, &edges).0,
    };
    (0..len).map(next).collect()
}

/// [`mixed`] for exp, as plain numbers.
pub fn numbers<F: Real>(random: &mut Rng, len: usize, rarity: u32) -> Vec<F> {
    mixed(EXP, random, len, rarity).iter().map(|x| x[0]).collect()
}

/// For each place in two blocks and a tail, usual arguments with a NaN at that place. One more, of any
/// class, is some whole registers away. A check of a whole block has to see that one past the NaN.
pub fn nan_at_every_place<F: Real>(
    function: Function,
    seed: u64,
) -> impl Iterator<Item = Vec<Arguments<F>>> {
    let (mut random, classes) = (Rng::with_seed(seed), Vec::<F>::from_iter(classes()));
    let nans: Vec<_> = classes.iter().copied().filter(|&x| x.into().is_nan()).collect();
    let register = 64 / size_of::<F>();
    let len = 8 * register + 3;
    let plain: Vec<_> = (0..len).map(|_| usual(function, &mut random)).collect();
    (0..3 * len).map(move |trial| {
        let (mut x, place) = (plain.clone(), trial / 3);
        let distance = (register >> random.u8(..3)) * random.u8(1..4) as usize;
        let other = if random.bool() { place + distance } else { place + len - distance };
        x[other % len] = with(pick(&mut random, &classes), function, &mut random);
        x[place] = with(pick(&mut random, &nans), function, &mut random);
        x
    })
}
