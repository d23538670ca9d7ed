"""The other core, with WeasyPrint loaded, to lay out pages."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import TYPE_CHECKING

from jeux.core.other_core import OtherCore, has_other_core

if TYPE_CHECKING:  # the engine is imported where it is used, so as not to delay an early call
    from jeux.printing.engine import LaidOut, Layout

_SMALL_WORK = 400_000  # a few card sides


class Assistant(OtherCore):
    def __init__(self) -> None:
        super().__init__(warm_up=_load_weasyprint)

    def lay_out(self, layout: "Layout") -> "LaidOut | None":
        return self.attempt(partial(_run, layout))


standing_by: ContextVar[Assistant | None] = ContextVar("standing_by", default=None)


@contextmanager
def assistant_called_early() -> Iterator[None]:
    """For work that is sure to end in a layout: WeasyPrint is loaded on the other core in the meantime."""
    if not has_other_core():
        yield
        return
    with closing(Assistant()) as assistant:
        earlier = standing_by.set(assistant)
        try:
            yield
        finally:
            standing_by.reset(earlier)


_stand_in: ContextVar[Callable[[], Assistant] | None] = ContextVar("stand_in", default=None)


@contextmanager
def large_layouts_elsewhere() -> Iterator[None]:
    """For a process that lives all day: the memory of a large layout only goes back to the system with its process."""
    with ExitStack() as held:
        earlier = _stand_in.set(cache(lambda: held.enter_context(closing(Assistant()))))
        held.callback(_stand_in.reset, earlier)
        yield


def run_layout(layout: "Layout") -> "LaidOut":
    """In this process, unless it spares its memory. A system font counts as large: one for Chinese takes 40 MiB."""
    stand_in = _stand_in.get()
    if stand_in and (layout.name_letters or layout.work > _SMALL_WORK):
        return stand_in().lay_out(layout) or _run(layout)
    return _run(layout)


def _load_weasyprint() -> None:
    from jeux.printing import engine

    engine.load_weasyprint()


def _run(layout: "Layout") -> "LaidOut":
    from jeux.printing import engine

    return engine.run(layout)
