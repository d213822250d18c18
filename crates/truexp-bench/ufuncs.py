"""Times the ufuncs beside NumPy's, on one thread. Needs `pip install .`."""

import statistics
import sys
import timeit
from typing import Any

import numpy as np
from numpy.typing import NDArray

import truexp

ROUNDS = 31


def race(name: str, label: str, x: NDArray[Any]) -> None:
    tiers = {"numpy": np, "exact": truexp, "fast": truexp.fast, "approx": truexp.approx}
    loop = f"{x.dtype.char}->{x.dtype.char}"
    ufuncs = {tier: getattr(module, name) for tier, module in tiers.items()}
    timers = {
        tier: timeit.Timer("f(x)", globals={"f": ufunc, "x": x})
        for tier, ufunc in ufuncs.items()
        if loop in ufunc.types
    }
    if len(timers) == 1:
        return
    calls = 1 + 1_000_000 // (x.size + 500)
    rounds = [
        [timer.timeit(calls) for timer in timers.values()]
        for _ in range(ROUNDS // (1 if calls > 1 else 4))
    ]
    each = statistics.median(times[0] for times in rounds) * 1e9 / calls / x.size
    speedups = [
        f"{tier} {statistics.median(times[0] / times[i] for times in rounds):5.2f}"
        for i, tier in enumerate(timers)
    ]
    print(f"{name:6}{x.dtype.name:8}{label:>16}{each:9.2f}  ", "  ".join(speedups[1:]))


def main() -> None:
    print(f"NumPy {np.__version__}'s ns an element, and our speed over it, on {truexp.backend()}")
    uniform = np.random.default_rng(1).uniform(-10, 10, 1 << 24)
    for name in sys.argv[1:] or ["exp"]:
        for dtype in "f4", "f8", "f2":
            x = uniform.astype(dtype)
            for length in 1, 8, 2048, 65_536, 1 << 24:
                race(name, str(length), x[:length].copy())
            race(name, "2048, stride 2", x[:4096:2])
            race(name, "65536, stride 2", x[:131_072:2])
            if name.startswith("exp"):
                race(name, "65536, masked", np.where(x[-65_536:] < 0, -np.inf, x[:65_536]))


if __name__ == "__main__":
    main()
