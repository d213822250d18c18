"""Times the ways into a Python program: the patch, Numba and threads.

Needs `pip install . numba scikit-learn`.
"""

import statistics
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import numba
import numpy as np
from sklearn.mixture import GaussianMixture

import truexp

ROUNDS = 21


def race(title: str, size: int, ours: Callable[[], object], other: Callable[[], object]) -> None:
    calls = 1 + 200_000 // size
    rounds = [[timeit.timeit(call, number=calls) for call in (ours, other)] for _ in range(ROUNDS)]
    each = statistics.median(own for own, _ in rounds) * 1e9 / calls / size
    speed = statistics.median(theirs / own for own, theirs in rounds)
    print(f"{title:40}{size:>9}{each:9.2f} ns an element, {speed:.2f} times as fast")


def patched(work: Callable[[], object]) -> Callable[[], object]:
    def run() -> object:
        with truexp.patch_numpy():
            return work()

    return run


def in_numba(x: np.ndarray) -> None:
    def loop(exp: Any) -> Any:
        def total(x: np.ndarray) -> float:
            result = 0.0
            for each in x:
                result += exp(each)
            return result

        return numba.njit(total)

    def whole(exp: Any) -> Any:
        return numba.njit(lambda x: exp(x))

    for form in loop, whole:
        ours, numbas = form(truexp.exp), form(np.exp)
        race(
            f"Numba, {form.__name__}, over its np.exp", x.size, partial(ours, x), partial(numbas, x)
        )


def on_threads(function: np.ufunc, x: np.ndarray) -> None:
    y = np.empty_like(x)

    def timed(threads: int) -> float:
        truexp.set_num_threads(threads)
        return min(timeit.repeat(lambda: function(x, out=y), number=3, repeat=5))

    speed = statistics.median(timed(1) / timed(2) for _ in range(7))
    truexp.set_num_threads(1)
    print(f"{function.__name__} of {x.size} {x.dtype}, two threads over one: {speed:.2f}")


if __name__ == "__main__":
    random = np.random.default_rng(1)
    points = random.normal(size=(20_000, 2))
    mixture = GaussianMixture(8, tol=1, init_params="random", random_state=1)
    fit = partial(mixture.fit, points)
    race("A mixture fit, patched over plain", len(points), patched(fit), fit)
    for size in 100, 65_536:
        in_numba(random.uniform(-30, 30, size))
    for size in 1 << 17, 1 << 20, 1 << 24:
        on_threads(truexp.exp, random.uniform(-30, 30, size).astype("f4"))
        on_threads(truexp.erfc, random.uniform(-5, 5, size))
