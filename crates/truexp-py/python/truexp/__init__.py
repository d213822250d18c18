"""Correctly rounded exp, log, pow, sin and cos as NumPy ufuncs, with the same bits on every machine.

`truexp.fast` and `truexp.approx` have quicker tiers, with proven bounds.
"""

from . import approx, exact, fast
from ._rows import log_softmax, logsumexp, softmax
from ._truexp import __version__, backend
from .exact import *

__all__ = ["__version__", "approx", "backend", "exact", "fast"]
__all__ += ["log_softmax", "logsumexp", "softmax"]
__all__ += exact.__all__

# Pickles store the module's name, so it is the public one.
for _function in (softmax, log_softmax, logsumexp, backend):
    _function.__module__ = __name__
