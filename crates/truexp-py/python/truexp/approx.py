"""The ufuncs of the approx tier. Generated from the list of functions: do not edit."""

from ._truexp import ufuncs as _ufuncs

cos = _ufuncs["approx.cos"]
exp = _ufuncs["approx.exp"]
exp2 = _ufuncs["approx.exp2"]
exp10 = _ufuncs["approx.exp10"]
expm1 = _ufuncs["approx.expm1"]
log = _ufuncs["approx.log"]
log1p = _ufuncs["approx.log1p"]
log2 = _ufuncs["approx.log2"]
log10 = _ufuncs["approx.log10"]
sin = _ufuncs["approx.sin"]
sin_cos = _ufuncs["approx.sin_cos"]
tanh = _ufuncs["approx.tanh"]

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
