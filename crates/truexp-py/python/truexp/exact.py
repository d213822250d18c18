"""The ufuncs of the exact tier. Generated from the list of functions: do not edit."""

from ._truexp import ufuncs as _ufuncs

cos = _ufuncs["cos"]
cosh = _ufuncs["cosh"]
exp = _ufuncs["exp"]
exp2 = _ufuncs["exp2"]
exp10 = _ufuncs["exp10"]
expm1 = _ufuncs["expm1"]
gaussian = _ufuncs["gaussian"]
log = _ufuncs["log"]
log1p = _ufuncs["log1p"]
log2 = _ufuncs["log2"]
log10 = _ufuncs["log10"]
pow = _ufuncs["pow"]
sigmoid = _ufuncs["sigmoid"]
sin = _ufuncs["sin"]
sin_cos = _ufuncs["sin_cos"]
sinh = _ufuncs["sinh"]
tanh = _ufuncs["tanh"]

__all__ = [
    "cos",
    "cosh",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "gaussian",
    "log",
    "log1p",
    "log2",
    "log10",
    "pow",
    "sigmoid",
    "sin",
    "sin_cos",
    "sinh",
    "tanh",
]
