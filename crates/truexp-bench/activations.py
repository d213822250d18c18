"""Times the f32 activations beside ONNX Runtime.

Needs `cargo build --release` and `pip install scipy onnx onnxruntime`.
"""

import numpy as np
from onnx.helper import make_node
from scipy.special import expit, ndtr

from beside_onnx import ours, race, theirs

ELEMENTS = 128_000

# The runtime fuses the two nodes of silu.
GRAPHS = {
    "softplus": [make_node("Softplus", ["x"], ["y"])],
    "silu": [make_node("Sigmoid", ["x"], ["s"]), make_node("Mul", ["x", "s"], ["y"])],
    "gelu": [make_node("Gelu", ["x"], ["y"])],
    "gelu_tanh": [make_node("Gelu", ["x"], ["y"], approximate="tanh")],
}


def truths(x: np.ndarray) -> dict[str, np.ndarray]:
    return {
        "softplus": np.logaddexp(x, 0),
        "silu": x * expit(x),
        "gelu": x * ndtr(x),
        "gelu_tanh": x * expit(np.sqrt(8 / np.pi) * (x + 0.044715 * x**3)),
    }


if __name__ == "__main__":
    for reach in 5, 30:
        x = np.random.default_rng(1).uniform(-reach, reach, ELEMENTS).astype("f4")
        y = np.empty_like(x)
        for name, truth in truths(x.astype("f8")).items():
            contestants = {
                "truexp": ours(f"truexp_{name}_f32_array", x, y),
                "ONNX Runtime": theirs(GRAPHS[name], x, y),
            }
            race(f"{name} to {reach}", contestants, y, truth)
