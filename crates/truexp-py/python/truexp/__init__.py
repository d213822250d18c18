"""Correctly rounded exp, log, pow and their kin as NumPy ufuncs, with the same bits on every machine.

`truexp.fast` and `truexp.approx` have quicker tiers, with proven bounds.
"""

from . import approx, exact, fast
from ._patch import patch_numpy, unpatch_numpy
from ._rows import log_softmax, logsumexp, softmax
from ._truexp import __version__, backend, get_num_threads, set_num_threads
from .exact import *

__all__ = ["__version__", "approx", "backend", "exact", "fast"]
__all__ += ["log_softmax", "logsumexp", "softmax"]
__all__ += ["get_num_threads", "patch_numpy", "set_num_threads", "unpatch_numpy"]
__all__ += exact.__all__

# Pickles store the module's name, so it is the public one.
for _name in __all__:
    if callable(_function := globals()[_name]):
        _function.__module__ = __name__
