"""Softmax and its kin, along any axes."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple
from numpy.typing import ArrayLike, NDArray

from ._truexp import rows_f32, rows_f64

Axis = int | tuple[int, ...] | None

# Fewer columns would leave lanes idle. It is quicker to gather them into the result, and work there.
_LEAST_WIDTH = 16


def _floats(x: ArrayLike) -> NDArray[Any]:
    if isinstance(x, np.ma.MaskedArray):
        raise TypeError("a masked array would lose its mask: pass x.filled(-np.inf)")
    x = np.asarray(x)
    return x if x.dtype.char in "efd" else x.astype(np.float64, casting="safe")


def _along(name: str, x: ArrayLike, axis: Axis, keepdims: bool = True) -> Any:
    """Makes the axes the middle one of three, and then puts the result's back in x's order."""
    x = _floats(x)
    axes = range(x.ndim) if axis is None else sorted(normalize_axis_tuple(axis, x.ndim))
    before, after = _around(x, axes, 1 if name == "logsumexp" else _LEAST_WIDTH)
    order = [*before, *axes, *after]
    outer, middle, inner = ([x.shape[each] for each in part] for part in (before, axes, after))
    moved = x.transpose(order)
    shape = (math.prod(outer), math.prod(middle), math.prod(inner))

    y: NDArray[Any]
    if x.dtype.char == "d":
        y = rows_f64(name, *_plain(moved, np.float64, shape))
    else:
        y = rows_f32(name, *_plain(moved, np.float32, shape))
        if x.dtype.char == "e":
            with np.errstate(all="ignore"):
                y = y.astype(np.float16)

    y = y.reshape(outer + ([1] * len(middle) if name == "logsumexp" else middle) + inner)
    y = y.transpose([order.index(each) for each in range(x.ndim)])
    return (y if keepdims else y.squeeze(tuple(axes)))[()]


def _around(x: NDArray[Any], axes: Sequence[int], least_width: int) -> tuple[list[int], list[int]]:
    """The other axes in the order of memory: those outside `axes`, and those worth leaving inside."""
    kept = [each for each in range(x.ndim) if each not in axes]
    if not (kept and axes and x.size):
        return kept, []
    kept.sort(key=lambda each: -abs(x.strides[each]))
    inside = [each for each in kept if abs(x.strides[each]) < abs(x.strides[axes[-1]])]
    if math.prod(x.shape[each] for each in inside) < least_width:
        return kept, []
    return kept[: len(kept) - len(inside)], inside


def _plain(
    x: NDArray[Any], dtype: type[np.floating[Any]], shape: tuple[int, int, int]
) -> tuple[NDArray[Any], bool]:
    """A contiguous and aligned array of that type and shape, and whether it is a copy."""
    if x.dtype == dtype and x.flags.c_contiguous and x.flags.aligned:
        return x.reshape(shape), False
    return x.astype(dtype, order="C").reshape(shape), True


def softmax(x: ArrayLike, axis: Axis = None) -> NDArray[np.floating[Any]]:
    """exp(x) / sum(exp(x)) over `axis`, or over all of `x`, within 8 ulp."""
    y: NDArray[np.floating[Any]] = _along("softmax", x, axis)
    return y


def log_softmax(x: ArrayLike, axis: Axis = None) -> NDArray[np.floating[Any]]:
    """x - log(sum(exp(x))) over `axis`, or over all of `x`."""
    y: NDArray[np.floating[Any]] = _along("log_softmax", x, axis)
    return y


def logsumexp(a: ArrayLike, axis: Axis = None, keepdims: bool = False) -> Any:
    """log(sum(exp(a))) over `axis`, or over all of `a`. `keepdims` leaves those axes at length 1."""
    return _along("logsumexp", a, axis, keepdims)
