"""Our functions inside Numba's `@njit`. Numba calls `init` through an entry point."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils, errors
from numba.core.typing.templates import infer_global, make_overload_template
from numba.extending import intrinsic, overload, register_jitable
from numba.np.numpy_support import as_dtype, from_dtype

from . import _rows
from ._truexp import addresses, ufuncs

Implementation = Callable[..., Any] | None


def init() -> None:
    # Code that refers to names, and not to addresses, can be cached on disk.
    for (name, letter), pair in addresses().items():
        for form, address in zip(("loop", "scalar"), pair):
            if address:
                binding.add_symbol(f"truexp.{name}.{letter}.{form}", address)
    for name, ufunc in ufuncs.items():
        _overload_ufunc(name, ufunc)
    for function in _rows.softmax, _rows.log_softmax:
        _overload_softmax(function)
    overload(_rows.logsumexp, strict=False)(_logsumexp)


def _item(operand: Any) -> np.dtype[Any]:
    dtype: np.dtype[Any] = as_dtype(getattr(operand, "dtype", operand))
    return dtype


def _loop_type(ufunc: np.ufunc, operands: tuple[Any, ...]) -> np.dtype[Any]:
    """The type that the ufunc would take outside Numba, where a number beside an array is weak."""
    has_array = any(isinstance(each, types.Array) for each in operands)
    kinds = [
        float if has_array and isinstance(each, (types.Float, types.Integer)) else _item(each)
        for each in operands
    ]
    try:
        dtype = ufunc.resolve_dtypes((*kinds, *[None] * ufunc.nout))[0]
    except TypeError as error:
        raise errors.TypingError(str(error)) from None
    # Numba has no float16 on the CPU.
    return np.promote_types(dtype, np.float32)


def _loop_caller(symbol: str) -> Any:
    """Calls a loop on a tuple of contiguous operands of one size. An input may be one element."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = cgutils.unpack_tuple(builder, arguments[0])
        arrays = [
            context.make_array(kind)(context, builder, x)
            for kind, x in zip(*signature.args, values)
        ]
        count = arrays[-1].nitems
        zero = count.type(0)
        lists = (
            [builder.bitcast(x.data, cgutils.voidptr_t) for x in arrays],
            [count],
            [
                builder.select(builder.icmp_signed("==", x.nitems, count), x.itemsize, zero)
                for x in arrays
            ],
        )
        places = [cgutils.alloca_once_value(builder, cgutils.pack_array(builder, x)) for x in lists]
        pointers = [builder.bitcast(x, cgutils.voidptr_t) for x in places] + [
            cgutils.voidptr_t(None)
        ]
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t] * 4)
        builder.call(cgutils.get_or_insert_function(builder.module, kind, symbol), pointers)
        return context.get_dummy_value()

    return intrinsic(lambda _, operands: (types.none(operands), generate))


def _scalar_caller(symbol: str, kind: Any) -> Any:
    """Calls a C function on a tuple of numbers, which it first converts to that type."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        given = zip(cgutils.unpack_tuple(builder, arguments[0]), *signature.args)
        values = [context.cast(builder, value, source, kind) for value, source in given]
        form = ir.FunctionType(values[0].type, [value.type for value in values])
        return builder.call(cgutils.insert_pure_function(builder.module, form, symbol), values)

    return intrinsic(lambda _, operands: (kind(operands), generate))


def _plain(x: Any, dtype: Any) -> Any:
    """x as a contiguous array of that type, which is a copy only if it must be."""
    raise NotImplementedError("only compiled code calls this")


@overload(_plain, strict=False)  # type: ignore[untyped-decorator]
def _plain_for(x: Any, dtype: Any) -> Implementation:
    if not isinstance(x, types.Array):
        return lambda x, dtype: np.full((), x, dtype)
    if x.dtype != dtype.dtype:
        return lambda x, dtype: _plain(x.astype(dtype), dtype)
    return lambda x, dtype: np.ascontiguousarray(x).reshape(x.shape)


@register_jitable  # type: ignore[untyped-decorator]
def _spread(x: Any, y: Any) -> Any:
    """The elements of a contiguous x that is broadcast to y, or its only one."""
    if x.size == 1 or x.size == y.size:
        return x.ravel()
    return np.broadcast_to(x, y.shape).copy().ravel()


def _overload_ufunc(name: str, ufunc: np.ufunc) -> None:
    def choose(*operands: Any) -> Implementation:
        if not all(isinstance(x, (types.Array, types.Number, types.Boolean)) for x in operands):
            return None
        dtype = _loop_type(ufunc, operands)
        kind, symbol = from_dtype(dtype), f"truexp.{name}.{dtype.char}"
        run = _loop_caller(f"{symbol}.loop")
        is_scalar = not any(isinstance(x, types.Array) for x in operands)

        if ufunc.nout == 2 and is_scalar:
            sin, cos = (ufuncs[name.replace("sin_cos", half)] for half in ("sin", "cos"))
            return lambda x: (sin(x), cos(x))
        if is_scalar and dtype.kind == "c":
            return lambda x: ufunc(np.full(1, x))[0]
        if is_scalar:
            call = _scalar_caller(f"{symbol}.scalar", kind)
            return (lambda x: call((x,))) if ufunc.nin == 1 else lambda x, y: call((x, y))

        def of_one(x: Any) -> Any:
            result = np.empty(x.shape, dtype)
            run((_plain(x, dtype), result))
            return result

        def of_two(x: Any, y: Any) -> Any:
            first, second = _plain(x, dtype), _plain(y, dtype)
            result = np.empty(np.broadcast_shapes(first.shape, second.shape), dtype)
            run((_spread(first, result), _spread(second, result), result))
            return result

        def to_two(x: Any) -> Any:
            results = np.empty(x.shape, dtype), np.empty(x.shape, dtype)
            run((_plain(x, dtype), results[0], results[1]))
            return results

        return of_two if ufunc.nin == 2 else to_two if ufunc.nout == 2 else of_one

    # Under a ufunc as its key, Numba would turn a call on arrays into a loop of scalar calls.
    typer = (lambda x: choose(x)) if ufunc.nin == 1 else lambda x, y: choose(x, y)
    template = make_overload_template(typer, typer, {}, strict=False, inline="never")
    infer_global(ufunc, types.Function(template))


def _row_type(x: Any) -> Any:
    return x.dtype if isinstance(x.dtype, types.Float) else types.float64


def _overload_softmax(function: Callable[..., Any]) -> None:
    """The row operations run in the interpreter, which takes some microseconds a call."""

    def choose(x: Any, axis: Any = None) -> Implementation:
        if not isinstance(x, types.Array):
            return None
        kind = types.Array(_row_type(x), x.ndim, "A")

        def call(x: Any, axis: Any = None) -> Any:
            with numba.objmode(y=kind):
                y = function(x, axis)
            return y

        return call

    overload(function, strict=False)(choose)


def _logsumexp(a: Any, axis: Any = None) -> Implementation:
    if not isinstance(a, types.Array):
        return None
    is_whole = axis is None or isinstance(axis, (types.NoneType, types.Omitted))
    left = 0 if is_whole else a.ndim - getattr(axis, "count", 1)
    kind = types.Array(_row_type(a), left, "A") if left else _row_type(a)

    def call(a: Any, axis: Any = None) -> Any:
        with numba.objmode(y=kind):
            y = _rows.logsumexp(a, axis)
        return y

    return call
