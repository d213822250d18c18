"""Each name leads to its function, in its tier."""

import decimal
import pkgutil

import numpy as np
import pytest

import truexp
from common import SINGLE_OUTPUT, assert_same, inside, sample
from truexp._truexp import ufuncs

TRUTHS = {
    "exp": np.exp,
    "exp2": np.exp2,
    "exp10": lambda x: 10**x,
    "expm1": np.expm1,
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "log1p": np.log1p,
    "sin": np.sin,
    "cos": np.cos,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "gaussian": lambda x: np.exp(-x * x / 2),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
}


def test_every_ufunc_is_exported():
    assert len(ufuncs) == 42
    for name, ufunc in ufuncs.items():
        assert isinstance(ufunc, np.ufunc)
        assert pkgutil.resolve_name(f"truexp.{name}") is ufunc
        assert ufunc.__name__.removeprefix("exact.") == name


@pytest.mark.parametrize("ufunc, dtype", SINGLE_OUTPUT)
def test_the_error_is_the_tiers(ufunc, dtype):
    if np.finfo(np.longdouble).eps > np.finfo(dtype).eps / 1000:
        pytest.skip("this platform has no wider type")
    x = inside(ufunc, 20_000, dtype)
    tier, _, name = ufunc.__name__.rpartition(".")
    truth = TRUTHS[name](x.astype(np.longdouble))
    x, truth = x[truth != 0], truth[truth != 0]
    error = abs(ufunc(x) - truth)
    ulps = (error / np.spacing(abs(truth).astype(dtype))).max()
    if tier == "approx":
        assert (error / abs(truth)).max() < 1e-6 and ulps > 1
    elif tier == "fast" or name == "gaussian":
        # For float64, tanh is all but correctly rounded.
        assert ulps < 1 and (ulps > 0.502 or (name, dtype) == ("tanh", "f8"))
    else:
        assert ulps < (3 if name == "sigmoid" else 0.502)


def test_float64_is_correctly_rounded():
    x = np.append(sample(2000, "f8", 700), [2.0**-53, -745.13, -708.5])
    with decimal.localcontext(decimal.Context(prec=80)):
        assert_same(truexp.exp(x), [float(decimal.Decimal(each).exp()) for each in x])


@pytest.mark.parametrize(
    "name", [name for name in TRUTHS if name[:3] in ("exp", "log", "sin", "cos", "tan")]
)
def test_every_float16_is_correctly_rounded(name):
    x = np.arange(1 << 16, dtype="u2").view("f2")
    with np.errstate(all="ignore"):
        assert_same(getattr(truexp, name)(x), TRUTHS[name](x.astype("f8")).astype("f2"))


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
@pytest.mark.parametrize("tier", [truexp, truexp.fast, truexp.approx])
def test_sin_cos_has_the_bits_of_both(tier, dtype):
    if tier is truexp.approx and dtype == "f8":
        dtype = "i2"
    x = sample(3000, dtype, 1e7 if dtype in ("f4", "f8") else 1e4)
    for part in x, x[::-2]:
        assert_same(tier.sin_cos(part), (tier.sin(part), tier.cos(part)))
    x = x.astype(tier.sin(x).dtype)
    expected = tier.sin_cos(x)
    assert_same(tier.sin_cos(x, out=(x, None)), expected)


def test_a_python_float_has_a_sine():
    assert (truexp.sin(1.0), truexp.cos(np.pi)) == (0.8414709848078965, -1)
