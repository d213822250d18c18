"""The ufuncs of the exact tier. Generated from the list of functions: do not edit."""

from ._truexp import ufuncs as _ufuncs

cos = _ufuncs["cos"]
cosh = _ufuncs["cosh"]
erf = _ufuncs["erf"]
erfc = _ufuncs["erfc"]
exp = _ufuncs["exp"]
exp2 = _ufuncs["exp2"]
exp10 = _ufuncs["exp10"]
expm1 = _ufuncs["expm1"]
gaussian = _ufuncs["gaussian"]
gelu = _ufuncs["gelu"]
gelu_tanh = _ufuncs["gelu_tanh"]
log = _ufuncs["log"]
log1p = _ufuncs["log1p"]
log2 = _ufuncs["log2"]
log10 = _ufuncs["log10"]
logaddexp = _ufuncs["logaddexp"]
pow = _ufuncs["pow"]
sigmoid = _ufuncs["sigmoid"]
silu = _ufuncs["silu"]
sin = _ufuncs["sin"]
sin_cos = _ufuncs["sin_cos"]
sinh = _ufuncs["sinh"]
softplus = _ufuncs["softplus"]
tanh = _ufuncs["tanh"]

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
