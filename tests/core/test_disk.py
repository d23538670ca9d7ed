import os
from pathlib import Path

import pytest

from jeux.core import cache
from jeux.core.disk import write_together
from jeux.core.folders import cache_folder, settings_folder
from jeux.core.problems import InputError
from jeux.core.settings import Settings, read_settings, save_settings
from support import write


def test_files_are_written_all_together_or_not_at_all():
    write("out/a.pdf", "old")
    Path("out/c.pdf").mkdir()
    with pytest.raises(InputError) as caught:
        write_together({Path(f"out/{name}.pdf"): b"new" for name in "abc"})
    assert Path(caught.value.problems[0].file).name == "c.pdf"
    assert Path("out/a.pdf").read_text() == "old"
    assert sorted(path.name for path in Path("out").iterdir()) == ["a.pdf", "c.pdf"]


@pytest.mark.parametrize(
    ("failure", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, ""), InputError)]
)
def test_an_interruption_or_a_full_disk_leaves_the_earlier_file(monkeypatch, failure, raised):
    def fail(_):
        raise failure

    path = write("out/a.pdf", "old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_together({path: b"new"})
    assert [file.read_text() for file in Path("out").iterdir()] == ["old"]


def test_a_damaged_cache_entry_is_never_served():
    cache.remember("k", b"content")
    assert cache.recall("k") == b"content"
    (entry,) = cache_folder().iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.recall("k") is None


def test_the_cache_forgets_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", 2500)
    for age, key in enumerate("ab"):
        cache.remember(key, bytes(1000))
        os.utime(cache_folder() / f"{key}.entry", (age, age))
    cache.recall("a")
    cache.remember("c", bytes(1000))
    assert [key for key in "abc" if cache.recall(key)] == ["a", "c"]


def test_a_cache_that_cannot_be_written_is_no_error():
    write(cache_folder(), "a file in its place")
    cache.remember("k", b"content")
    assert cache.recall("k") is None


def test_settings_of_format_1_open_and_keep_what_is_unknown():
    path = write(settings_folder() / "settings.json", '{"format": 1, "paper": "letter", "offset": [2, -1.5], "x": 1}')
    assert read_settings() == Settings("letter", (2, -1.5))
    save_settings(paper="a4")
    assert read_settings() == Settings("a4", (2, -1.5))
    assert '"x": 1' in path.read_text()


@pytest.mark.parametrize(
    "content",
    [
        *("{", "[]", '{"paper": "a3"}', '{"offset": [NaN, 0]}', '{"offset": ["a", 0]}'),
        *('{"batches": ["ß"]}', '{"batches": "NOV"}', '{"classes": "a.jeux"}'),
    ],
)
def test_damaged_settings_are_refused_and_left_alone(content):
    path = write(settings_folder() / "settings.json", content)
    with pytest.raises(InputError, match="damaged"):
        save_settings(paper="a4")
    assert path.read_text("utf-8") == content
