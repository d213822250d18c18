import numpy as np
import pytest

from truexp._truexp import ufuncs

LOOPS = [
    pytest.param(ufunc, np.dtype(loop[0]), id=f"{name}-{loop[0]}")
    for name, ufunc in ufuncs.items()
    for loop in ufunc.types
]
SINGLE_OUTPUT = [loop for loop in LOOPS if loop.values[0].nout == 1]


def sample(shape, dtype, reach=4):
    return np.random.default_rng(1).uniform(-reach, reach, shape).astype(dtype)


def assert_same(got, expected):
    """The same type, shape and bits, but for those of a NaN."""
    got, expected = np.asarray(got), np.asarray(expected)
    np.testing.assert_array_equal(got, expected, strict=True)
    assert (np.signbit(got) == np.signbit(expected))[~np.isnan(got)].all()
