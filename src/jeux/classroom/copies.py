"""The class file keeps its own copies of riddles, figures, creatures and messages, as JSON.

A round or a game keeps a copy of what it used, so that editing the bank changes no result and no reprint.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from jeux.core.keys import Answer, AnswerItem, Kind
from jeux.core.messages import Argument, Message
from jeux.core.skills import Tokens
from jeux.figures.figure import Picture
from jeux.figures.illustration import Illustration
from jeux.riddles.bank import Creature, Riddle, Source

_TEXTS = ("text", "title", "picture", "hint", "explanation", "strand", "family")
_OF_A_CREATURE = ("number", "name", "points", "picture", "habitat", "legend")


def keep_riddle(database: sqlite3.Connection, riddle: Riddle) -> int:
    """Stores a riddle without its figure and proof. Returns the id of the copy, which identical riddles share.

    Its topics, difficulty and ages are no part of what makes two riddles identical, and the latest are kept.
    """
    copy = riddle_as_json(riddle)
    database.execute(
        "INSERT INTO riddles (number, copy, topics, difficulty, ages) VALUES (?, ?, ?, ?, ?) ON CONFLICT (copy)"
        " DO UPDATE SET topics = excluded.topics, difficulty = excluded.difficulty, ages = excluded.ages",
        (riddle.number, copy, json.dumps(riddle.topics), riddle.difficulty, json.dumps(riddle.ages)),
    )
    return int(database.execute("SELECT id FROM riddles WHERE copy = ?", (copy,)).fetchone()[0])


def kept_riddle(database: sqlite3.Connection, identity: int) -> Riddle:
    """Returns the riddle that `keep_riddle` stored under this id."""
    query = "SELECT difficulty, copy, topics, ages FROM riddles WHERE id = ?"
    difficulty, copy, topics, ages = database.execute(query, (identity,)).fetchone()
    return riddle_from_json(copy, json.loads(topics), difficulty, json.loads(ages))


def riddle_as_json(riddle: Riddle) -> str:
    """Returns a riddle's texts, key and reward."""
    answer = riddle.answer
    items = [
        ["word" if isinstance(item.value, str) else "number", str(item.value), item.written] for item in answer.items
    ]
    return json.dumps(
        {
            "level": riddle.level,
            "batch": riddle.batch,
            "number": riddle.number,
            "reward": riddle.reward.held(),
            "answer": {
                "kind": answer.kind,
                "items": items,
                "unit": answer.unit,
                "accept": answer.accept,
                "lowest_terms": answer.lowest_terms,
                "within": str(answer.within),
                "unit_of_one": answer.unit_of_one,
                **({"choices": answer.choices} if answer.kind is Kind.CHOICE else {}),
                **({"question": answer.question} if answer.kind is Kind.EXPRESSION else {}),
            },
            **{key: getattr(riddle, key) for key in _TEXTS},
        }
    )


def riddle_from_json(
    stored: str, topics: Sequence[str] = (), difficulty: int | None = None, ages: Sequence[int] | None = None
) -> Riddle:
    copy = json.loads(stored)
    key = copy["answer"]
    items = tuple(
        AnswerItem(value if sort == "word" else Fraction(value), written) for sort, value, written in key["items"]
    )
    choices = tuple(key["choices"]) if key["kind"] == Kind.CHOICE else ()
    return Riddle(
        number=copy["number"],
        level=copy["level"],
        answer=Answer(
            Kind(key["kind"]),
            items,
            key["unit"],
            tuple(key["accept"]),
            key["unit_of_one"],
            choices,
            lowest_terms=key["lowest_terms"],
            within=Fraction(key["within"]),
            question=key["question"] if key["kind"] == Kind.EXPRESSION else "",
        ),
        reward=Tokens.of(copy["reward"]),
        source=Source("", {}),
        batch=copy["batch"],
        topics=tuple(topics),
        difficulty=difficulty,
        ages=(ages[0], ages[1]) if ages else None,
        **{name: copy[name] for name in _TEXTS},
    )


def figure_as_json(riddle: Riddle) -> str | None:
    """Returns the riddle's figure, which must be drawn already, or None if it has none."""
    assert riddle.figure is None or isinstance(riddle.figure, Illustration)
    return json.dumps(asdict(riddle.figure)) if riddle.figure else None


def figure_from_json(stored: str | None) -> Illustration | None:
    if stored is None:
        return None
    copy = json.loads(stored)
    pictures = tuple(Picture(**picture) for picture in copy["pictures"])
    return Illustration(**{**copy, "texts": tuple(copy["texts"]), "pictures": pictures})


def creatures_as_json(creatures: Iterable[Creature]) -> str:
    return json.dumps([{key: getattr(c, key) for key in _OF_A_CREATURE} | {"needs": c.needs.held()} for c in creatures])


def creatures_from_json(stored: str) -> tuple[Creature, ...]:
    return tuple(
        Creature(**{**copy, "needs": Tokens.of(copy["needs"])}, source=Source("", {})) for copy in json.loads(stored)
    )


def reason_as_json(reason: Message) -> str:
    """Returns a message with its English template and its arguments, so that it can be shown in any language."""
    return json.dumps(_plain(reason))


def reason_from_json(stored: str) -> Message:
    return _message(json.loads(stored))


def _plain(argument: Argument) -> Any:
    if isinstance(argument, Message):
        arguments = {name: _plain(value) for name, value in argument.arguments.items()}
        return {"template": argument.template, "plural": argument.plural_template, "arguments": arguments}
    return list(map(_plain, argument)) if isinstance(argument, tuple) else argument


def _message(plain: dict[str, Any]) -> Message:
    return Message(plain["template"], {name: _argument(v) for name, v in plain["arguments"].items()}, plain["plural"])


def _argument(plain: Any) -> Argument:
    if isinstance(plain, dict):
        return _message(plain)
    return tuple(map(_argument, plain)) if isinstance(plain, list) else plain
