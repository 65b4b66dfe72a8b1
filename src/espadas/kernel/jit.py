"""Numba's compiler, with a cache that cannot go stale.

Numba checks only the file that a function stands in, not those it calls into. So the cache
folder is named after all of the kernel's source, and lives outside a possibly read-only install.
"""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_CACHE = user_cache_path("espadas") / f"kernel-{sha256(_SOURCE).hexdigest()[:12]}"


def jit(function: F) -> F:
    """For functions that only the kernel calls: they are cached as part of their callers."""
    return cast(
        F, numba.njit(function, error_model="numpy", forceinline=True, no_cpython_wrapper=True)
    )


def entry(function: F) -> F:
    """For functions that Python calls."""
    compiled = numba.njit(function, error_model="numpy", nogil=True)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE)
    try:
        compiled.enable_caching()
    except RuntimeError:
        pass  # Nowhere is writable: compile on every start.
    finally:
        numba.config.CACHE_DIR = usual
    return cast(F, compiled)
