"""What a type checker makes of our results."""

from common import run_python

USER = """
import numpy as np
from numpy.typing import NDArray
import truexp

def use(x: NDArray[np.float32]) -> None:
    reveal_type(truexp.exp(x))
    reveal_type(np.exp(x))
    reveal_type(truexp.fast.pow(x, 2.0))
    reveal_type(np.hypot(x, 2.0))
    reveal_type(truexp.approx.sin_cos(x))
    reveal_type(np.modf(x))
    reveal_type(truexp.softmax(x, axis=0))
    reveal_type(x)
    reveal_type(truexp.logsumexp(x, 0, b=x, return_sign=True)[1])
    reveal_type(truexp.logsumexp(x, 0))
"""


def test_results_have_numpys_types():
    lines = run_python("-m", "mypy", "--strict", "-c", USER).splitlines()
    types = [line.split("Revealed type is")[1] for line in lines if "Revealed" in line]
    assert len(types) == 10 and all("ndarray" in each for each in types)
    assert types[::2] == types[1::2]
