"""What keeps the server small all day. `tools/server_memory.py` measures the whole."""

import gc
from contextlib import closing

import pytest

from jeux.printing import typesetting
from jeux.printing.layout import lay_out
from jeux.web.app import create_app
from jeux.web.jobs import JobQueue
from jeux.web.server import listening


def page(words, **more):
    return typesetting.Layout(f'<body style="font: 9pt Text">{"Léa " * words}</body>', (), private=True, **more)


@pytest.mark.parametrize(
    ("layout", "in_the_server"),
    [(page(10), True), (page(5000), False), (page(10, name_letters=frozenset("李")), False)],
    ids=["small", "large", "system fonts"],
)
def test_only_small_layouts_are_done_in_the_servers_own_process(layout, in_the_server, monkeypatch):
    done_here, run = [], typesetting.typeset
    monkeypatch.setattr(typesetting, "run", lambda each: done_here.append(each) or run(each))
    with closing(JobQueue()) as workshop:
        (laid_out,) = workshop.start("job", {}, lambda _: lay_out([layout])).future.result()
    assert (bool(done_here), laid_out.pdf) == (in_the_server, run(layout).pdf)


def test_the_server_collects_the_garbage_that_a_command_would_leave():
    gc.set_threshold(500_000)
    with listening(create_app(None, ()), 0):
        gc.collect()
        for _ in range(100_000):
            cycle = []
            cycle.append(cycle)
        assert gc.collect() < 10_000
