"""Gets layouts done at the least cost: from the cache, or on several cores."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache
from importlib.metadata import version
from pathlib import Path

from jeux.files.cache import cache_key, recall, remember
from jeux.printing import engine, fonts
from jeux.printing.assistant import Assistant, standing_by
from jeux.printing.engine import Anchor, LaidOut, Layout

_MOST_PROCESSES = 4
_SHAPES_THE_PAGES = ("weasyprint", "uharfbuzz", "fontpkg-lexend", "fontpkg-cinzel", "fontpkg-source-sans-3")


def lay_out(layouts: Sequence[Layout], on_done: Callable[[], None] = lambda: None) -> list[LaidOut]:
    done: dict[Layout, LaidOut] = {}

    def finish(layout: Layout, result: LaidOut) -> None:
        done[layout] = result
        if not layout.private:
            remember(_key(layout), _pack(result))
        on_done()

    for layout in layouts:
        if stored := recall(_key(layout)):
            done[layout] = _unpack(stored)
            on_done()
    own, *others = _shares([layout for layout in dict.fromkeys(layouts) if layout not in done])
    ready = standing_by.get()
    if ready and own and not others and "weasyprint" not in sys.modules:
        own, others = [], [own]  # meanwhile, this process loads it for what comes next
    with ThreadPoolExecutor() as pool, ExitStack() as called:
        assistants = [ready] if ready else []
        assistants += [called.enter_context(closing(Assistant())) for _ in others[len(assistants) :]]
        helped = [pool.submit(assistant.lay_out, share) for assistant, share in zip(assistants, others, strict=False)]
        if others:
            engine.load_weasyprint()
        for layout in own:
            finish(layout, engine.run(layout))
        for share, results in zip(others, helped, strict=True):
            for layout, result in zip(share, results.result() or map(engine.run, share), strict=True):
                finish(layout, result)
    return [done[layout] for layout in layouts]


def _shares(layouts: list[Layout]) -> list[list[Layout]]:
    """One list for each process, of about equal work."""
    shares: list[list[Layout]] = [[] for _ in range(max(1, min(len(layouts), os.cpu_count() or 1, _MOST_PROCESSES)))]
    for layout in sorted(layouts, key=_work, reverse=True):
        min(shares, key=lambda share: sum(map(_work, share))).append(layout)
    return shares


def _work(layout: Layout) -> int:
    return 10 * len(layout.html) + sum(map(len, layout.art))


def _key(layout: Layout) -> str:
    return cache_key(_toolchain(), str(layout.only_measured), layout.html, *layout.art)


@cache
def _toolchain() -> str:
    code = [Path(file).read_bytes() for file in (__file__, engine.__file__, fonts.__file__)]
    return cache_key(*code, *map(version, _SHAPES_THE_PAGES))


def _pack(result: LaidOut) -> bytes:
    return json.dumps([result.pieces, result.anchors]).encode() + b"\n" + result.pdf


def _unpack(stored: bytes) -> LaidOut:
    head, pdf = stored.split(b"\n", 1)
    pieces, anchors = json.loads(head)
    return LaidOut(pdf, pieces, {name: Anchor(*anchor) for name, anchor in anchors.items()})
