"""Fits a mixture of two Gumbel laws, as for yearly floods of two causes, with SciPy.

It prints the estimates, and a hash of every log-likelihood on the way. `--plain` leaves truexp out.
"""

import hashlib
import sys

import numpy as np
from scipy import optimize, stats

if "--plain" not in sys.argv:
    import truexp

    truexp.patch_numpy()

# Uniform variates are the same everywhere. NumPy's other samplers call the C library.
cause, chance = np.random.default_rng(1).random((2, 2000))
floods = np.where(cause < 0.3, stats.gumbel_r.ppf(chance, 9, 2), stats.gumbel_r.ppf(chance, 4, 0.8))
history = hashlib.sha256()


def cost(logarithms: np.ndarray) -> float:
    odds, storm_mode, storm_scale, thaw_mode, thaw_scale = np.exp(logarithms)
    storm = stats.gumbel_r.logpdf(floods, storm_mode, storm_scale)
    thaw = stats.gumbel_r.logpdf(floods, thaw_mode, thaw_scale)
    each = np.logaddexp(np.log(odds) + storm, thaw) - np.log1p(odds)
    history.update(each.astype("<f8").tobytes())
    return -float(each.sum())


# This method calls no BLAS.
fit = optimize.minimize(cost, [-0.5, 2, 0.5, 1.5, 0.1], method="Nelder-Mead")
print(*(f"{value:.4f}" for value in np.exp(fit.x)), "hash", history.hexdigest()[:16])
