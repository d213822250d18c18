"""float32 ufuncs within a relative 1e-6, plus one least subnormal."""

from ._truexp import ufuncs as _ufuncs

exp = _ufuncs["truexp.approx.exp"]
exp2 = _ufuncs["truexp.approx.exp2"]
exp10 = _ufuncs["truexp.approx.exp10"]
expm1 = _ufuncs["truexp.approx.expm1"]
sin = _ufuncs["truexp.approx.sin"]
cos = _ufuncs["truexp.approx.cos"]
sin_cos = _ufuncs["truexp.approx.sin_cos"]
