"""`set_num_threads`."""

import os
import sys
from pathlib import Path

import numpy as np
import pytest

import truexp
from common import assert_same, reported, run_python, sample

LONG = 700_001


@pytest.fixture(autouse=True)
def back_to_one_thread():
    yield
    truexp.set_num_threads(1)


def results():
    x = sample(LONG, "f4")
    shifted, rows = x.copy(), x[1:].reshape(-1, 100)
    return [
        truexp.exp(x),
        truexp.erf(x.astype("f2")[::-2]),
        truexp.pow(abs(x), 0.3),
        truexp.exp(x + 1j * x),
        *truexp.sin_cos(x),
        truexp.tanh(shifted[1:], out=shifted[:-1]),
        truexp.logaddexp.accumulate(x[:140_000]),
        truexp.softmax(x),
        truexp.log_softmax(rows, axis=1),
        truexp.logsumexp(rows, axis=0),
    ]


@pytest.mark.parametrize("count", [2, 3, 16])
def test_the_bits_stay(count):
    assert truexp.get_num_threads() == 1
    expected = results()
    truexp.set_num_threads(count)
    assert truexp.get_num_threads() == count
    for got, alone in zip(results(), expected, strict=True):
        assert_same(got, alone)


def test_every_part_reports():
    truexp.set_num_threads(4)
    x = np.ones(LONG)
    x[0], x[-1] = 0, -1
    assert reported(truexp.log, x) == {"divide by zero", "invalid value"}


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_threads_do_the_work():
    def ticks():
        lines = [(task / "stat").read_text() for task in Path("/proc/self/task").iterdir()]
        return sum(int(line.split()[13]) for line in lines if "(truexp)" in line)

    x = sample(10_000_000, "f8")
    truexp.set_num_threads(2)
    for _ in range(20):
        truexp.erfc(x, out=x)
    assert ticks() > 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_fork_gets_threads_of_its_own():
    script = """if True:
        import os, threading, numpy as np, truexp
        truexp.set_num_threads(3)
        x = np.linspace(-9, 9, 1 << 20)
        expected = truexp.exp(x)
        threading.Thread(target=lambda: [truexp.sin(x) for _ in range(200)]).start()
        for _ in range(20):
            if os.fork() == 0:
                os._exit(int((truexp.exp(x) != expected).any() or truexp.get_num_threads() != 3))
            assert os.wait()[1] == 0
    """
    run_python("-W", "ignore::DeprecationWarning", "-c", script)


@pytest.mark.parametrize("count", [0, -1, 1025])
def test_a_bad_count_is_refused(count):
    with pytest.raises(ValueError, match=f"from 1 to 1024, not {count}"):
        truexp.set_num_threads(count)
