"""Types for our ufuncs. NumPy's own classes for those are private, and change between releases."""

from typing import TypeVar, cast

from ._truexp import ufuncs

_Ufunc = TypeVar("_Ufunc")


def like(_model: _Ufunc, name: str) -> _Ufunc:
    """Our ufunc of that name, which a type checker takes for one of NumPy's with such operands."""
    return cast(_Ufunc, ufuncs[name])
