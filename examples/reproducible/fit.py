"""Fits a mixture of two Weibull lifetimes by maximum likelihood, with SciPy.

It prints the estimates, and a hash of every likelihood on the way. `--plain` leaves truexp out.
"""

import hashlib
import sys

import numpy as np
from scipy import optimize, stats

if "--plain" not in sys.argv:
    import truexp

    truexp.patch_numpy()

# Uniform variates are the same everywhere. NumPy's other samplers call the C library.
kind, chance = np.random.default_rng(1).random((2, 2000))
lifetimes = np.where(
    kind < 0.3,
    stats.weibull_min.ppf(chance, 0.8, scale=2),
    stats.weibull_min.ppf(chance, 4, scale=9),
)
history = hashlib.sha256()


def cost(logarithms: np.ndarray) -> float:
    odds, early_shape, early_scale, late_shape, late_scale = np.exp(logarithms)
    early = stats.weibull_min.logpdf(lifetimes, early_shape, scale=early_scale)
    late = stats.weibull_min.logpdf(lifetimes, late_shape, scale=late_scale)
    each = np.logaddexp(np.log(odds) + early, late) - np.log1p(odds)
    history.update(each.astype("<f8").tobytes())
    return -float(each.sum())


# This method calls no BLAS.
fit = optimize.minimize(cost, [-0.5, 0.1, 1, 1, 2], method="Nelder-Mead")
print(*(f"{value:.4f}" for value in np.exp(fit.x)), "hash", history.hexdigest()[:16])
