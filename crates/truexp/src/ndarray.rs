//! Any function's slice form, over the arrays and views of [`ndarray`].
//!
//! ```
//! use ndarray::{array, s};
//! use truexp::ndarray::{map, map_in_place, zip};
//!
//! let mut x = array![[0.0_f64, 1.0, 2.0], [3.0, 4.0, 5.0]];
//! assert_eq!(map(&x.t(), truexp::exp2_slice).row(2), array![4.0, 32.0]);
//!
//! map_in_place(&mut x.slice_mut(s![.., ..;2]), truexp::fast::exp2_in_place);
//! assert_eq!(x, array![[1.0, 1.0, 4.0], [8.0, 4.0, 32.0]]);
//!
//! let powers = zip(&x, &array![2.0, 0.5, -1.0], |x, y, out| truexp::pow_slice(x, y, out));
//! assert_eq!(powers.row(1), array![64.0, 2.0, 0.03125]);
//! ```
//!
//! The function must be element-wise, since it gets the elements in any order and any number of parts.
//! Contiguous arrays of one layout are one part. Others go through a small buffer on the stack.

use ndarray::{Array, ArrayRef, ArrayView, ArrayViewMut, Axis, Dimension, ShapeBuilder};

use crate::Float;

/// A new array of the results.
#[must_use]
pub fn map<F: Float, D: Dimension>(
    x: &ArrayRef<F, D>,
    function: impl Fn(&[F], &mut [F]),
) -> Array<F, D> {
    let mut output = like(x);
    map_into(x, &mut output, function);
    output
}

/// Writes the results to `output`.
///
/// # Panics
///
/// If the shapes differ, before anything is written.
#[track_caller]
pub fn map_into<F: Float, D: Dimension>(
    x: &ArrayRef<F, D>,
    output: &mut ArrayRef<F, D>,
    function: impl Fn(&[F], &mut [F]),
) {
    let (from, to) = (x.shape(), output.shape());
    assert!(from == to, "the input has the shape {from:?}, but the output has {to:?}");
    in_parts([x.view()], output.view_mut(), &|[x], output| function(x, output));
}

/// Replaces each element with its result.
pub fn map_in_place<F: Float, D: Dimension>(x: &mut ArrayRef<F, D>, function: impl Fn(&mut [F])) {
    in_parts([], x.view_mut(), &|[], x| function(x));
}

/// A new array of the results of a function of two arguments. `y` is broadcast to the shape of `x`.
///
/// # Panics
///
/// If it cannot be.
#[must_use]
#[track_caller]
pub fn zip<F: Float, D: Dimension, E: Dimension>(
    x: &ArrayRef<F, D>,
    y: &ArrayRef<F, E>,
    function: impl Fn(&[F], &[F], &mut [F]),
) -> Array<F, D> {
    let Some(y) = y.broadcast(x.raw_dim()) else {
        panic!("the shape {:?} does not broadcast to {:?}", y.shape(), x.shape())
    };
    let mut output = like(x);
    in_parts([x.view(), y], output.view_mut(), &|[x, y], output| function(x, y, output));
    output
}

/// Whether the first index moves the least in memory, as in Fortran.
fn is_by_columns<F, D: Dimension>(x: &ArrayRef<F, D>) -> bool {
    let step = |stride: Option<&isize>| stride.map(|stride| stride.unsigned_abs());
    step(x.strides().first()) < step(x.strides().last())
}

fn like<F: Float, D: Dimension>(x: &ArrayRef<F, D>) -> Array<F, D> {
    Array::from_elem(x.raw_dim().set_f(is_by_columns(x)), F::default())
}

/// The most elements that are gathered at a time.
const TILE: usize = 1024;

/// Halves the arrays until they are slices, or fit a tile. With no other input, the output is one.
fn in_parts<F: Float, D: Dimension, const I: usize>(
    inputs: [ArrayView<'_, F, D>; I],
    mut output: ArrayViewMut<'_, F, D>,
    work: &impl Fn([&[F]; I], &mut [F]),
) {
    let is_alike = |x: &ArrayView<'_, F, D>| {
        x.axes().zip(output.strides()).all(|(axis, &stride)| axis.len < 2 || axis.stride == stride)
    };
    if inputs.iter().all(is_alike)
        && let Some(output) = output.as_slice_memory_order_mut()
    {
        let slices = inputs.each_ref().map(|x| x.as_slice_memory_order().unwrap_or_default());
        return work(slices, output);
    }
    if output.len() <= TILE {
        return through_tiles(inputs, output, work);
    }
    let outermost = output.axes().filter(|axis| axis.len > 1).max_by_key(|axis| axis.stride.abs());
    let (axis, half) = outermost.map_or((Axis(0), 0), |axis| (axis.axis, axis.len / 2));
    let (front, back) = output.split_at(axis, half);
    in_parts(inputs.clone().map(|x| x.split_at(axis, half).0), front, work);
    in_parts(inputs.map(|x| x.split_at(axis, half).1), back, work);
}

#[inline(never)]
fn through_tiles<F: Float, D: Dimension, const I: usize>(
    inputs: [ArrayView<'_, F, D>; I],
    mut output: ArrayViewMut<'_, F, D>,
    work: &impl Fn([&[F]; I], &mut [F]),
) {
    let (len, shape) = (output.len(), output.raw_dim().set_f(is_by_columns(&output)));
    let (mut tiles, mut results) = ([[F::default(); TILE]; I], [F::default(); TILE]);
    let fits = "the tile has that many elements";
    for (tile, x) in tiles.iter_mut().zip(&inputs) {
        ArrayViewMut::from_shape(shape.clone(), &mut tile[..len]).expect(fits).assign(x);
    }
    if I == 0 {
        ArrayViewMut::from_shape(shape.clone(), &mut results[..len]).expect(fits).assign(&output);
    }
    work(tiles.each_ref().map(|tile| &tile[..len]), &mut results[..len]);
    output.assign(&ArrayView::from_shape(shape, &results[..len]).expect(fits));
}
