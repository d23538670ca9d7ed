"""Quicker stand-ins for a few of WeasyPrint's busiest inner functions. A test checks that the PDF is the same."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from importlib import import_module
from typing import Any

_Function = Callable[..., Any]


def _plain_numbers_first(point: _Function) -> _Function:
    """For each pair in a path, it runs a regular expression and an import, then looks for units."""

    def quick(svg: object, numbers: str, font_size: float) -> Any:
        try:
            x, y, *rest = numbers.split(" ", 2)
            return float(x), float(y), "".join(rest)
        except ValueError:
            return point(svg, numbers, font_size)

    return quick


def _no_margin_boxes(_: _Function) -> _Function:
    """It lays out sixteen for each page, even when all are empty. Our margins are written by `assembly`."""
    return lambda context, page, state: ()


_SPEEDUPS: list[tuple[str, str, Callable[[_Function], _Function]]] = [
    ("weasyprint.svg.path", "point", _plain_numbers_first),
    ("weasyprint.svg", "size", lru_cache(4096)),
    ("weasyprint.svg", "color", lru_cache(4096)),
    ("weasyprint.layout", "make_margin_boxes", _no_margin_boxes),
]


@contextmanager
def speedups() -> Iterator[None]:
    """WeasyPrint is left as it was, for a program that uses it too. A function that it no longer has is passed over."""
    with ExitStack() as taken:
        for name, function, quicker in _SPEEDUPS:
            module = import_module(name)
            if original := getattr(module, function, None):
                setattr(module, function, quicker(original))
                taken.callback(setattr, module, function, original)
        yield
