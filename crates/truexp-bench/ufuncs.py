"""Times the ufuncs beside NumPy's and SciPy's, on one thread: ufuncs.py [FUNCTION...].

Needs `pip install . scipy`.
"""

import statistics
import sys
import timeit
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

import truexp

ROUNDS = 31
FUNCTIONS = [name for name in truexp.exact.__all__ if getattr(truexp, name).nout == 1]
# What users write for a function that neither library has under our name.
FORMULAS: dict[str, Callable[..., Any]] = {
    "gaussian": lambda x: np.exp(-0.5 * x * x),
    "sigmoid": special.expit,
    "silu": lambda x: x * special.expit(x),
    "gelu": lambda x: x * special.ndtr(x),
    "gelu_tanh": lambda x: 0.5 * x * (1 + np.tanh(0.7978845608028654 * x * (1 + 0.044715 * x * x))),
}
USUAL = 65_536


def settings(dtype: str) -> Iterator[tuple[str, NDArray[Any]]]:
    """Varies one thing at a time from a uniform array of the usual length."""
    random = np.random.default_rng(1)
    x = random.uniform(-10, 10, 1 << 24).astype(dtype)
    for length in 1, 3, 8, 17, 100, 2048, USUAL, 1 << 24:
        yield str(length), x[:length].copy()
    yield "stride 2", x[: 2 * USUAL : 2]
    yield "unaligned", x[1 : USUAL + 1]
    x, chance, info = x[:USUAL], random.random(USUAL), np.finfo(dtype)
    kinds = {
        "masked": np.where(chance < 0.5, -np.inf, x),
        "causal": np.where(np.tri(256, dtype=bool).ravel(), x, -np.inf),
        "1% NaN": np.where(chance < 0.01, np.nan, x),
        "tiny": np.copysign(10 ** (-3 - 27 * chance), x),
        "integers": x.round(),
        "repeated": np.full(USUAL, 1.5),
        "bell": np.linspace(0, 1.2, USUAL) ** 2 * np.log(2) * info.minexp,
        "subnormal": np.log(2) * (info.minexp - chance * info.nmant),
    }
    for label, values in kinds.items():
        yield label, values.astype(dtype)


def race(name: str, label: str, x: NDArray[Any]) -> None:
    tiers = {"exact": truexp, "fast": truexp.fast, "approx": truexp.approx}
    if name.startswith(("log", "pow")):
        # In place, so that the array keeps its layout.
        np.abs(x, out=x)
    arguments = (x, x.dtype.type(1.7))[: getattr(truexp, name).nin]
    loop = f"{x.dtype.char * len(arguments)}->{x.dtype.char}"
    ufuncs = {tier: getattr(each, name) for tier, each in tiers.items() if hasattr(each, name)}
    ours = {tier: ufunc for tier, ufunc in ufuncs.items() if loop in ufunc.types}
    if not ours:
        return
    peer = FORMULAS.get(name) or getattr(np, name, None) or getattr(special, name)
    timers = {
        tier: timeit.Timer("f(*x)", globals={"f": function, "x": arguments})
        for tier, function in ({"peer": peer} | ours).items()
    }
    calls = 1 + 500_000 // (x.size + 500)
    rounds = [
        [timer.timeit(calls) for timer in timers.values()]
        for _ in range(ROUNDS // (1 if calls > 1 else 4))
    ]
    each = statistics.median(times[0] for times in rounds) * 1e9 / calls / x.size
    speedups = [
        f"{tier} {statistics.median(times[0] / times[i] for times in rounds):5.2f}"
        for i, tier in enumerate(timers)
    ]
    print(f"{name:10}{x.dtype.name:11}{label:>10}{each:9.2f}  ", "  ".join(speedups[1:]))


def main() -> None:
    print(f"The peer's ns an element, and our speed over it, on {truexp.backend()}")
    np.seterr(all="ignore")
    for dtype in "f4", "f8", "f2":
        for name in sys.argv[1:] or FUNCTIONS:
            for label, x in settings(dtype):
                race(name, label, x)
    for dtype in ("f4", "f8") if "exp" in (sys.argv[1:] or FUNCTIONS) else ():
        for label, x in settings(dtype):
            race(
                "exp",
                label,
                x + 3j * np.random.default_rng(2).uniform(-10, 10, x.size).astype(dtype),
            )


if __name__ == "__main__":
    main()
