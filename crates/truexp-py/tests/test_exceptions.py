"""What `np.errstate` hears."""

import numpy as np
import pytest

import truexp
from common import LOOPS, inside, reported, sample


@pytest.mark.parametrize("ufunc, dtype", LOOPS)
def test_nothing_is_spurious(ufunc, dtype):
    harmless = [np.nan, 0.0, -0.0, np.finfo(dtype).smallest_subnormal, np.finfo(dtype).tiny]
    name = ufunc.__name__.split(".")[-1]
    if name in ("erf", "silu", "gelu", "gelu_tanh"):
        # Their tiny results are not their arguments, and so do underflow.
        harmless = harmless[:3]
    if name.startswith("log"):
        harmless = [value for value in harmless if value != 0 or name == "log1p"] + [np.inf]
    elif name not in ("sin", "cos", "sin_cos"):
        harmless += [-np.inf, np.inf]
    for length in 1, 3, 17, 1000:
        for value in harmless:
            x = inside(ufunc, length, dtype, 2.5)
            x[length // 2] = value
            assert reported(ufunc, x) == set(), (length, value)


@pytest.mark.parametrize("ufunc, dtype", LOOPS)
def test_a_few_elements_report_what_many_do(ufunc, dtype):
    sizes = np.append(np.geomspace(np.finfo(dtype).tiny, 1, 150), np.linspace(1, 1100, 350))
    for x in np.append(sizes, -sizes).astype(dtype):
        expected = reported(ufunc, np.full(20, x))
        assert reported(ufunc, x) == reported(ufunc, np.full(5, x)) == expected, x


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
@pytest.mark.parametrize("value, kind", [(1000, "overflow"), (-1000, "underflow")])
@pytest.mark.parametrize("place", [0, 9000, -2])
def test_range_errors_are_numpys(dtype, value, kind, place):
    x = sample(20_000, dtype)
    x[place] = value
    for ufunc in np.exp, truexp.exp:
        assert reported(ufunc, x) == reported(ufunc, x[::2]) == {kind}
    assert reported(truexp.exp, x, out=np.empty_like(x), where=abs(x) < 5) == set()
    assert reported(truexp.exp, x, out=x) == {kind}


@pytest.mark.parametrize("tier", [truexp, truexp.fast, truexp.approx])
def test_overflow_starts_at_the_threshold(tier):
    assert reported(tier.exp, np.float32(88.72283)) == set()
    with np.errstate(all="raise"), pytest.raises(FloatingPointError, match="overflow .* in .*exp"):
        tier.exp(np.float32(88.72284))


def test_an_exact_subnormal_does_not_underflow():
    assert reported(truexp.exp2, np.float32([-149, -130])) == set()
    assert reported(truexp.exp2, np.float32([-149, -130.5])) == {"underflow"}
    assert reported(truexp.exp2, np.float32(-150)) == {"underflow"}


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
@pytest.mark.parametrize("name", ["log", "log2", "log10", "log1p"])
def test_a_logarithm_reports_what_numpys_does(name, dtype):
    for value in -np.inf, -2, -1, -0.0, 0, 1, np.inf:
        for x in np.full(1, value, dtype), np.array([2] * 50 + [value], dtype):
            assert reported(getattr(truexp, name), x) == reported(getattr(np, name), x), value


def test_the_sine_of_infinity_is_invalid():
    assert reported(truexp.sin, np.float32([1, np.inf])) == {"invalid value"}


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_rows_report_nothing(dtype):
    bits = f"u{np.dtype(dtype).itemsize}"
    signalling = (np.array([np.inf, 0], dtype).view(bits) + 1).view(dtype)
    for function in truexp.softmax, truexp.log_softmax, truexp.logsumexp:
        for row in [1, -np.inf, -1000], [0, -30], [60000, -60000], signalling:
            assert reported(function, np.asarray(row, dtype)) == set()


@pytest.mark.parametrize("dtype", ["f4", "f8"])
@pytest.mark.parametrize("place", [0, 50, -1])
def test_a_mask_hides_no_range_error(dtype, place):
    for value, kind in (1000, "overflow"), (-1000, "underflow"):
        x = np.full(101, -np.inf, dtype)
        x[place] = value
        assert reported(truexp.exp, x) == {kind}
