# Lists the functions of a CUDA file as EMITTED(type, function, name).
s/^TRUEXP_INLINE (float|double) truexp_inline_(((fast|approx|bragg|llvm|vdt|swift|cruft)_)?(.*)_f(32|64))\(.*/EMITTED(\1, \5, \2)/p
