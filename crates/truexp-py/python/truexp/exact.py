"""The ufuncs of the exact tier. Generated from the list of functions: do not edit."""

import numpy as _np

from ._typed import like as _like

cos = _like(_np.cbrt, "cos")
cosh = _like(_np.cbrt, "cosh")
erf = _like(_np.cbrt, "erf")
erfc = _like(_np.cbrt, "erfc")
exp = _like(_np.exp, "exp")
exp2 = _like(_np.cbrt, "exp2")
exp10 = _like(_np.cbrt, "exp10")
expm1 = _like(_np.cbrt, "expm1")
gaussian = _like(_np.cbrt, "gaussian")
gelu = _like(_np.cbrt, "gelu")
gelu_tanh = _like(_np.cbrt, "gelu_tanh")
log = _like(_np.cbrt, "log")
log1p = _like(_np.cbrt, "log1p")
log2 = _like(_np.cbrt, "log2")
log10 = _like(_np.cbrt, "log10")
logaddexp = _like(_np.hypot, "logaddexp")
pow = _like(_np.hypot, "pow")
sigmoid = _like(_np.cbrt, "sigmoid")
silu = _like(_np.cbrt, "silu")
sin = _like(_np.cbrt, "sin")
sin_cos = _like(_np.modf, "sin_cos")
sinh = _like(_np.cbrt, "sinh")
softplus = _like(_np.cbrt, "softplus")
tanh = _like(_np.cbrt, "tanh")

__all__ = [
    "cos",
    "cosh",
    "erf",
    "erfc",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "gaussian",
    "gelu",
    "gelu_tanh",
    "log",
    "log1p",
    "log2",
    "log10",
    "logaddexp",
    "pow",
    "sigmoid",
    "silu",
    "sin",
    "sin_cos",
    "sinh",
    "softplus",
    "tanh",
]
