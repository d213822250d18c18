"""The caller's rounding mode and flush-to-zero change no result."""

import ctypes
import platform

import numpy as np
import pytest

from common import SINGLE_OUTPUT, assert_same, sample

pytestmark = pytest.mark.skipif(
    platform.machine() != "x86_64" or platform.libc_ver()[0] != "glibc",
    reason="needs glibc's fenv_t for x86-64",
)

MXCSR = 7
ROUND_UP, FLUSH = 0x4000, 0x8040


@pytest.mark.parametrize("ufunc, dtype", SINGLE_OUTPUT)
@pytest.mark.parametrize("mode", [ROUND_UP, FLUSH])
def test_the_mode_changes_no_bit(ufunc, dtype, mode):
    x = sample(300, dtype, 100)
    x[::50] = np.finfo(dtype).smallest_subnormal
    parts = [x, x[:1], x[1:2], x[1:9]]
    libm, saved = ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 8)()
    libm.fegetenv(saved)
    changed = (ctypes.c_uint32 * 8)(*saved)
    changed[MXCSR] |= mode
    with np.errstate(all="ignore"):
        expected = [ufunc(part) for part in parts]
        libm.fesetenv(changed)
        try:
            got = [ufunc(part) for part in parts]
            libm.fegetenv(changed)
        finally:
            libm.fesetenv(saved)
    assert changed[MXCSR] & mode == mode
    for pair in zip(got, expected, strict=True):
        assert_same(*pair)
