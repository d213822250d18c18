"""Times f32 softmax beside SciPy and ONNX Runtime, on one thread.

Needs `cargo build --release` and `pip install . scipy onnx onnxruntime`.
"""

import ctypes
import statistics
import timeit
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import scipy.special

import truexp

ELEMENTS = 128_000
ROUNDS = 51
LIBRARY = Path(__file__).parents[2] / "target/release/libtruexp.so"


def onnx_softmax(x: np.ndarray, y: np.ndarray) -> Callable[[], object]:
    """Writes into `y`, so that the runtime neither allocates nor copies."""
    helper = onnx.helper
    ends = [[helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, x.shape)] for name in "xy"]
    graph = helper.make_graph([helper.make_node("Softmax", ["x"], ["y"])], "g", ends[0], ends[1])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    binding = session.io_binding()
    binding.bind_cpu_input("x", x)
    binding.bind_output("y", "cpu", 0, np.float32, y.shape, y.ctypes.data)
    return lambda: session.run_with_iobinding(binding)


def race(columns: int) -> None:
    x = np.random.default_rng(1).uniform(-30, 30, (ELEMENTS // columns, columns)).astype("f4")
    y = np.empty_like(x)
    ours = ctypes.CDLL(str(LIBRARY)).truexp_softmax_f32_rows
    arguments = [ctypes.c_size_t(value) for value in (x.ctypes.data, y.ctypes.data, *x.shape)]
    contestants: dict[str, Callable[[], object]] = {
        "truexp": lambda: ours(*arguments),
        "SciPy": lambda: scipy.special.softmax(x, axis=1),
        "ONNX Runtime": onnx_softmax(x, y),
    }
    rounds = [
        [timeit.timeit(call, number=10) for call in contestants.values()] for _ in range(ROUNDS)
    ]
    truth = scipy.special.softmax(x.astype("f8"), axis=1)
    for i, (name, call) in enumerate(contestants.items()):
        result = call()
        got = result if isinstance(result, np.ndarray) else y
        ulps = np.max(abs(got - truth) / np.spacing(truth.astype("f4")))
        each = statistics.median(times[i] for times in rounds) * 1e8 / x.size
        ratio = statistics.median(times[i] / times[0] for times in rounds)
        print(
            f"{columns:7} {name:13}{each:7.3f} ns an element, {ratio:.2f} times ours, {ulps:.1f} ulp"
        )


def race_down(name: str, shape: tuple[int, int]) -> None:
    """Along axis 0, through the Python package. Both contestants allocate their results."""
    x = np.random.default_rng(1).uniform(-30, 30, shape).astype("f4")
    timers = [
        timeit.Timer("f(x, axis=0)", globals={"f": getattr(module, name), "x": x})
        for module in (truexp, scipy.special)
    ]
    calls = 1 + 4 * ELEMENTS // x.size
    rounds = [[timer.timeit(calls) for timer in timers] for _ in range(ROUNDS // 3)]
    each = statistics.median(ours for ours, _ in rounds) * 1e9 / calls / x.size
    ratio = statistics.median(theirs / ours for ours, theirs in rounds)
    print(f"{name:12}{shape!s:>13}{each:7.3f} ns an element, and SciPy {ratio:.2f} times that")


if __name__ == "__main__":
    for width in (10, 128, 4096, 128_000):
        race(width)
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
