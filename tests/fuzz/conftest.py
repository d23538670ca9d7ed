import sys

import pytest
from fuzz.fuzzing import SECONDS

_MOST_MEMORY = 2 * 2**30


@pytest.fixture(autouse=True)
def _small_cache(cold_cache, monkeypatch):
    """Thousands of entries would slow each example down."""
    monkeypatch.setattr("jeux.core.cache.MAX_CACHE_BYTES", 2**19)


@pytest.fixture(autouse=True)
def _bounded_memory():
    """In a long run, an input that eats memory raises `MemoryError`."""
    if not SECONDS or sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_DATA, before)
