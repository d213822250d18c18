//! Every layout of an array has the results of its elements.

#![cfg(feature = "ndarray")]

use std::cell::Cell;

use ndarray::{Array, Array3, ArrayViewMut3, Axis, ShapeBuilder, Zip, arr0, s};
use truexp::ndarray::{map, map_in_place, map_into, zip};

type Layout = fn(ArrayViewMut3<'_, f32>) -> ArrayViewMut3<'_, f32>;

const LAYOUTS: [Layout; 7] = [
    |x| x,
    |x| x.reversed_axes(),
    |x| x.permuted_axes([1, 2, 0]),
    |x| x.slice_move(s![..;-1, .., ..;-1]),
    |x| x.slice_move(s![.., ..;2, 1..]),
    |x| x.slice_move(s![.., .., 4..5]),
    |x| x.slice_move(s![.., ..0, ..]),
];

fn numbers(shape: [usize; 3]) -> Array3<f32> {
    Array::from_shape_fn(shape, |(i, j, k)| (i * 37 + j * 11 + k) as f32 / 1e3)
}

#[test]
fn every_layout_has_the_bits_of_scalar_calls() {
    for shape in [[1, 1, 5], [3, 4, 5], [40, 70, 6], [2, 3, 2500]] {
        for layout in LAYOUTS {
            let (mut whole, mut expected) = (numbers(shape), numbers(shape));
            layout(expected.view_mut()).mapv_inplace(truexp::exp);
            let (mut x, results) = (layout(whole.view_mut()), layout(expected.view_mut()));
            assert_eq!(map(&x, truexp::exp_slice), results);
            assert_eq!(map(&x.view().into_dyn(), truexp::exp_slice), results.view().into_dyn());
            for by_columns in [false, true] {
                let mut output = Array::zeros(x.raw_dim().set_f(by_columns));
                map_into(&x, &mut output, truexp::exp_slice);
                assert_eq!(output, results);
            }
            let y = results.index_axis(Axis(0), 0);
            let powers = Zip::from(&x).and_broadcast(y).map_collect(|&x, &y| truexp::pow(x, y));
            assert_eq!(zip(&x, &y, |x, y, out| truexp::pow_slice(x, y, out)), powers);
            map_in_place(&mut x, truexp::exp_in_place);
            assert_eq!(whole, expected);
        }
    }
    assert_eq!(map(&arr0(3.0_f64), truexp::exp2_slice), arr0(8.0));
}

#[test]
fn a_contiguous_array_is_one_slice() {
    let (x, calls) = (numbers([40, 70, 6]), Cell::new(0));
    for x in [x.view(), x.t()] {
        _ = map(&x, |_, _| calls.set(calls.get() + 1));
    }
    assert_eq!(calls.get(), 2);
}

#[test]
#[should_panic(expected = "the input has the shape [2, 3, 1], but the output has [3, 2, 1]")]
fn another_shape_is_refused() {
    map_into(&numbers([2, 3, 1]), &mut numbers([3, 2, 1]), truexp::exp_slice);
}
