import subprocess
import sys
import tempfile

import numpy as np
import pytest

from truexp._truexp import ufuncs

LOOPS = [
    pytest.param(ufunc, np.dtype(loop[0]), id=f"{name}-{loop[0]}")
    for name, ufunc in ufuncs.items()
    if ufunc.nin == 1
    for loop in ufunc.types
    if loop.islower()
]
SINGLE_OUTPUT = [loop for loop in LOOPS if loop.values[0].nout == 1]


def sample(shape, dtype, reach=4):
    return np.random.default_rng(1).uniform(-reach, reach, shape).astype(dtype)


def inside(ufunc, shape, dtype, reach=4):
    """A sample in the function's domain."""
    x = sample(shape, dtype, reach)
    return abs(x) + dtype.type(0.01) if "log" in ufunc.__name__ else x


def reported(ufunc, *x, **options):
    """The exceptions that `np.errstate` hears of."""
    heard = set()
    with np.errstate(all="call", call=lambda kind, _: heard.add(kind)):
        ufunc(*x, **options)
    return heard


def assert_same(got, expected):
    """The same type, shape and bits, but for those of a NaN."""
    got, expected = np.asarray(got), np.asarray(expected)
    np.testing.assert_array_equal(got, expected, strict=True)
    for part in np.real, np.imag:
        assert (np.signbit(part(got)) == np.signbit(part(expected)))[~np.isnan(got)].all()


def run_python(*arguments, folder=None):
    """What a new interpreter prints, which must succeed."""
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=folder or empty, capture_output=True, text=True, timeout=300, check=False
        )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


def run_pytest(setup, *arguments):
    """Runs another package's tests, after code that puts truexp into it."""
    script = f"import sys, pytest, truexp\n{setup}\nsys.exit(pytest.main(sys.argv[1:]))"
    run_python(
        "-c",
        script,
        "--quiet",
        "-m",
        "not slow",
        "-W",
        "error::RuntimeWarning",
        "--pyargs",
        *arguments,
    )
