"""What keeps the server small all day. `tools/server_memory.py` measures the whole."""

import platform
import subprocess
import sys
from contextlib import closing, nullcontext

import pytest

from jeux.core.workers import Workers
from jeux.printing.layout import lay_out
from jeux.printing.typesetting import Layout
from jeux.web.jobs import JobQueue


@pytest.fixture
def queue():
    with closing(JobQueue()) as queue:
        yield queue


@pytest.fixture
def pools(monkeypatch):
    """Lists the pools of workers that are asked for."""
    asked = []
    monkeypatch.setattr("jeux.printing.layout.worker_pool", lambda most: asked.append(most) or nullcontext(Workers()))
    return asked


def page(size=0):
    return Layout(f'<body style="font: 9pt Text">Léa{" " * size}</body>', (), private=True)


def test_a_job_has_one_pool_of_workers_for_all_its_layouts_and_none_if_it_has_no_layout(queue, pools):
    queue.start("no layout", {}, lambda _: None).future.result()
    assert pools == []
    queue.start("two layouts", {}, lambda _: (lay_out(page()), lay_out(page(1)))).future.result()
    assert len(pools) == 1


@pytest.mark.parametrize(("size", "started"), [(0, 0), (20_000, 1)])
def test_a_preview_is_laid_out_in_the_server_unless_it_is_large(queue, pools, size, started):
    assert (queue.do(lambda: lay_out(page(size))).pieces, len(pools)) == (1, started)


THREADS_TAKING_TURNS = """
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from jeux.web.memory import give_back_memory, share_one_heap

def mebibytes():
    return int(re.search(r"RssAnon:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) // 1024

share_one_heap()
before, threads = mebibytes(), [ThreadPoolExecutor(1) for _ in range(4)]
for thread, size in zip(threads, (30, 20, 20, 20)):  # after one such block, the library keeps the smaller ones
    thread.submit(lambda: len(b"x" * (size * 2**20))).result()
give_back_memory()
print(mebibytes() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only this C library keeps a heap for each thread.")
def test_what_the_threads_have_freed_goes_back_to_the_system():
    assert int(subprocess.check_output([sys.executable, "-c", THREADS_TAKING_TURNS])) < 10


def test_only_the_latest_jobs_and_their_files_are_kept(queue):
    first = queue.start("0", {}, lambda _: None)
    for rank in range(1, 31):
        assert (queue.find("0"), first.folder.is_dir()) == (first, True)
        queue.start(str(rank), {}, lambda _: None).future.result()
    assert (queue.find("0"), first.folder.is_dir()) == (None, False)
