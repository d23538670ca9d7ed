"""The other core, with WeasyPrint loaded, to lay out pages."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING

from jeux.other_core import OtherCore, has_other_core

if TYPE_CHECKING:  # the engine is imported where it is used, so as not to delay an early call
    from jeux.printing.engine import LaidOut, Layout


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


def _load_weasyprint() -> None:
    from jeux.printing import engine

    engine.load_weasyprint()


def _run(layout: "Layout") -> "LaidOut":
    from jeux.printing import engine

    return engine.run(layout)
