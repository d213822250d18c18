"""Correctly rounded exponentials as NumPy ufuncs, with the same bits on every machine.

`truexp.fast` and `truexp.approx` have quicker tiers, with proven bounds.
"""

from . import _exact, approx, fast
from ._exact import *
from ._rows import log_softmax, logsumexp, softmax
from ._truexp import __version__, backend

__all__ = ["__version__", "approx", "backend", "fast", "log_softmax", "logsumexp", "softmax"]
__all__ += _exact.__all__

# Pickles store the module's name, so it is the public one.
for _function in (softmax, log_softmax, logsumexp, backend):
    _function.__module__ = __name__
