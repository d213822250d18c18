"""`exp` of complex numbers."""

import numpy as np
import pytest

import truexp
from common import assert_same, reported, sample

pytestmark = pytest.mark.parametrize("dtype", [np.dtype("c8"), np.dtype("c16")])


def parts(z):
    return np.stack([z.real, z.imag])


def complex_sample(count, dtype):
    return sample(2 * count, np.finfo(dtype).dtype, 30).view(dtype)


def test_each_part_is_within_two_ulps(dtype):
    if np.finfo(np.longdouble).eps > np.finfo(dtype).eps / 1000:
        pytest.skip("this platform has no wider type")
    z = complex_sample(20_000, dtype)
    truth, y = parts(np.exp(z.astype(np.clongdouble))), parts(truexp.exp(z))
    assert (abs(y - truth) / np.spacing(abs(truth).astype(y.dtype))).max() < 2


def test_the_layout_changes_no_bit(dtype):
    z = complex_sample(20_011, dtype)
    y = truexp.exp(z)
    for part in np.s_[::2], np.s_[::-1], np.s_[3:4], np.s_[:0], 17:
        assert_same(parts(truexp.exp(z[part])), parts(y[part]))
    assert_same(parts(truexp.exp(z, out=z)), parts(y))


def test_special_cases_are_numpys(dtype):
    values = [0.0, -0.0, 2.0, -2.0, 2000.0, -2000.0, np.inf, -np.inf, np.nan]
    for re in values:
        for im in values:
            z = np.full(40, 1 + 1j, dtype)
            z[33] = complex(re, im)
            with np.errstate(all="ignore"):
                ours, numpys = (parts(exp(z)[33]) for exp in (truexp.exp, np.exp))
            np.testing.assert_allclose(ours, numpys, rtol=1e-6)
            # C leaves open whether a NaN raises invalid.
            if not np.isnan(z[33]):
                assert reported(truexp.exp, z) == reported(np.exp, z), z[33]
