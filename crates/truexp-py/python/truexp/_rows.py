"""Softmax and its kin, along any axes."""

import math
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple
from numpy.typing import ArrayLike, NDArray

from ._truexp import rows_f32, rows_f64

Axis = int | tuple[int, ...] | None


def _floats(x: ArrayLike) -> NDArray[Any]:
    if isinstance(x, np.ma.MaskedArray):
        raise TypeError("a masked array would lose its mask: pass x.filled(-np.inf)")
    x = np.asarray(x)
    return x if x.dtype.char in "efd" else x.astype(np.float64, casting="safe")


def _along(name: str, x: ArrayLike, axis: Axis, keepdims: bool = True) -> Any:
    """Moves the axes to the end, where they make the rows of a matrix, and then back."""
    x = _floats(x)
    axes = range(x.ndim) if axis is None else sorted(normalize_axis_tuple(axis, x.ndim))
    kept = [each for each in range(x.ndim) if each not in axes]
    order = [*kept, *axes]
    moved = x.transpose(order)
    outer, inner = moved.shape[: len(kept)], moved.shape[len(kept) :]
    matrix = (math.prod(outer), math.prod(inner))

    y: NDArray[Any]
    if x.dtype.char == "d":
        y = rows_f64(name, _plain(moved, np.float64).reshape(matrix))
    else:
        y = rows_f32(name, _plain(moved, np.float32).reshape(matrix))
        with np.errstate(all="ignore"):
            y = y.astype(x.dtype.char, copy=False)

    if not keepdims:
        return y.reshape(outer)[()]
    y = y.reshape(outer + ((1,) * len(inner) if name == "logsumexp" else inner))
    return y.transpose([order.index(each) for each in range(x.ndim)])[()]


def _plain(x: NDArray[Any], dtype: type[np.floating[Any]]) -> NDArray[Any]:
    x = np.ascontiguousarray(x, dtype)
    return x if x.flags.aligned else x.copy()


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
