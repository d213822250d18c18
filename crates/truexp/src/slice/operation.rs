//! Plain arithmetic over slices. It has no domain and no test, and so needs no more than a loop.

use super::buffers::Buffers;
use crate::format::Format;
use crate::lanes::Stored;

/// Arithmetic on `N` operands that serves any values.
pub trait Operation<F: Format, const N: usize>: Copy {
    /// The result. It must be `#[inline(always)]`.
    fn apply<V: Stored<F>>(&self, x: [V; N]) -> V;
}

/// Applies an operation to every element.
#[inline(always)]
pub fn operate<F: Format, Block: Stored<F>, Single: Stored<F>, const N: usize>(
    (block, single): (Block, Single),
    operation: &impl Operation<F, N>,
    mut buffers: Buffers<'_, F, N>,
) {
    let mut at = 0;
    while buffers.fills(block, at) {
        buffers.store(at, [operation.apply(buffers.load(block, at))]);
        at += Block::COUNT;
    }
    if const { Block::COUNT > 1 } {
        while at < buffers.len() {
            buffers.store_partial(at, [operation.apply(buffers.load_padded(single, at, [0.0; N]))]);
            at += Single::COUNT;
        }
    }
}
