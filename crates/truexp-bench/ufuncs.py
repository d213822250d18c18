"""Times the ufuncs beside NumPy's, on one thread: ufuncs.py [FUNCTION...]. Needs `pip install .`."""

import statistics
import sys
import timeit
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

import truexp

ROUNDS = 31
FUNCTIONS = ["exp", "exp2", "expm1", "log", "log1p", "pow", "sin", "cos", "sinh", "tanh"]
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
    tiers = {"numpy": np, "exact": truexp, "fast": truexp.fast, "approx": truexp.approx}
    if name.startswith(("log", "pow")):
        # In place, so that the array keeps its layout.
        np.abs(x, out=x)
    arguments = (x, x.dtype.type(1.7)) if name == "pow" else (x,)
    loop = f"{x.dtype.char * len(arguments)}->{x.dtype.char}"
    ufuncs = {tier: getattr(each, name) for tier, each in tiers.items() if hasattr(each, name)}
    timers = {
        tier: timeit.Timer("f(*x)", globals={"f": ufunc, "x": arguments})
        for tier, ufunc in ufuncs.items()
        if loop in ufunc.types
    }
    if len(timers) == 1:
        return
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
    print(f"{name:6}{x.dtype.name:11}{label:>10}{each:9.2f}  ", "  ".join(speedups[1:]))


def main() -> None:
    print(f"NumPy {np.__version__}'s ns an element, and our speed over it, on {truexp.backend()}")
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
