"""Correctly rounded exponentials as NumPy ufuncs, with the same bits on every machine.

`truexp.fast` and `truexp.approx` have quicker tiers, with proven bounds.
"""

from . import approx, fast
from ._rows import log_softmax, logsumexp, softmax
from ._truexp import __version__, backend
from ._truexp import ufuncs as _ufuncs

exp = _ufuncs["truexp.exp"]
exp2 = _ufuncs["truexp.exp2"]
exp10 = _ufuncs["truexp.exp10"]
expm1 = _ufuncs["truexp.expm1"]
sin = _ufuncs["truexp.sin"]
cos = _ufuncs["truexp.cos"]
sin_cos = _ufuncs["truexp.sin_cos"]
gaussian = _ufuncs["truexp.gaussian"]
sigmoid = _ufuncs["truexp.sigmoid"]

__all__ = [
    "__version__",
    "approx",
    "backend",
    "cos",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "fast",
    "gaussian",
    "log_softmax",
    "logsumexp",
    "sigmoid",
    "sin",
    "sin_cos",
    "softmax",
]

# Pickles store the module's name, so it is the public one.
for _function in (softmax, log_softmax, logsumexp, backend):
    _function.__module__ = __name__
