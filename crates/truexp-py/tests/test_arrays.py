"""The ufuncs take whatever NumPy's do."""

import sys
import threading

import numpy as np
import pytest

import truexp
from common import SINGLE_OUTPUT, assert_same, inside, sample


@pytest.mark.parametrize("ufunc, dtype", SINGLE_OUTPUT)
def test_the_layout_changes_no_bit(ufunc, dtype):
    x = inside(ufunc, 20_011, dtype)
    y = ufunc(x)
    for part in np.s_[::2], np.s_[::-1], np.s_[5::-3], np.s_[::7], np.s_[3:4], np.s_[:0], 17:
        assert_same(ufunc(x[part]), y[part])
    assert_same(ufunc(np.broadcast_to(x[0], (3, 700))), np.full((3, 700), y[0]))
    assert_same(ufunc(x[:20_000].reshape(100, 200).T), y[:20_000].reshape(100, 200).T)
    assert_same(ufunc(x.astype(dtype.newbyteorder())), y)

    packed = np.zeros(len(x), [("flag", "u1"), ("value", dtype)])
    packed["value"] = x
    assert_same(ufunc(packed["value"], out=packed["value"]), y)
    spread = np.zeros((len(x), 3), dtype)
    ufunc(x, out=spread[::-1, 1])
    assert_same(spread[::-1, 1], y)
    assert not spread[:, ::2].any()


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
@pytest.mark.parametrize(
    "source, target",
    [
        np.s_[:, :],
        np.s_[1:, :-1],
        np.s_[:-1, 1:],
        np.s_[600:, :-600],
        np.s_[::-1, :],
        np.s_[::2, :10_000],
        np.s_[:10_000, ::2],
        np.s_[::2, 1::2],
        np.s_[:1, :],
    ],
)
def test_operands_may_overlap(dtype, source, target):
    x = sample(20_000, dtype)
    expected = x.copy()
    expected[target] = truexp.exp(x[source].copy())
    truexp.exp(x[source], out=x[target])
    assert_same(x, expected)


def test_where_and_dtype():
    x = sample(1000, "f4")
    out = truexp.exp(x, out=np.zeros_like(x), where=x > 0)
    assert_same(out, np.where(x > 0, truexp.exp(x), 0))
    assert_same(truexp.exp(x, dtype="f8"), truexp.exp(x.astype("f8")))
    assert_same(truexp.sin(x.astype("f8"), dtype="f4"), truexp.sin(x))


@pytest.mark.parametrize(
    "x", [*(np.ones(2, code) for code in "?bBhHiIlLefdFD"), 1, 1.0, 1j, [1, 2]]
)
def test_types_promote_as_for_numpy(x):
    assert truexp.exp(x).dtype == np.exp(x).dtype


@pytest.mark.parametrize(
    "ufunc, x",
    [
        (truexp.fast.exp, np.ones(2, "c8")),
        (truexp.exp, np.array(["1"])),
        (truexp.sin, 1j),
        (truexp.approx.sin, 1.0),
        (truexp.approx.exp, np.ones(2)),
        (truexp.approx.exp, np.ones(2, "i8")),
    ],
)
def test_a_missing_type_is_refused(ufunc, x):
    with pytest.raises(TypeError, match="not supported for the input types"):
        ufunc(x)


@pytest.mark.parametrize("function", [truexp.exp, truexp.softmax])
def test_the_gil_is_released(function):
    x, has_run, start = sample(1 << 20, "f8"), threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: start.wait() and has_run.set())
    interval = sys.getswitchinterval()
    # Now the other thread runs only if this one gives way.
    sys.setswitchinterval(1000)
    try:
        other.start()
        start.set()
        assert any(function(x) is not None and has_run.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()
