"""A set of files, stopped at every step of its writing."""

import errno
import os
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from mishaps.stored import files_in, strays

from jeux.core.disk import NOTICE, write_together
from jeux.core.folders import scratch_folder
from jeux.core.problems import InputError
from support import write

NEW = {Path("out", name): b"new" for name in ("cards.pdf", "key.pdf", "rules.pdf")}
OLD = dict.fromkeys(list(NEW)[:2], b"old")
STOPPED = """
import os, sys
import filelock  # which makes and removes a file as it loads
from pathlib import Path
from jeux.core.disk import write_together
left = iter(range(int(sys.argv[1]), -99, -1))
sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and not next(left) and os._exit(9))
write_together({Path("out", name): b"new" for name in ("cards.pdf", "key.pdf", "rules.pdf")})
"""


@pytest.fixture(autouse=True)
def _an_earlier_set():
    write_together(OLD)


def failing(monkeypatch, error, *calls):
    """Those calls of `Path.replace`, counted from 0, raise that error."""
    replace, ranks = Path.replace, count()

    def refuse_or_replace(path, target):
        if next(ranks) in calls:
            raise error
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refuse_or_replace)


def sharing_violation():
    error = PermissionError(errno.EACCES, "The process cannot access the file")
    error.winerror = 32
    return error


@pytest.mark.parametrize("step", range(6))
def test_a_sudden_stop_leaves_one_whole_set_or_a_notice_and_the_next_run_tidies_up(step):
    assert subprocess.run([sys.executable, "-c", STOPPED, str(step)], check=False).returncode == 9
    found = files_in("out")
    assert found in (OLD, NEW) or b"cards.pdf\nkey.pdf\nrules.pdf\n" in found[Path("out", NOTICE)]
    assert {found[path] for path in OLD} <= {b"old", b"new"}
    assert strays()
    write_together(NEW)
    assert (files_in("out"), strays()) == (NEW, [])


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("error", [sharing_violation(), KeyboardInterrupt()], ids=["open", "Ctrl-C"])
def test_a_file_that_is_open_or_ctrl_c_puts_the_earlier_set_back(monkeypatch, error, step, has_links):
    def no_links(*_):
        raise OSError(errno.EPERM, "")

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    failing(monkeypatch, error, step)
    with pytest.raises((InputError, KeyboardInterrupt)) as caught:
        write_together(NEW)
    assert caught.type is KeyboardInterrupt or "Another program has it open. Close it" in str(caught.value)
    assert (files_in("out"), strays()) == (OLD, [])


def test_a_set_that_cannot_be_put_back_says_so_until_each_file_is_made_again(monkeypatch):
    failing(monkeypatch, OSError(errno.EIO, ""), 2, 3)
    with pytest.raises(InputError, match=r"(?s)does not answer.*some are old and some are new"):
        write_together(NEW)
    for left, path in zip([3, 2, 1], NEW, strict=True):
        assert Path("out", NOTICE).read_text("utf-8").count(".pdf") == left
        write_together({path: b"new"})
    assert files_in("out") == NEW


def test_a_teachers_own_file_is_not_taken_for_the_notice():
    own = write(Path("out", NOTICE), "Ne pas plier.")
    write_together(NEW)
    assert files_in("out") == NEW | {own: b"Ne pas plier."}


def test_a_scratch_folder_that_is_in_use_is_left_alone():
    with scratch_folder(Path("out")) as folder:
        draft = write(folder / "draft", "mine")
        write_together(NEW)
        assert subprocess.run([sys.executable, "-c", STOPPED, "98"], check=False).returncode == 0
        assert draft.exists()


def test_a_link_that_looks_like_a_scratch_folder_is_not_followed():
    write("elsewhere/files/a", "mine")
    with suppress(OSError):  # Windows may not allow it
        Path("out/.jeux.0.scratch").symlink_to(Path("elsewhere").absolute())
    write_together(NEW)
    assert list(files_in("elsewhere")) == [Path("elsewhere/files/a")]
