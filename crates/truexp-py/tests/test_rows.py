"""Softmax and its kin, against SciPy."""

import tracemalloc

import numpy as np
import pytest
import scipy.special

import truexp
from common import assert_same, run_pytest, sample

NAMES = ["softmax", "log_softmax", "logsumexp"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("dtype", ["f2", "f4", ">f4", "f8"])
@pytest.mark.parametrize("axis", [None, 0, 1, -1, (0, 2), (2, 0), (-1, 0, 1), ()])
def test_axes_are_scipys(name, dtype, axis):
    x = sample((3, 40, 10), dtype)[:, ::2]
    got = getattr(truexp, name)(x, axis=axis)
    expected = getattr(scipy.special, name)(x.astype("f8"), axis=axis)
    assert (got.shape, got.dtype) == (expected.shape, x.dtype.newbyteorder("="))
    slack = 8 * np.finfo(dtype).eps
    np.testing.assert_allclose(got, expected, rtol=slack, atol=slack if "log" in name else 1e-7)


@pytest.mark.parametrize("axis", [None, 1, (0, 2)])
def test_keepdims(axis):
    x = sample((3, 4, 5), "f8")
    kept = truexp.logsumexp(x, axis, keepdims=True)
    assert_same(truexp.logsumexp(x, axis, True), kept)
    assert kept.shape == x.sum(axis, keepdims=True).shape
    assert_same(kept.squeeze(), truexp.logsumexp(x, axis))


@pytest.mark.parametrize("name", NAMES)
def test_the_layout_changes_no_bit(name):
    function, x = getattr(truexp, name), sample((30, 50), "f4")
    unaligned = np.frombuffer(b" " + x.tobytes(), "f4", offset=1).reshape(x.shape)
    for same in np.asfortranarray(x), unaligned:
        assert_same(function(same), function(x))
    assert_same(function(x.T, axis=0).T, function(x, axis=1))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("width", [3, 50])
@pytest.mark.parametrize("axes", [(0,), (1,), (2,), (0, 1), (1, 2), (0, 2)])
def test_any_axis_has_the_bits_of_the_last(name, dtype, order, width, axes):
    function, x = getattr(truexp, name), sample((18, 70, width), dtype).copy(order)
    x[1, 2, 0], x[3, 4, 1], x[5, :, 2] = np.nan, np.inf, -np.inf
    original, last = x.copy(), tuple(range(-len(axes), 0))
    expected = function(np.moveaxis(x, axes, last).copy("C"), axis=last)
    if name != "logsumexp":
        expected = np.moveaxis(expected, last, axes)
    assert_same(function(x, axis=axes), expected)
    assert_same(x, original)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("shape", [(500, 400), (50_000, 4)])
def test_only_the_result_is_allocated(name, order, axis, shape):
    x = sample(shape, "f4").copy(order)
    tracemalloc.start()
    y = getattr(truexp, name)(x, axis=axis)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert y.nbytes <= peak < y.nbytes + x.nbytes // 4


def test_small_and_empty_inputs():
    assert_same(truexp.softmax([7, 7]), [0.5, 0.5])
    assert_same(truexp.softmax(3.0), 1.0)
    assert isinstance(truexp.logsumexp([1, 2]), np.float64)
    assert_same(truexp.logsumexp(np.empty((2, 0)), axis=1), [-np.inf, -np.inf])
    for shape in (2, 0), (0, 2):
        for axis in 0, 1:
            assert truexp.softmax(np.empty(shape), axis=axis).shape == shape


def test_a_confident_row_keeps_its_small_logarithm():
    got = [truexp.logsumexp([0, -40]), -truexp.log_softmax([0, -40])[0]]
    np.testing.assert_allclose(got, 4.248354255291589e-18, rtol=1e-15)


def test_a_result_that_cannot_be_allocated_is_a_memory_error():
    with pytest.raises(MemoryError):
        truexp.logsumexp(np.empty((1 << 58, 0), "f4"), axis=1)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
@pytest.mark.parametrize("axis", [None, 0, 2, (0, 1)])
def test_out_gets_the_same_bits(name, dtype, axis):
    function, x = getattr(truexp, name), sample((5, 20, 30), dtype)
    expected = function(x, axis)
    spaced = np.empty((*expected.shape, 2), dtype)[..., 0]
    over_x = x if name != "logsumexp" else x.reshape(-1)[: expected.size].reshape(expected.shape)
    for out in np.empty(expected.shape, dtype), np.empty(expected.shape, "f8", "F"), spaced, over_x:
        assert function(x, axis, out=out) is out
        assert_same(out.astype(dtype), expected)


def test_out_needs_no_allocation():
    x = sample((500, 400), "f4")
    y = np.empty_like(x)
    tracemalloc.start()
    truexp.softmax(x, 1, out=y)
    truexp.log_softmax(x, 0, out=x)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < x.nbytes // 10


@pytest.mark.parametrize("axis", [None, 0, -1, (0, 2), ()])
@pytest.mark.parametrize("keepdims", [False, True])
def test_weights_are_scipys_in_any_layout(axis, keepdims):
    a, b = sample((7, 5, 33), "f8", 30), sample((5, 33), "f8")[::-1]
    options = {"axis": axis, "keepdims": keepdims, "return_sign": True}
    got = truexp.logsumexp(a, b=b, **options)
    np.testing.assert_allclose(got, scipy.special.logsumexp(a, b=b, **options), rtol=1e-13)
    assert_same(truexp.logsumexp(np.asfortranarray(a), b=b, **options), got)


def test_scipys_own_tests_pass_for_real_inputs():
    setup = f"""
import scipy.special
known = getattr(scipy._lib._array_api, "xp_capabilities_table", {{}})
for name in {NAMES}:
    known[getattr(truexp, name)] = known.get(getattr(scipy.special, name))
    setattr(scipy.special, name, getattr(truexp, name))
"""
    real = "not complex and not imaginary and not j"
    run_pytest(setup, "scipy.special.tests.test_logsumexp", "-k", real)


def test_bad_input_is_refused():
    with pytest.raises(TypeError, match="pass weights as b="):
        truexp.logsumexp([1.0, 2.0], 0, [3.0, 4.0])
    with pytest.raises(ValueError, match=r"out has the shape \(3,\), but the result has \(2,\)"):
        truexp.softmax([1.0, 2.0], out=np.empty(3))
    with pytest.raises(TypeError, match="array of floats"):
        truexp.softmax([1.0, 2.0], out=np.empty(2, int))
    with pytest.raises(np.exceptions.AxisError):
        truexp.softmax([1.0], axis=1)
    with pytest.raises(TypeError, match="complex"):
        truexp.softmax([1j])
    with pytest.raises(TypeError, match="mask"):
        truexp.softmax(np.ma.array([1.0, 2.0], mask=[0, 1]))
