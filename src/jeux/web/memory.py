"""The server runs all day, so it gives the memory that it has freed back to the system.

Linux's C library does not on its own. It has a heap for each thread, and each heap stays as large as it has ever been.
"""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8  # from malloc.h


def share_one_heap() -> None:
    """Lets each thread reuse what the others have freed. Only a command may ask it, before it starts any thread."""
    if library := _glibc():
        library.mallopt(_M_ARENA_MAX, 1)


def give_back_memory() -> None:
    """Frees what a job has left, which is a few large objects: too few for Python to notice."""
    gc.collect()
    if library := _glibc():
        library.malloc_trim(ctypes.c_size_t(0))


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc" else None
