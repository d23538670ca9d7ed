"""Converts ordinary arguments without Pydantic, which Typer would import for it: a quarter of a short command's time.

Whatever is odd or wrong is still left to Typer. A test checks that both give the same values.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, get_args

import typer


def convert_plainly(command: Any) -> None:
    for parameter in command.get_params(typer.Context(command)):  # with --help
        if typers := getattr(parameter, "get_runtime_param", None):
            parameter.get_runtime_param = lambda typers=typers: _Converter(typers)
    for subcommand in getattr(command, "commands", {}).values():
        convert_plainly(subcommand)


@dataclass(frozen=True)
class _Converter:
    typers: Callable[[], Any]

    def coerce(self, value: Any, param: Any, ctx: typer.Context) -> Any:
        described = param.type_descriptor
        with suppress(ValueError, typer.BadParameter):
            if value is None:
                return () if described.is_list else None
            kind, parser = (
                (get_args(described.annotation) or [described.annotation])[0],
                described.parameter_info.parser,
            )
            if described.is_list:
                return [parser(each) if parser else _converted(each, kind) for each in value]
            return parser(value) if parser else _converted(value, kind)
        return self.typers().coerce(value, param=param, ctx=ctx)


def _converted(value: object, kind: type) -> object:
    """Raises `ValueError` for all that is not plain."""
    if kind is bool and isinstance(value, bool):
        return value
    if isinstance(value, str | Path) and (text := str(value)).isprintable():
        if kind is str or issubclass(kind, StrEnum):
            return kind(text)
        if kind is Path and (os.access(text, os.R_OK) or not os.path.lexists(text)):
            return Path(text)
    raise ValueError(value)
