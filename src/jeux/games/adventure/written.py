"""The plain data in which a world is written: `schemas/adventure.schema.json` gives its shape."""

from collections.abc import Mapping
from typing import Any

from jeux.core.french import typeset

Written = Mapping[str, Any]

ALL = "all"


def listed(value: Any) -> list[Any]:
    """One value stands for a list of one."""
    return [] if value is None else value if isinstance(value, list) else [value]


def numbers(value: Any) -> tuple[int, ...]:
    return tuple(map(int, listed(value)))


def optional_number(value: str | int | None) -> int | None:
    return None if value is None else int(value)


def is_true(value: object) -> bool:
    return value in (True, "true")


def prose(data: Written, *keys: str) -> dict[str, Any]:
    """Those texts, typeset, and the picture."""
    return {"picture": data.get("picture", ""), **{key: typeset(data.get(key, "")) for key in keys}}
