import os
from pathlib import Path

import pytest

from jeux.core.disk import write_together
from jeux.core.problems import InputError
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
