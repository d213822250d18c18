//! Transposes a small matrix, by squares of registers.

use crate::backend::Job;
use crate::float::Float;
use crate::lanes::Stored;
use crate::slice::Buffers;

/// The most lanes in a register.
const SIDE: usize = 16;

/// Writes the transpose of the input, which has `rows` rows. The output must be apart from it.
pub struct Transpose<'a, F> {
    pub elements: Buffers<'a, F>,
    pub rows: usize,
}

impl<F: Float> Job<F> for Transpose<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, V: Stored<F>>(self, _: Block, zero: V) {
        let Self { mut elements, rows } = self;
        let columns = elements.len() / rows;
        for column in (0..columns).step_by(V::COUNT) {
            // A register may run over the end of an output row. In this order, a later one mends that.
            for row in (0..rows.div_ceil(V::COUNT)).rev().map(|square| square * V::COUNT) {
                let (height, width) = (V::COUNT.min(rows - row), V::COUNT.min(columns - column));
                let square =
                    read(zero, &elements.input(0)[row * columns + column..], columns, height);
                let mut rest = elements.reborrow();
                rest.take(column * rows + row);
                write(transposed(square), rest, rows, width);
            }
        }
    }
}

/// `count` registers that start `stride` apart, and then zeros.
#[inline(always)]
fn read<F: Float, V: Stored<F>>(zero: V, from: &[F], stride: usize, count: usize) -> [V; SIDE] {
    if from.len() < (count - 1) * stride + V::COUNT {
        let mut square = [zero; SIDE];
        for (register, part) in square.iter_mut().zip((0..count).map(|i| &from[i * stride..])) {
            *register = zero.load_partial(part);
        }
        return square;
    }
    let mut square = [zero; SIDE];
    for (i, register) in square[..V::COUNT].iter_mut().enumerate() {
        if i < count {
            // SAFETY: even the last register lies inside.
            *register = unsafe { zero.read(from.as_ptr().add(i * stride)) };
        }
    }
    square
}

/// Writes the first `count` registers `stride` apart, as far as there is room.
#[inline(always)]
fn write<F: Float, V: Stored<F>>(
    square: [V; SIDE],
    mut to: Buffers<'_, F>,
    stride: usize,
    count: usize,
) {
    if to.len() < (count - 1) * stride + V::COUNT {
        for (i, register) in core::hint::black_box(square).into_iter().enumerate().take(count) {
            to.store_partial(i * stride, [register]);
        }
        return;
    }
    let (_, [to]) = to.pointers();
    for (i, register) in square[..V::COUNT].iter().enumerate() {
        if i < count {
            // SAFETY: even the last register lies inside.
            unsafe { register.write(to.add(i * stride)) };
        }
    }
}

/// Each round moves the lowest bit of an element's index to the top.
#[inline(always)]
fn transposed<F: Float, V: Stored<F>>(mut square: [V; SIDE]) -> [V; SIDE] {
    for _ in 0..V::COUNT.ilog2() {
        let before = square;
        for i in 0..V::COUNT / 2 {
            (square[i], square[i + V::COUNT / 2]) = before[2 * i].unzip(before[2 * i + 1]);
        }
    }
    square
}
