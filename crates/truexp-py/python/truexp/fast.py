"""Ufuncs with an error under 1 ulp."""

from ._truexp import ufuncs as _ufuncs

exp = _ufuncs["truexp.fast.exp"]
exp2 = _ufuncs["truexp.fast.exp2"]
exp10 = _ufuncs["truexp.fast.exp10"]
expm1 = _ufuncs["truexp.fast.expm1"]
sin = _ufuncs["truexp.fast.sin"]
cos = _ufuncs["truexp.fast.cos"]
sin_cos = _ufuncs["truexp.fast.sin_cos"]
