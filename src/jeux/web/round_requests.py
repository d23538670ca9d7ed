"""This module carries the teacher's request for the next round from page to page.

An address or a form holds the whole request, so a reload keeps it. Each class's latest one is also kept in memory, for
an address that has none. A request names the round that it comes `after`, and lapses when another is printed.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from flask import abort, current_app, request
from werkzeug.datastructures import MultiDict

from jeux.actions.classes.composing import RoundRequest
from jeux.classroom.choosing import Choice
from jeux.classroom.hands import Group
from jeux.core.problems import FaultError
from jeux.core.strands import STRANDS
from jeux.riddles.topics import topic_key
from jeux.web.context import current_path

_MOST_PASSED_OVER = 200
_NUMBERS = re.compile(r"(?:[0-9]{1,9}(?:\.[0-9]{1,9}){0,999})?")
_GROUP = re.compile("([1-4])-([0-9]{1,2})")


def asked_request(after: int) -> RoundRequest:
    """Returns the address's request for the round after this one, or else the one remembered, or the default."""
    is_named = "after" in request.args or "topic" in request.args
    if is_named and request.args.get("after", after, type=int) == after:
        return read_request(request.args)
    return _remembered().get(current_path(), {}).get(after, RoundRequest())


def remember_request(asked: RoundRequest, after: int) -> None:
    """Keeps this request for the class. It is there again if the round that it gave is cancelled."""
    _remembered().setdefault(current_path(), {})[after] = asked


def forget_requests() -> None:
    """Forgets what was asked for this class."""
    _remembered().pop(current_path(), None)


def read_request(fields: MultiDict[str, str]) -> RoundRequest:
    """Reads what `request_fields` wrote."""
    topic, strand, count = fields.get("topic", "")[:100], fields.get("strand", ""), _numbers(fields.get("count", ""))
    if strand and strand not in STRANDS:
        abort(400)
    with suppress(FaultError):  # composing says what is wrong with it
        topic = topic and topic_key(topic)
    return RoundRequest(
        topics=(topic,) if topic else (),
        count=count[0] if count else None,
        without=_numbers(fields.get("without", "")),
        strands=(strand,) if strand else (),
        lists=read_lists(fields.getlist("list")),
    )


def request_fields(asked: RoundRequest, after: int) -> MultiDict[str, str]:
    """Returns the fields that hold a request, but for those that are empty."""
    fields = [
        ("after", str(after)),
        *(("topic", topic) for topic in asked.topics),
        *(("strand", strand) for strand in asked.strands),
        ("count", str(asked.count or "")),
        ("without", _joined(asked.without[-_MOST_PASSED_OVER:])),
        *(("list", written_list(group, choice)) for group, choice in asked.lists.items()),
    ]
    return MultiDict([(name, value) for name, value in fields if value])


def written_list(group: Group, choice: Choice) -> str:
    """Returns a group, its riddles and its bonuses as one word, such as `1-9_101.102_140`."""
    return "_".join((group_code(group), *map(_joined, choice)))


def read_lists(words: Iterable[str]) -> dict[Group, Choice]:
    """Reads the words of `written_list`."""
    lists = {}
    for parts in (word.split("_") for word in words):
        group, riddles, bonus = parts if len(parts) == 3 else abort(400)
        lists[read_group(group)] = Choice(_numbers(riddles), _numbers(bonus))
    return lists


def group_code(group: Group) -> str:
    """Returns a group's level and age, which is 0 if it is unknown."""
    return f"{group.level}-{group.age or 0}"


def read_group(code: str) -> Group:
    """Reads what `group_code` wrote."""
    level, age = map(int, (_GROUP.fullmatch(code) or abort(400)).groups())
    return Group(level, age or None)


def _joined(numbers: Iterable[int]) -> str:
    return ".".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(each) for each in text.split(".") if each) if _NUMBERS.fullmatch(text) else abort(400)


def _remembered() -> dict[Path, dict[int, RoundRequest]]:
    found: dict[Path, dict[int, RoundRequest]] = current_app.extensions.setdefault("round_requests", {})
    return found
