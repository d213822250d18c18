"""Times f32 softmax beside SciPy and ONNX Runtime, on one thread.

Needs `cargo build --release` and `pip install . scipy onnx onnxruntime`.
"""

import statistics
import timeit

import numpy as np
import onnx
import scipy.special

import truexp
from beside_onnx import ROUNDS, ours, race, theirs

ELEMENTS = 128_000


def race_along(columns: int) -> None:
    x = np.random.default_rng(1).uniform(-30, 30, (ELEMENTS // columns, columns)).astype("f4")
    y = np.empty_like(x)
    contestants = {
        "truexp": ours("truexp_softmax_f32_rows", x, y),
        "SciPy": lambda: scipy.special.softmax(x, axis=1),
        "ONNX Runtime": theirs([onnx.helper.make_node("Softmax", ["x"], ["y"])], x, y),
    }
    race(f"rows of {columns}", contestants, y, scipy.special.softmax(x.astype("f8"), axis=1))


def race_down(name: str, shape: tuple[int, int]) -> None:
    """Along axis 0, through the Python package. Both contestants allocate their results."""
    x = np.random.default_rng(1).uniform(-30, 30, shape).astype("f4")
    timers = [
        timeit.Timer("f(x, axis=0)", globals={"f": getattr(module, name), "x": x})
        for module in (truexp, scipy.special)
    ]
    calls = 1 + 4 * ELEMENTS // x.size
    rounds = [[timer.timeit(calls) for timer in timers] for _ in range(ROUNDS // 3)]
    each = statistics.median(own for own, _ in rounds) * 1e9 / calls / x.size
    ratio = statistics.median(other / own for own, other in rounds)
    print(f"{name:12}{shape!s:>13}{each:7.3f} ns an element, and SciPy {ratio:.2f} times that")


if __name__ == "__main__":
    for width in (10, 128, 4096, 128_000):
        race_along(width)
    for operation in "softmax", "log_softmax", "logsumexp":
        for matrix in (
            (10, 12_800),
            (128, 1000),
            (1000, 128),
            (12_800, 10),
            (1000, 1000),
            (4096, 4096),
        ):
            race_down(operation, matrix)
