import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from jeux.core import cache
from jeux.core.cache import recall, remember
from jeux.core.folders import cache_folder
from support import ROOT, write

pytestmark = pytest.mark.usefixtures("cold_cache")

LARGE = random.Random(1).randbytes(400_000)


def test_a_value_comes_back_under_its_own_name_until_the_folder_is_deleted():
    remember("a", {"key": 12})
    assert (recall("a"), recall("b")) == ({"key": 12}, None)
    shutil.rmtree(cache_folder())
    assert recall("a") is None


def test_a_program_whose_source_has_changed_recalls_nothing():
    def recalled():
        script = "from jeux.core.cache import *; print(recall('a'), end=''); remember('a', 1)"
        return subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": "src"}, text=True
        )

    shutil.copytree(ROOT / "src/jeux/core", "src/jeux/core")
    shutil.copytree(ROOT / "schemas", "schemas")
    write("src/jeux/__init__.py", "")
    assert (recalled(), recalled()) == ("None", "1")
    Path("src/jeux/__init__.py").write_text("# another release")
    assert recalled() == "None"


@pytest.mark.parametrize("files", ["*.val", "cache.db"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[: len(whole) // 3],
        lambda whole: whole[:200] + bytes(9000) + whole[9200:],
        lambda _: b"?" * 999,
    ],
    ids=["cut short", "zeros inside", "replaced"],
)
def test_what_is_damaged_is_forgotten_and_can_be_remembered_again(files, damage):
    remember("a", LARGE)
    (file,) = cache_folder().rglob(files)
    file.write_bytes(damage(file.read_bytes()))
    assert recall("a") is None
    remember("a", LARGE)
    assert recall("a") == LARGE


def test_a_cache_that_cannot_be_written_only_forgets():
    write(cache_folder(), "a file in its place")
    remember("a", 1)
    assert recall("a") is None


def test_a_full_cache_drops_what_was_used_least_recently(monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", 3 * len(LARGE))
    for name in "ab":
        remember(name, LARGE)
    recall("a")
    remember("c", LARGE)
    assert [name for name in "abc" if recall(name)] == ["a", "c"]


def test_a_value_that_is_too_large_for_the_cache_drives_no_other_out(monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", len(LARGE) // 2)
    remember("small", 1)
    remember("large", LARGE)
    assert (recall("small"), recall("large")) == (1, None)


@pytest.mark.parametrize(("spare", "kept"), [(0, None), (100, 1)])
def test_the_cache_leaves_the_last_of_a_disk(spare, kept, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=cache.SPARE_DISK_BYTES + spare))
    remember("a", 1)
    assert recall("a") == kept
