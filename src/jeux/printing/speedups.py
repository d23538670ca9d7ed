"""Quicker stand-ins for a few of WeasyPrint's busiest inner parts. A test checks that the PDF is the same."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType
from typing import Any

_Function = Callable[..., Any]

_FONT_CUTTERS = ("fontTools.subset", "fontTools.varLib.instancer")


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


def _once_for_each_text(parse: _Function) -> _Function:
    """Elements then share their computed style when their `style` attributes read the same."""
    parsed = cache(parse)
    return lambda source, *how, **named: (parsed if isinstance(source, str) else parse)(source, *how, **named)


class _Scanners(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser files its patterns under the wrong key, and so builds one anew for every word that it reads."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        return self.setdefault(key, re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(characters))}]+"))


_SPEEDUPS: list[tuple[str, str, Callable[[Any], object]]] = [
    ("tinyhtml5.inputstream", "characters_until_regex", lambda _: _Scanners()),
    ("tinycss2", "parse_blocks_contents", _once_for_each_text),
    ("weasyprint.layout", "make_margin_boxes", _no_margin_boxes),
    ("weasyprint.svg.path", "point", _plain_numbers_first),
    ("weasyprint.svg", "size", lru_cache(4096)),
    ("weasyprint.svg", "color", lru_cache(4096)),
    ("weasyprint.svg", "parse_url", lru_cache(4096)),
]


@contextmanager
def speedups() -> Iterator[None]:
    """WeasyPrint is left as it was, for a program that uses it too. A part that it no longer has is passed over."""
    with ExitStack() as taken:
        for name, part, quicker in _SPEEDUPS:
            module = import_module(name)
            if (original := getattr(module, part, None)) is not None:
                setattr(module, part, quicker(original))
                taken.callback(setattr, module, part, original)
        yield


class _ImportedWhenCalled(ModuleType):
    def __getattr__(self, function: str) -> _Function:
        if function.startswith("__"):
            raise AttributeError(function)
        return lambda *args, **named: getattr(import_module(self.__name__), function)(*args, **named)


@contextmanager
def font_cutters_put_off() -> Iterator[None]:
    """For WeasyPrint's import, of which they take a quarter. Our fonts come ready cut, so it seldom calls them."""
    with ExitStack() as taken:
        for name in (name for name in _FONT_CUTTERS if name not in sys.modules):
            sys.modules[name] = _ImportedWhenCalled(name)
            taken.callback(sys.modules.pop, name)
        yield
