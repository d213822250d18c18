"""Our loops inside NumPy's own ufuncs."""

import threading

import numpy as np

from ._truexp import addresses, replace_loop

# NumPy's name for each function, and ours. A later import could wrap those in `np`, so they are taken now.
_NAMES = [
    "exp",
    "exp2",
    "expm1",
    "log",
    "log2",
    "log10",
    "log1p",
    "sin",
    "cos",
    "sinh",
    "cosh",
    "tanh",
    "logaddexp",
]
_OURS: dict[np.ufunc, str] = {getattr(np, name): name for name in _NAMES}
_OURS |= {np.power: "pow", np.float_power: "pow"}

_lock = threading.Lock()
# The address of each loop of NumPy's that ours has replaced.
_originals: dict[tuple[np.ufunc, int], int] = {}


class Patch:
    """What `patch_numpy` returns. A `with` block over it leaves NumPy as it was before that call."""

    def __init__(self, was_patched: bool) -> None:
        self._was_patched = was_patched

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        if not self._was_patched:
            unpatch_numpy()


def patch_numpy() -> Patch:
    """Makes `np.exp`, `np.log`, `x ** y` and the others give truexp's bits, in the whole process."""
    with _lock:
        if _originals:
            return Patch(was_patched=True)
        for (name, letter), (address, _) in addresses().items():
            number = np.dtype(letter).num
            for ufunc, ours in _OURS.items():
                if ours == name and f"{letter * ufunc.nin}->{letter}" in ufunc.types:
                    _originals[ufunc, number] = replace_loop(ufunc, number, address)
    return Patch(was_patched=False)


def unpatch_numpy() -> None:
    """Gives NumPy its own loops back."""
    with _lock:
        while _originals:
            (ufunc, number), address = _originals.popitem()
            replace_loop(ufunc, number, address)
