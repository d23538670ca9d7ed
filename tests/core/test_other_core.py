import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from jeux.actions.check import check_bank
from jeux.core.other_core import OtherCore
from support import write


@pytest.fixture
def other_core():
    with closing(OtherCore()) as other_core:
        yield other_core


def test_one_other_process_does_all_the_tasks(other_core):
    here, there = other_core.meanwhile(os.getpid, os.getpid)
    assert here == os.getpid() != there == other_core.attempt(os.getpid)


def test_a_task_that_fails_there_is_done_here_with_its_own_error(other_core):
    with pytest.raises(ValueError, match="sept"):
        other_core.meanwhile(tuple, partial(int, "sept"))
    assert other_core.attempt(os.getpid) is None
    assert other_core.meanwhile(os.getpid, os.getpid) == (os.getpid(), os.getpid())


def test_it_stops_in_mid_task_when_its_caller_dies():
    """The other process is given the output as its standard error, so that ends only when both are gone."""
    script = """if True:
        import functools, os, subprocess, time
        from jeux.other_core import OtherCore
        subprocess.DEVNULL = os.dup(1)
        other_core = OtherCore()
        print(other_core.attempt(os.getpid), flush=True)
        other_core.meanwhile(functools.partial(os._exit, 0), functools.partial(time.sleep, 600))
    """
    env = {**os.environ, "TMPDIR": str(write("temporary/file", "").parent.resolve())}
    assert (
        subprocess.run([sys.executable, "-c", script], stdout=subprocess.PIPE, env=env, timeout=300)
        .stdout.strip()
        .isdigit()
    )


def test_the_shipped_bank_is_judged_alike_on_two_cores_with_no_cache_and_on_one(monkeypatch):
    monkeypatch.setenv("JEUX_HOME", str(write("a-file", "").resolve() / "home"))
    found = []
    for cores in (1, 2):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        checked = check_bank()
        found.append((list(checked.statuses.items()), checked.problems, checked.warnings, list(checked.quests)))
    assert found[0] == found[1]
    assert len(checked.statuses) == len(checked.bank.riddles) == 192
