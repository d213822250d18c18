//! The one loop over slices.

mod buffers;
mod doubts;

use core::hint::{black_box, cold_path};
use core::marker::PhantomData;

pub use buffers::Buffers;
use doubts::Doubts;

use crate::backend::{Backend, Job};
use crate::float::Format;
use crate::kernel::{Estimate, Kernel, evaluate};
use crate::lanes::Stored;

/// After a block that needs care for edges, this many get it unasked, which spares mixed data a
/// check and a mispredicted branch for each.
const EDGE_RUN: usize = 16;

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
        let mut doubts = Doubts::new();
        let mut edge_blocks = 0;
        while rest.len() >= Block::COUNT {
            // A call in these loops would make them reload every constant.
            'until_full: while rest.len() >= Block::COUNT {
                while edge_blocks == 0 && rest.len() >= Block::COUNT {
                    let x = block.load(rest.input());
                    if !x.all_within(K::USUAL) {
                        edge_blocks = EDGE_RUN;
                        break;
                    }
                    if write(K::estimate::<_, false>(x), rest.take(Block::COUNT), &mut doubts) {
                        break 'until_full;
                    }
                }
                while edge_blocks > 0 && rest.len() >= Block::COUNT {
                    edge_blocks -= 1;
                    let x = block.load(rest.input());
                    if write(K::estimate::<_, true>(x), rest.take(Block::COUNT), &mut doubts) {
                        break 'until_full;
                    }
                }
            }
            if doubts.any() {
                doubts.settle(K::settle);
            }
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

/// Stores a block's results, and returns whether `doubts` is now full.
#[inline(always)]
fn write<'a, F: Format, V: Stored<F>>(
    Estimate { value, settled }: Estimate<F, V>,
    mut part: Buffers<'a, F>,
    doubts: &mut Doubts<'a, F>,
) -> bool {
    if let Some(settled) = settled
        && !V::all(settled)
    {
        cold_path();
        // Loading the inputs again frees their registers on the usual path.
        let x = value.load(&black_box(part.input())[..V::COUNT]);
        V::select(settled, value, x).store(part.output());
        return doubts.push(part, V::false_lanes(settled));
    }
    value.store(part.output());
    false
}
