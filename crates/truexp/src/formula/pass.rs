//! One pass over a tile: an operation, a pair of them, or a kernel.

use core::marker::PhantomData;

use super::frame::{Frame, Framed};
use super::operations::Polynomial;
use crate::backend::{Backend, Job};
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::{Stored, each};
use crate::slice::{Buffers, Operation, map_here, operate};

/// Where a pass reads and writes.
pub struct Tile<F> {
    pub backend: Backend,
    /// Each points to `len` elements, or to one number.
    pub operands: [*const F; 3],
    /// A bit for each operand that is a number.
    pub numbers: u8,
    /// What surrounds a kernel of one argument.
    pub frame: Frame<F>,
    /// The `len` results, which replace an operand or are apart from all.
    pub results: *mut F,
    pub len: usize,
}

/// A pass. It is safe to call if the tile has the operands that the pass takes.
pub type Pass<F> = unsafe fn(&Tile<F>);

impl<F> Tile<F> {
    /// # Safety
    ///
    /// The operands at those places are no numbers.
    #[inline(always)]
    unsafe fn buffers<const N: usize>(&self, places: [usize; N]) -> Buffers<'_, F, N> {
        // SAFETY: the caller's promise, and those of the fields.
        unsafe {
            Buffers::from_raw(each!(N, |i| self.operands[places[i]]), [self.results], self.len)
        }
    }
}

/// The pass of a kernel that holds no data, and takes no number.
pub fn of_kernel<K: Kernel<F, I>, F: Format, const I: usize>(_: K) -> Pass<F> {
    const { assert!(size_of::<K>() == 0) };
    // SAFETY: a kernel of this type exists, and has no bytes. The rest is the caller's promise.
    |tile| unsafe {
        let kernel = core::mem::zeroed::<K>();
        if const { I == 1 } {
            map_here(
                tile.backend,
                Framed::<K, F, I>(kernel, tile.frame),
                &mut tile.buffers([0, 1]),
            );
        } else {
            map_here(tile.backend, kernel, &mut tile.buffers(each!(I, |i| i)));
        }
    }
}

/// The pass of a polynomial, which takes an operand that is no number, and then its coefficients.
pub fn of_polynomial<F: Format, const N: usize, const ESTRIN: bool>() -> Pass<F> {
    struct Evaluate<'a, F, const N: usize, const ESTRIN: bool>(&'a Tile<F>);

    impl<F: Format, const N: usize, const ESTRIN: bool> Job<F> for Evaluate<'_, F, N, ESTRIN> {
        type Output = ();

        #[inline(always)]
        fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) {
            // SAFETY: the promise of the pass's caller.
            unsafe {
                let polynomial = Polynomial::<F, N, ESTRIN>(*self.0.operands[1].cast());
                operate((block, single), &polynomial, self.0.buffers([0]));
            }
        }
    }

    |tile| tile.backend.run(Evaluate::<F, N, ESTRIN>(tile))
}

/// The pass of an operation, of whose operands all but one may be numbers.
pub fn of_operation<P: Operation<F, N> + Default, F: Format, const N: usize>() -> Pass<F> {
    |tile| tile.backend.run(Operate::<P, F, N>(tile, PhantomData))
}

struct Operate<'a, P, F, const N: usize>(&'a Tile<F>, PhantomData<P>);

impl<P: Operation<F, N> + Default, F: Format, const N: usize> Job<F> for Operate<'_, P, F, N> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) {
        let tile = self.0;
        let is_number = each!(N, |i| tile.numbers >> i & 1 == 1);
        // A number stands on an operand that is none, whose load the compiler drops.
        let other = (tile.numbers.trailing_ones() as usize).min(N - 1);
        // SAFETY: the promise of the pass's caller.
        unsafe {
            let numbers = each!(N, |i| if is_number[i] { Some(*tile.operands[i]) } else { None });
            let buffers = tile.buffers(each!(N, |i| if is_number[i] { other } else { i }));
            operate((block, single), &WithNumbers(P::default(), numbers), buffers);
        }
    }
}

/// An operation, with numbers in place of some operands.
#[derive(Clone, Copy)]
struct WithNumbers<P, F, const N: usize>(P, [Option<F>; N]);

impl<P: Operation<F, N>, F: Format, const N: usize> Operation<F, N> for WithNumbers<P, F, N> {
    #[inline(always)]
    fn apply<V: Stored<F>>(&self, x: [V; N]) -> V {
        self.0.apply(each!(N, |i| if let Some(number) = self.1[i] {
            x[i].splat(number)
        } else {
            x[i]
        }))
    }
}

/// The pass that fills the tile with a number.
pub fn fill<F: Format>() -> Pass<F> {
    // SAFETY: the caller's promise.
    |tile| (0..tile.len).for_each(|i| unsafe { *tile.results.add(i) = *tile.operands[0] })
}
