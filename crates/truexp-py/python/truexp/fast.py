"""The ufuncs of the fast tier. Generated from the list of functions: do not edit."""

import numpy as _np

from ._typed import like as _like

cos = _like(_np.cbrt, "fast.cos")
erf = _like(_np.cbrt, "fast.erf")
erfc = _like(_np.cbrt, "fast.erfc")
exp = _like(_np.cbrt, "fast.exp")
exp2 = _like(_np.cbrt, "fast.exp2")
exp10 = _like(_np.cbrt, "fast.exp10")
expm1 = _like(_np.cbrt, "fast.expm1")
log = _like(_np.cbrt, "fast.log")
log1p = _like(_np.cbrt, "fast.log1p")
log2 = _like(_np.cbrt, "fast.log2")
log10 = _like(_np.cbrt, "fast.log10")
pow = _like(_np.hypot, "fast.pow")
sin = _like(_np.cbrt, "fast.sin")
sin_cos = _like(_np.modf, "fast.sin_cos")
tanh = _like(_np.cbrt, "fast.tanh")

__all__ = [
    "cos",
    "erf",
    "erfc",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "log",
    "log1p",
    "log2",
    "log10",
    "pow",
    "sin",
    "sin_cos",
    "tanh",
]
