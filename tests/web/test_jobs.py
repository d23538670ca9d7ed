"""What keeps the server small all day. `tools/server_memory.py` measures the whole."""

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


def test_only_the_latest_jobs_and_their_files_are_kept(queue):
    first = queue.start("0", {}, lambda _: None)
    for rank in range(1, 31):
        assert (queue.find("0"), first.folder.is_dir()) == (first, True)
        queue.start(str(rank), {}, lambda _: None).future.result()
    assert (queue.find("0"), first.folder.is_dir()) == (None, False)
