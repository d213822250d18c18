"""The ufuncs of the fast tier. Generated from the list of functions: do not edit."""

from ._truexp import ufuncs as _ufuncs

cos = _ufuncs["fast.cos"]
erf = _ufuncs["fast.erf"]
erfc = _ufuncs["fast.erfc"]
exp = _ufuncs["fast.exp"]
exp2 = _ufuncs["fast.exp2"]
exp10 = _ufuncs["fast.exp10"]
expm1 = _ufuncs["fast.expm1"]
log = _ufuncs["fast.log"]
log1p = _ufuncs["fast.log1p"]
log2 = _ufuncs["fast.log2"]
log10 = _ufuncs["fast.log10"]
pow = _ufuncs["fast.pow"]
sin = _ufuncs["fast.sin"]
sin_cos = _ufuncs["fast.sin_cos"]
tanh = _ufuncs["fast.tanh"]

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
