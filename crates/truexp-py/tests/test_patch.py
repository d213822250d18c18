"""`patch_numpy`."""

import numpy as np
import pytest

import truexp
from common import assert_same, run_pytest, sample

NAMES = [
    "exp",
    "exp2",
    "expm1",
    "log",
    "log2",
    "log10",
    "log1p",
    "sin",
    "cos",
    "sinh",
    "cosh",
    "tanh",
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_numpy_has_our_bits_until_it_is_undone(name, dtype):
    x, ufunc = abs(sample(20_000, dtype)) + 0.01, getattr(np, name)
    own = ufunc(x)
    with truexp.patch_numpy():
        for part in x, x[::-3], x[7]:
            assert_same(ufunc(part), getattr(truexp, name)(part))
    assert_same(ufunc(x), own)


def test_operators_and_the_other_loops():
    x, y = abs(sample((2, 50_000), "f8"))
    z, single = x + 1j * y, x.astype("f4")
    own = [x**y, np.exp(z), np.logaddexp(x, y), np.log(single)]
    with truexp.patch_numpy():
        patched = [x**y, np.exp(z), np.logaddexp(x, y), np.log(single)]
        assert_same(single**0.3, truexp.pow(single, 0.3))
        assert_same(np.float_power(2.5, y), truexp.pow(2.5, y))
        assert_same(np.arange(4) ** 3, [0, 1, 8, 27])
    ours = [truexp.pow(x, y), truexp.exp(z), truexp.logaddexp(x, y), truexp.log(single)]
    for before, after, expected in zip(own, patched, ours, strict=True):
        assert_same(after, expected)
        assert (before != after).any()


def test_a_block_leaves_numpy_as_it_was():
    x, y = abs(sample((2, 50_000), "f8"))
    own, ours = x**y, truexp.pow(x, y)
    truexp.patch_numpy()
    try:
        with truexp.patch_numpy():
            pass
        assert_same(x**y, ours)
    finally:
        truexp.unpatch_numpy()
    with pytest.raises(KeyError), truexp.patch_numpy():
        raise KeyError
    truexp.unpatch_numpy()
    assert_same(x**y, own)


def test_numpys_own_tests_pass():
    modules = ["umath", "umath_accuracy", "umath_complex", "half"]
    run_pytest("truexp.patch_numpy()", *(f"numpy._core.tests.test_{name}" for name in modules))
