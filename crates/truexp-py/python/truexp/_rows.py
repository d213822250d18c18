"""Softmax and its kin, along any axes."""

import math
from collections.abc import Sequence
from typing import Any, Literal, TypeVar, overload

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple
from numpy.typing import ArrayLike, NDArray

from ._truexp import rows_f32, rows_f64
from ._weighted import weighted

Axis = int | tuple[int, ...] | None
Floats = NDArray[np.floating[Any]]
_Float = TypeVar("_Float", np.float16, np.float32, np.float64)

# Fewer columns would leave lanes idle. It is quicker to gather them into the result, and work there.
_LEAST_WIDTH = 16


def _floats(x: ArrayLike) -> NDArray[Any]:
    if isinstance(x, np.ma.MaskedArray):
        raise TypeError("a masked array would lose its mask: pass x.filled(-np.inf)")
    x = np.asarray(x)
    return x if x.dtype.char in "efd" else x.astype(np.float64, casting="safe")


def _axes(x: NDArray[Any], axis: Axis) -> Sequence[int]:
    return range(x.ndim) if axis is None else sorted(normalize_axis_tuple(axis, x.ndim))


def _reduced(x: NDArray[Any], axes: Sequence[int], keepdims: bool) -> tuple[int, ...]:
    sizes = enumerate(x.shape)
    return tuple(1 if i in axes else size for i, size in sizes if keepdims or i not in axes)


def _check(out: object, shape: tuple[int, ...]) -> None:
    if not isinstance(out, np.ndarray) or out.dtype.kind != "f":
        raise TypeError("out must be an array of floats")
    if out.shape != shape:
        raise ValueError(f"out has the shape {out.shape}, but the result has {shape}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")


def _deliver(y: NDArray[Any], dtype: np.dtype[Any], out: Floats | None) -> Any:
    """The result in its type, as a scalar if it has no axis, or else in `out`."""
    if y.dtype.char != dtype.char:
        with np.errstate(all="ignore"):
            y = y.astype(dtype.char)
    if out is None:
        return y[()]
    with np.errstate(all="ignore"):
        out[...] = y
    return out


def _along(name: str, x: ArrayLike, axis: Axis, out: Floats | None, keepdims: bool = True) -> Any:
    """Makes the axes the middle one of three, and then puts the result's back in x's order."""
    x = _floats(x)
    axes, is_sum = _axes(x, axis), name == "logsumexp"
    before, after = _around(x, axes, 1 if is_sum else _LEAST_WIDTH)
    order = [*before, *axes, *after]
    outer, middle, inner = ([x.shape[each] for each in part] for part in (before, axes, after))
    dtype = np.float64 if x.dtype.char == "d" else np.float32
    moved = x.transpose(order)
    is_copy = not _is_plain(moved, dtype)
    if is_copy:
        moved = moved.astype(dtype, order="C")

    # The result goes straight to `out` if it can, and else over a copy of x, or to a new array.
    y: Any = moved if is_copy and not is_sum else None
    is_direct = False
    if out is not None:
        _check(out, _reduced(x, axes, keepdims) if is_sum else x.shape)
        target = (out if keepdims else np.expand_dims(out, tuple(axes))).transpose(order)
        is_safe = not np.may_share_memory(target, moved) or (out is x and not is_sum)
        is_direct = is_safe and _is_plain(target, dtype) and x.dtype.char != "e"
        y = target if is_direct else y
    if y is None:
        y = np.empty(outer + ([1] * len(middle) if is_sum else middle) + inner, dtype)

    count, height, width = math.prod(outer), math.prod(middle), math.prod(inner)
    rows = rows_f64 if dtype is np.float64 else rows_f32
    results = y.reshape(count, 1 if is_sum else height, width)
    rows(name, moved.reshape(count, height, width), results)
    if is_direct:
        return out
    y = y.transpose([order.index(each) for each in range(x.ndim)])
    return _deliver(y if keepdims else y.squeeze(tuple(axes)), x.dtype, out)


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


def _is_plain(x: NDArray[Any], dtype: type[np.floating[Any]]) -> bool:
    return bool(x.dtype == dtype and x.flags.c_contiguous and x.flags.aligned)


@overload
def softmax(x: NDArray[_Float], axis: Axis = None, *, out: None = None) -> NDArray[_Float]: ...
@overload
def softmax(x: ArrayLike, axis: Axis = None, *, out: Floats | None = None) -> Floats: ...
def softmax(x: ArrayLike, axis: Axis = None, *, out: Floats | None = None) -> Any:
    """exp(x) / sum(exp(x)) over `axis`, or over all of `x`, within 8 ulp."""
    return _along("softmax", x, axis, out)


@overload
def log_softmax(x: NDArray[_Float], axis: Axis = None, *, out: None = None) -> NDArray[_Float]: ...
@overload
def log_softmax(x: ArrayLike, axis: Axis = None, *, out: Floats | None = None) -> Floats: ...
def log_softmax(x: ArrayLike, axis: Axis = None, *, out: Floats | None = None) -> Any:
    """x - log(sum(exp(x))) over `axis`, or over all of `x`."""
    return _along("log_softmax", x, axis, out)


@overload
def logsumexp(
    a: ArrayLike,
    axis: None = None,
    keepdims: Literal[False] = False,
    *,
    b: ArrayLike | None = None,
    return_sign: Literal[False] = False,
    out: None = None,
) -> np.floating[Any]: ...
@overload
def logsumexp(
    a: ArrayLike,
    axis: Axis = None,
    keepdims: bool = False,
    *,
    b: ArrayLike | None = None,
    return_sign: Literal[False] = False,
    out: Floats | None = None,
) -> Floats: ...
@overload
def logsumexp(
    a: ArrayLike,
    axis: Axis = None,
    keepdims: bool = False,
    *,
    b: ArrayLike | None = None,
    return_sign: Literal[True],
    out: Floats | None = None,
) -> tuple[Floats, Floats]: ...
def logsumexp(
    a: ArrayLike,
    axis: Axis = None,
    keepdims: bool = False,
    *,
    b: ArrayLike | None = None,
    return_sign: bool = False,
    out: Floats | None = None,
) -> Any:
    """log(sum(b * exp(a))) over `axis`, or over all of `a`.

    `keepdims` leaves those axes at length 1. The weights `b` broadcast with `a`. A negative sum
    gives NaN, or with `return_sign`, the logarithm of its magnitude and its sign.
    """
    if not isinstance(keepdims, (int, np.bool_)):
        raise TypeError("the third argument is keepdims: pass weights as b=")
    if b is None:
        y = _along("logsumexp", a, axis, out, keepdims)
        return (y, np.where(np.isnan(y), y, y != -np.inf)[()]) if return_sign else y

    dtype = np.result_type(*(1.0 if type(x) in (int, float) else _floats(x) for x in (a, b)))
    a, weights = np.broadcast_arrays(_floats(a), _floats(b))
    axes = _axes(a, axis)
    shape = _reduced(a, axes, keepdims)
    if out is not None:
        _check(out, shape)
    last = range(-len(axes), 0)
    flat = math.prod(shape), math.prod(a.shape[each] for each in axes)
    with np.errstate(all="ignore"):
        y, sign = weighted(
            *(np.moveaxis(x, axes, last).astype("f8", "C").reshape(flat) for x in (a, weights))
        )
    if not return_sign:
        return _deliver(np.where(sign < 0, np.nan, y).reshape(shape), dtype, out)
    return _deliver(y.reshape(shape), dtype, out), _deliver(sign.reshape(shape), dtype, None)
