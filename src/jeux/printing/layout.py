"""Gets layouts done at the least cost: from the cache, or on several cores."""

import json
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache
from operator import attrgetter
from pathlib import Path
from threading import Condition

from jeux.core.files.cache import cache_key, recall, remember
from jeux.printing import engine, font_loading, fonts
from jeux.printing.assistant import Assistant, run_layout, standing_by
from jeux.printing.engine import Anchor, LaidOut, Layout
from jeux.printing.toolchain import toolchain

_MOST_PROCESSES = 4


class _Tray:
    """Layouts that wait for a process. The longest is taken first."""

    def __init__(self) -> None:
        self._waiting: list[Layout] = []
        self._is_open = True
        self._changed = Condition()

    def put(self, layout: Layout) -> None:
        with self._changed:
            self._waiting = sorted([*self._waiting, layout], key=attrgetter("work"))
            self._changed.notify()

    def take(self) -> Layout | None:
        """None once it is closed and empty."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or not self._is_open)
            return self._waiting.pop() if self._waiting else None

    def close(self, *, emptied: bool = False) -> None:
        with self._changed:
            self._is_open, self._waiting = False, [] if emptied else self._waiting
            self._changed.notify_all()


class _Ledger:
    """The layouts asked for, and the results so far."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self.asked: list[Layout] = []
        self.done: dict[Layout, LaidOut] = {}
        self._on_done = on_done

    def needs_work(self, layout: Layout) -> bool:
        """Not if it was asked for already, or is in the cache."""
        self.asked.append(layout)
        if self.asked.count(layout) > 1:
            return False
        if stored := recall(_key(layout)):
            self.done[layout] = _unpack(stored)
            self._on_done()
        return not stored

    def finish(self, layout: Layout, result: LaidOut) -> None:
        self.done[layout] = result
        if not (layout.private or layout.name_letters or result.undrawn or result.wrong_fonts):
            remember(_key(layout), _pack(result))
        self._on_done()


def lay_out(layouts: Iterable[Layout], on_done: Callable[[], None] = lambda: None) -> list[LaidOut]:
    """The other cores begin as the layouts come, so a generator may do slow work between them. This one joins last."""

    def keep_busy(assistant: Assistant) -> None:
        while (layout := tray.take()) and (result := assistant.lay_out(layout)):
            ledger.finish(layout, result)

    tray, ledger, ready, missing = _Tray(), _Ledger(on_done), standing_by.get(), 0
    with ThreadPoolExecutor() as pool, ExitStack() as called:
        called.callback(tray.close, emptied=True)
        helped = [pool.submit(keep_busy, ready)] if ready else []
        for missing, layout in enumerate(filter(ledger.needs_work, layouts), 1):
            tray.put(layout)
            if len(helped) + 1 < min(missing, os.cpu_count() or 1, _MOST_PROCESSES):
                helped.append(pool.submit(keep_busy, called.enter_context(closing(Assistant()))))
        tray.close()
        if missing:
            engine.load_weasyprint()  # even if the assistants take all, since more work may follow
        for layout in iter(tray.take, None):
            ledger.finish(layout, run_layout(layout))
        for assistance in helped:
            assistance.result()
    for layout in (each for each in ledger.asked if each not in ledger.done):  # an assistant failed
        ledger.finish(layout, engine.run(layout))
    return [ledger.done[layout] for layout in ledger.asked]


def _key(layout: Layout) -> str:
    return cache_key(_tools(), str(layout.only_measured), layout.html, *layout.art)


@cache
def _tools() -> str:
    sources = (__file__, engine.__file__, font_loading.__file__, fonts.__file__)
    return cache_key(toolchain(), *(Path(file).read_bytes() for file in sources))


def _pack(result: LaidOut) -> bytes:
    return json.dumps([result.pieces, result.anchors]).encode() + b"\n" + result.pdf


def _unpack(stored: bytes) -> LaidOut:
    head, pdf = stored.split(b"\n", 1)
    pieces, anchors = json.loads(head)
    return LaidOut(pdf, pieces, {name: Anchor(*anchor) for name, anchor in anchors.items()})
