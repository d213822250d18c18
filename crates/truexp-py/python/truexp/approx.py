"""The ufuncs of the approx tier. Generated from the list of functions: do not edit."""

import numpy as _np

from ._typed import like as _like

cos = _like(_np.cbrt, "approx.cos")
exp = _like(_np.cbrt, "approx.exp")
exp2 = _like(_np.cbrt, "approx.exp2")
exp10 = _like(_np.cbrt, "approx.exp10")
expm1 = _like(_np.cbrt, "approx.expm1")
log = _like(_np.cbrt, "approx.log")
log1p = _like(_np.cbrt, "approx.log1p")
log2 = _like(_np.cbrt, "approx.log2")
log10 = _like(_np.cbrt, "approx.log10")
sin = _like(_np.cbrt, "approx.sin")
sin_cos = _like(_np.modf, "approx.sin_cos")
tanh = _like(_np.cbrt, "approx.tanh")

__all__ = [
    "cos",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "log",
    "log1p",
    "log2",
    "log10",
    "sin",
    "sin_cos",
    "tanh",
]
