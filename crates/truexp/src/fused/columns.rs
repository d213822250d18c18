//! The same operations along another axis than the last, with no transposed copy.

use super::across::{BATCHES, Band, Batch};
use super::summary::BATCH;
use crate::backend::Backend;
use crate::float::Float;
use crate::slice::Buffers;

/// An operation down each column of some matrices of `height` × `width`, with the bits that it has
/// along a row. Without `LOG` it is softmax. With it, it is `log_softmax`, or if there is no output,
/// `logsumexp`, for which `sums` has an element for each column.
///
/// # Panics
///
/// If a side is zero, or the lengths do not fit the shape.
#[inline]
#[track_caller]
pub fn down_columns<F: Float, const LOG: bool, const O: usize>(
    backend: Backend,
    mut elements: Buffers<'_, F, 1, O>,
    mut sums: &mut [F],
    [height, width]: [usize; 2],
) {
    let (len, size) = (elements.len(), height.saturating_mul(width));
    assert!(size > 0 && len % size == 0, "{len} elements make no matrices of {height} × {width}");
    assert!(O > 0 || sums.len() == len / height, "there must be one sum for each column");
    let mut room = [Batch::default(); BATCHES];
    let most = room.len() * BATCH;
    while elements.len() > 0 {
        let mut matrix = elements.take(size);
        for first in (0..width).step_by(most) {
            let rows = most.min(width - first);
            let mut rest = matrix.reborrow();
            rest.take(first);
            let elements = rest.take(size - width + rows);
            let sums = sums.split_off_mut(..rows).unwrap_or_default();
            Band::<F, LOG, O> { elements, sums, rows, lines: height, stride: width }
                .run(backend, &mut room);
        }
    }
}
