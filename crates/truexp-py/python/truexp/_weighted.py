"""logsumexp with weights, from our ufuncs and sums in a fixed order."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .exact import exp, log, log1p

Doubles = NDArray[np.float64]


def _sum(terms: Doubles) -> Any:
    """Along the last axis, by halves. `np.sum` chooses its order by the layout. This spoils `terms`."""
    count = terms.shape[-1]
    while count > 1:
        half = count // 2
        count -= half
        terms[..., :half] += terms[..., count : count + half]
    return terms[..., :1].sum(-1, keepdims=True)


def weighted(a: Doubles, b: Doubles) -> tuple[Doubles, Doubles]:
    """log|sum(b * exp(a))| along the last axis, which is kept, and the sign of that sum."""
    a = np.where(b == 0, -np.inf, a)
    peak = a.max(-1, keepdims=True, initial=-np.inf)
    # Beside an infinite peak, the plain formula has every special case.
    peak[~np.isfinite(peak)] = 0
    terms = b * exp(a - peak)
    # The terms at the peak are exact. Apart from them, a small rest keeps its precision.
    at_peak = a == peak
    main, rest = _sum(np.where(at_peak, terms, 0)), _sum(np.where(at_peak, 0, terms))
    total = main + rest
    size = np.where(abs(rest) < abs(main) / 2, log(abs(main)) + log1p(rest / main), log(abs(total)))
    return size + peak, np.sign(total)
