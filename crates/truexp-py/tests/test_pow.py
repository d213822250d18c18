"""The ufuncs of two arguments."""

import decimal

import numpy as np
import pytest

import truexp
from common import assert_same, reported, sample

LOOPS = [(truexp.pow, code) for code in ("f2", "f4", "f8")]
LOOPS += [(truexp.fast.pow, code) for code in ("f4", "f8")]


def arguments(count, dtype):
    return abs(sample(count, dtype)) + np.array(0.25, dtype), sample(count, dtype)[::-1].copy()


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_it_is_correctly_rounded(dtype):
    x, y = arguments(2000, dtype)
    with decimal.localcontext(decimal.Context(prec=60)):
        wide = np.array([x, y], "f8").T
        truth = [float(decimal.Decimal(a) ** decimal.Decimal(b)) for a, b in wide]
    assert_same(truexp.pow(x, y), np.array(truth).astype(dtype))
    assert_same(truexp.pow(np.array(10, dtype), -1), np.array(0.1, dtype))


def test_float16_ties_go_to_even():
    x = np.arange(1, 256, dtype="f2")
    assert_same(truexp.pow(x, 2), (x.astype("f8") ** 2).astype("f2"))


@pytest.mark.parametrize("ufunc, dtype", LOOPS)
def test_broadcasting_changes_no_bit(ufunc, dtype):
    x, y = arguments(1500, dtype)
    assert_same(ufunc(x, y[3]), ufunc(x, np.full_like(x, y[3])))
    assert_same(ufunc(x[3], y), ufunc(np.full_like(y, x[3]), y))
    assert_same(ufunc(x[::-3], y[::3]), ufunc(x[::-3].copy(), y[::3].copy()))
    assert_same(ufunc.outer(x[:9], y)[5], ufunc(x[5], y))
    expected = ufunc(x, y)
    assert_same(ufunc(x, y, out=y), expected)


def test_reduce_takes_one_step_at_a_time():
    assert truexp.pow.reduce([2.0, 3.0, 2.0]) == 64
    assert_same(truexp.pow.accumulate([2.0] * 5), [2.0, 4.0, 16.0, 256.0, 65536.0])


@pytest.mark.parametrize("ufunc, dtype", LOOPS)
@pytest.mark.parametrize(
    "x, y, kinds",
    [
        (0, -1, {"divide by zero"}),
        (-2, 0.5, {"invalid value"}),
        (10, 400, {"overflow"}),
        (-10, -401, {"underflow"}),
        (0, 2, set()),
        (-2, 3, set()),
        (np.nan, 0, set()),
        (0.5, np.inf, set()),
    ],
)
def test_exceptions(ufunc, dtype, x, y, kinds):
    for length in 1, 100:
        assert reported(ufunc, np.full(length, x, dtype), np.array(y, dtype)) == kinds
