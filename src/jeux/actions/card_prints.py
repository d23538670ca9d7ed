"""This module notes the teacher's riddles as they are printed on cards, so that a later edit changes no card's key.

A shipped riddle never changes, and needs no note. Each print that changes a card adds a file, and rewrites none.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from jeux.classroom.copies import riddle_as_json, riddle_from_json
from jeux.core.cache import hash_of
from jeux.core.disk import explained, write_together
from jeux.core.folders import data_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.riddles.bank import Riddle
from jeux.riddles.bank_files import own_bank_folder

_FORMAT = 1
_MOMENT = "%Y-%m-%d-%H%M%S-%f"


class PrintedSide(NamedTuple):
    """A card's side bore this `riddle`, less its figure. `question` is a hash of all that the pupil is asked there.

    `bank` is the file that it was written in, or is empty for the teacher's own bank.
    """

    riddle: Riddle
    question: str
    bank: str


class CardPrint(NamedTuple):
    """A print has the `sides` that were new or changed in it, by number."""

    made: datetime
    sides: Mapping[int, PrintedSide]


def printed_cards_folder() -> Path:
    """Returns the folder that notes her riddles as they were printed on cards."""
    return data_folder() / "printed-cards"


def printed_sides(riddles: Iterable[Riddle]) -> tuple[PrintedSide, ...]:
    """Returns what is to be noted of these riddles, which is nothing of the shipped ones."""
    hers = [riddle for riddle in riddles if not riddle.deck]
    banks = {file: _bank_of(file) for file in {riddle.source.file for riddle in hers}}
    return tuple(PrintedSide(_copy_of(r), _question(r), banks[r.source.file]) for r in hers)


def note_print(batch: str, sides: Sequence[PrintedSide]) -> None:
    """Notes those of a kit's sides that differ from their latest print in that batch."""
    earlier = card_prints(batch) if sides else []
    latest = {(number, side.bank): side for each in earlier for number, side in each.sides.items()}
    if changed := [side for side in sides if latest.get((side.riddle.number, side.bank)) != side]:
        noted = [s._asdict() | {"riddle": riddle_as_json(s.riddle), "topics": s.riddle.topics} for s in changed]
        name = ".".join(filter(None, (datetime.now(UTC).strftime(_MOMENT), batch, "json")))
        write_together({printed_cards_folder() / name: json.dumps({"format": _FORMAT, "sides": noted}).encode()})


def card_prints(batch: str) -> list[CardPrint]:
    """Returns the prints of a batch, or of the base cards, the oldest first. Raises `InputError` for a damaged note."""
    return [_read(path) for path in _notes() if path.stem.partition(".")[2] == batch]


def ever_printed() -> dict[int, Riddle]:
    """Returns the latest riddle that was printed under each number, in any batch."""
    return {number: side.riddle for path in _notes() for number, side in _read(path).sides.items()}


def as_printed(
    prints: Sequence[CardPrint], today: Mapping[int, Riddle], numbers: Collection[int], *, is_named: bool
) -> dict[int | None, dict[int, Riddle]]:
    """Returns those of these riddles that were printed, as they stood after each print, by its rank from 1.

    The likeliest comes first: the latest print of the bank in use or, if it has none, None for the riddles of `today`.
    Another bank's riddle of the same number may be meant too, unless a bank `is_named` and the other is still there.
    """
    banks = {file: _bank_of(file) for file in {today[n].source.file for n in numbers if n in today}}
    states: dict[int | None, dict[int, Riddle]] = {}
    own: dict[int, dict[int, Riddle]] = {}
    others: dict[int, dict[int, Riddle]] = {}
    latest = {(number, side.question): side for each in prints for number, side in each.sides.items()}
    for rank, each in enumerate(prints, 1):
        for number in each.sides.keys() & numbers:
            side, now = each.sides[number], today.get(number)
            riddle = _in_force(latest[number, side.question], now)
            if not now or side.bank == banks[now.source.file]:
                own.setdefault(rank, {})[number] = riddle
            elif not (is_named and Path(side.bank or own_bank_folder()).exists()):
                others.setdefault(rank, {})[number] = riddle
    standing = {number: riddle for riddles in reversed(own.values()) for number, riddle in riddles.items()}
    for rank in sorted({*own, *others}):
        standing = standing | own.get(rank, {})
        states[rank] = standing | others.get(rank, {})
    likeliest = max(own, default=None)
    return {likeliest: standing} | {rank: states[rank] for rank in reversed(states) if rank != likeliest}


def _in_force(side: PrintedSide, today: Riddle | None) -> Riddle:
    """Returns the riddle that a side's answers are marked against. A key that was corrected since is the true one."""
    if today and (side.question == _question(today) or str(side.riddle.answer) == str(today.answer)):
        return replace(today, reward=side.riddle.reward)
    return side.riddle


def _copy_of(riddle: Riddle) -> Riddle:
    return riddle_from_json(riddle_as_json(riddle), riddle.topics)


def _question(riddle: Riddle) -> str:
    return hash_of(ascii((riddle.title, riddle.text, riddle.answer.unit, riddle.answer.choices, riddle.figure)))


def _bank_of(file: str) -> str:
    path = Path(file).resolve()
    return "" if path.is_relative_to(own_bank_folder().resolve()) else str(path)


def _notes() -> list[Path]:
    return sorted(printed_cards_folder().glob("[0-9]*.json"))


def _read(path: Path) -> CardPrint:
    with explained(path):
        content = path.read_bytes()
    try:
        stored = json.loads(content)
        if stored["format"] != _FORMAT:
            raise ValueError(stored["format"])
        sides = [
            PrintedSide(riddle_from_json(each["riddle"], each["topics"]), str(each["question"]), str(each["bank"]))
            for each in stored["sides"]
        ]
        made = datetime.strptime(path.name.partition(".")[0], _MOMENT).replace(tzinfo=UTC).astimezone()
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        cause = msg("This note of printed cards is damaged, or comes from a newer release.")
        fix = msg("Restore it from a backup. Or delete it, and print again any card whose riddle you have edited.")
        raise InputError(Problem(cause, fix, str(path))) from error
    return CardPrint(made, {side.riddle.number: side for side in sides})
