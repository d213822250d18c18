//! The one loop over slices.

mod buffers;

use core::marker::PhantomData;

pub use buffers::Buffers;

use crate::backend::{Backend, Job};
use crate::float::Format;
use crate::kernel::{Kernel, evaluate};
use crate::lanes::Stored;

/// Applies a kernel to every element.
#[inline]
pub fn map<K: Kernel<F>, F: Format>(backend: Backend, buffers: Buffers<'_, F>) {
    backend.run(Map::<K, F>(buffers, PhantomData));
}

struct Map<'a, K, F>(Buffers<'a, F>, PhantomData<K>);

impl<K: Kernel<F>, F: Format> Job<F> for Map<'_, K, F> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) {
        let mut rest = self.0;
        while rest.len() >= Block::COUNT {
            let mut part = rest.take(Block::COUNT);
            evaluate::<K, F, _>(block.load(part.input())).store(part.output());
        }
        while Block::COUNT > 1 && rest.len() > 0 {
            let mut part = rest.take(Single::COUNT);
            let whole = part.len() == Single::COUNT;
            let x =
                if whole { single.load(part.input()) } else { single.load_partial(part.input()) };
            let y = evaluate::<K, F, _>(x);
            if whole { y.store(part.output()) } else { y.store_partial(part.output()) }
        }
    }
}
