"""The ufuncs of the exact tier. Generated from the list of functions: do not edit."""

from ._truexp import ufuncs as _ufuncs

cos = _ufuncs["cos"]
exp = _ufuncs["exp"]
exp2 = _ufuncs["exp2"]
exp10 = _ufuncs["exp10"]
expm1 = _ufuncs["expm1"]
gaussian = _ufuncs["gaussian"]
sigmoid = _ufuncs["sigmoid"]
sin = _ufuncs["sin"]
sin_cos = _ufuncs["sin_cos"]

__all__ = [
    "cos",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "gaussian",
    "sigmoid",
    "sin",
    "sin_cos",
]
