"""Races an f32 function of the C library against ONNX Runtime and others, on one thread."""

import ctypes
import statistics
import timeit
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

ROUNDS = 51
LIBRARY = Path(__file__).parents[2] / "target/release/libtruexp.so"

Call = Callable[[], object]


def ours(symbol: str, x: np.ndarray, y: np.ndarray) -> Call:
    arguments = [ctypes.c_size_t(value) for value in (x.ctypes.data, y.ctypes.data, *x.shape)]
    function = getattr(ctypes.CDLL(str(LIBRARY)), symbol)
    return lambda: function(*arguments)


def theirs(nodes: Sequence[onnx.NodeProto], x: np.ndarray, y: np.ndarray) -> Call:
    """A graph from "x" to "y". It writes into `y`, so the runtime neither allocates nor copies."""
    helper = onnx.helper
    ends = [[helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, x.shape)] for name in "xy"]
    graph = helper.make_graph(nodes, "g", ends[0], ends[1])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    binding = session.io_binding()
    binding.bind_cpu_input("x", x)
    binding.bind_output("y", "cpu", 0, np.float32, y.shape, y.ctypes.data)
    return lambda: session.run_with_iobinding(binding)


def race(title: str, contestants: dict[str, Call], y: np.ndarray, truth: np.ndarray) -> None:
    """Ours comes first. Each contestant returns its results, or leaves them in `y`."""
    rounds = [
        [timeit.timeit(call, number=10) for call in contestants.values()] for _ in range(ROUNDS)
    ]
    for i, (name, call) in enumerate(contestants.items()):
        result = call()
        got = result if isinstance(result, np.ndarray) else y
        ulps = np.max(abs(got - truth) / np.spacing(abs(truth).astype("f4")))
        each = statistics.median(times[i] for times in rounds) * 1e8 / y.size
        ratio = statistics.median(times[i] / times[0] for times in rounds)
        print(f"{title:18}{name:13}{each:7.3f} ns each, {ratio:.2f} times ours, {ulps:.3g} ulp")
