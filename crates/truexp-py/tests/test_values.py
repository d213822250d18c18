"""Each name leads to its function, in its tier."""

import decimal
import pkgutil

import mpmath
import numpy as np
import pytest
import scipy.special

import truexp
from common import SINGLE_OUTPUT, assert_same, inside, sample
from truexp._truexp import ufuncs


def by_mpmath(function):
    """A truth for arrays of a wider type that hold float64."""

    def truth(x):
        with mpmath.workprec(100):
            return np.array([str(function(mpmath.mpf(float(each)))) for each in x], x.dtype)

    return truth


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
    "erf": by_mpmath(mpmath.erf),
    "erfc": by_mpmath(mpmath.erfc),
    "softplus": lambda x: np.logaddexp(x, 0),
    "silu": lambda x: x / (1 + np.exp(-x)),
    "gelu": by_mpmath(lambda x: x * mpmath.ncdf(x)),
    "gelu_tanh": by_mpmath(
        lambda x: x * mpmath.sigmoid(mpmath.sqrt(8 / mpmath.pi) * (x + x**3 * 44715 / 10**6))
    ),
}
FUSED_ULPS = {"sigmoid": 3, "softplus": 2, "silu": 3, "gelu": 3, "gelu_tanh": 3}


def test_every_ufunc_is_exported():
    assert len(ufuncs) == 51
    for name, ufunc in ufuncs.items():
        assert isinstance(ufunc, np.ufunc)
        assert pkgutil.resolve_name(f"truexp.{name}") is ufunc
        assert ufunc.__name__.removeprefix("exact.") == name


@pytest.mark.parametrize("ufunc, dtype", SINGLE_OUTPUT)
def test_the_error_is_the_tiers(ufunc, dtype):
    if np.finfo(np.longdouble).eps > np.finfo(dtype).eps / 1000:
        pytest.skip("this platform has no wider type")
    x = inside(ufunc, 5000, dtype)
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
        assert ulps < FUSED_ULPS.get(name, 0.502)


def test_float64_is_correctly_rounded():
    x = np.append(sample(2000, "f8", 700), [2.0**-53, -745.13, -708.5])
    with decimal.localcontext(decimal.Context(prec=80)):
        assert_same(truexp.exp(x), [float(decimal.Decimal(each).exp()) for each in x])


@pytest.mark.parametrize(
    "name", [name for name in TRUTHS if name[:3] in ("exp", "log", "sin", "cos", "tan", "erf")]
)
def test_every_float16_is_correctly_rounded(name):
    x = np.arange(1 << 16, dtype="u2").view("f2")
    truth = getattr(scipy.special, name) if name.startswith("erf") else TRUTHS[name]
    with np.errstate(all="ignore"):
        assert_same(getattr(truexp, name)(x), truth(x.astype("f8")).astype("f2"))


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


@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_logaddexp_is_close_to_numpys(dtype):
    x = np.append(sample(200, dtype, 60), [np.inf, -np.inf, np.nan]).astype(dtype)
    with np.errstate(invalid="ignore"):
        expected = np.logaddexp(x[:, None].astype("g"), x)
    np.testing.assert_allclose(
        truexp.logaddexp(x[:, None], x), expected, rtol=(eps := 2 * np.finfo(dtype).eps), atol=eps
    )
    assert_same(truexp.logaddexp.reduce(x[:3]), truexp.logaddexp(truexp.logaddexp(*x[:2]), x[2]))
