"""Inside `@njit`, each function gives what it gives outside."""

import numba
import numpy as np
import pytest

import truexp
from common import assert_same, run_python, sample
from truexp._truexp import ufuncs


def check(function, *arguments):
    """Numba would return a scalar as a Python float, so each result is put into an array."""
    compiled = numba.njit(function)
    got = numba.njit(lambda *x: np.asarray(compiled(*x)))(*arguments)
    assert_same(got, function(*arguments))


@pytest.mark.parametrize("name", ufuncs)
def test_every_function_takes_scalars(name):
    ufunc = ufuncs[name]
    check((lambda x: ufunc(x)) if ufunc.nin == 1 else lambda x: ufunc(x, x), np.float32(0.7))


X = abs(sample((6, 40), "f8"))
OPERANDS = [0.3, 3, 1 + 2j, X, X.T, X[::-2, 1::3].astype("f4"), np.arange(9), X + 1j, X[:0]]


@pytest.mark.parametrize("x", OPERANDS)
def test_one_argument(x):
    check(lambda x: truexp.exp(x), x)


@pytest.mark.parametrize("x, y", [(X.astype("f4"), 1.7), (2, X), (X[:, :1], X[0]), (X, X), (2, -1)])
def test_two_arguments_broadcast(x, y):
    check(lambda x, y: truexp.fast.pow(x, y), x, y)


def test_two_results():
    check(lambda x: np.stack(truexp.sin_cos(x)), X[:, ::2])


def test_rows():
    check(lambda x: truexp.softmax(x) + truexp.log_softmax(x, axis=0), X)
    check(lambda x: truexp.logsumexp(x) + truexp.logsumexp(x, 1), X.astype("f4"))


def test_what_the_ufunc_refuses_is_refused():
    with pytest.raises(numba.TypingError, match="approx.sin"):
        numba.njit(lambda x: truexp.approx.sin(x))(X)
    with pytest.raises(ValueError, match="broadcast"):
        numba.njit(lambda x: truexp.pow(x, x.T))(X)


def test_compiled_code_is_cached_and_numba_is_optional(tmp_path):
    (tmp_path / "user.py").write_text(
        "import sys, truexp\n"
        "assert 'numba' not in sys.modules\n"
        "import numba, numpy as np\n"
        "@numba.njit(cache=True)\n"
        "def f(x): return truexp.log(truexp.exp(x)[0])\n"
        "print(f(np.ones(3)), len(f.stats.cache_hits))\n"
    )
    assert [run_python("user.py", folder=tmp_path) for _ in range(2)] == ["1.0 0\n", "1.0 1\n"]
