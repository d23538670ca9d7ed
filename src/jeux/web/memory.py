"""Keeps a server that runs all day from holding on to memory that it no longer uses."""

import ctypes
import gc
import platform

_OBJECTS_BETWEEN_COLLECTIONS = 2000  # as in Python 3.13
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_LARGE_BYTES = 128 * 1024


def spare_memory() -> None:
    """For before the threads start. A command can leave its garbage until it ends, but a server cannot.

    Left to itself, Linux's allocator gives each thread a heap of its own, as large as the largest PDF that it held.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 1)
        glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def give_memory_back() -> None:
    """Collects what a job left, and returns the room that it took to the system."""
    gc.collect()
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
