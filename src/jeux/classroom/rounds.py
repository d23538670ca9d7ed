"""This module stores rounds in the class file, reads them back, and notes their verdicts, absences and scores.

A class round is printed for the whole class, with a sheet for each pupil. A card round only holds marked answers to the
cards.
"""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from jeux.classroom.class_file import class_property, now
from jeux.classroom.copies import (
    creatures_as_json,
    creatures_from_json,
    figure_as_json,
    figure_from_json,
    keep_riddle,
    kept_riddle,
    reason_as_json,
    reason_from_json,
)
from jeux.classroom.pupils import Needs, Pupil, pupil_ids
from jeux.core.french import same_name
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Judgement, Verdict
from jeux.riddles.bank import Creature, Riddle

MOST_RIDDLES = 10
MOST_BONUS = 2
ROUND_BATCH = "[A-Z][0-9][A-Z]{2}(?:-[0-9]+[A-Z]{0,2})?"
"""This pattern matches a class's batch, and the fresh ones that its later rounds take."""

_ITS_ANSWER = (
    "round = :round AND pupil = :pupil"
    " AND riddle IN (SELECT riddle FROM hands JOIN riddles ON id = riddle WHERE round = :round AND number = :number)"
)
_SAME_FILE = 1 / 2
"""A file that repeats this share of its pupils' answers is a round's file again, with some corrections."""


class ResultSource(StrEnum):
    """A source says where a verdict, an absence or a score came from."""

    FILE = "file"
    TEACHER = "teacher"
    GAME = "game"


class PrintedAs(NamedTuple):
    """A round was printed with these options, and is reprinted with them. Its paper is None if it is not known."""

    paper: str | None
    sides: str
    low_ink: bool


_AS_USUAL = PrintedAs(None, "long-edge", low_ink=False)


@dataclass(frozen=True)
class Hand:
    """A hand holds the riddles of one level in one round, in the order of the printed sheet."""

    riddles: tuple[Riddle, ...]
    bonus: tuple[Riddle, ...] = ()

    @property
    def all(self) -> tuple[Riddle, ...]:
        """Returns the riddles, then the bonus riddles."""
        return (*self.riddles, *self.bonus)

    def given(self, needs: Needs) -> "Hand":
        """Returns what a pupil with these needs gets. Fewer riddles means the first half, and no bonus."""
        return Hand(self.riddles[: ceil(len(self.riddles) / 2)]) if needs.fewer_riddles else self


@dataclass(frozen=True)
class Sheet:
    """A sheet is one pupil's part in a round. `pupil` has today's name, but that round's level, needs and absence.

    `answers` has the riddles that are marked, by number. `score` is the combat's.
    """

    pupil: Pupil
    hand: Hand
    table: int | None = None
    answers: Mapping[int, MarkedAnswer] = field(default_factory=dict)
    score: int | None = None

    @property
    def result(self) -> PupilResult:
        """Returns the verdicts as marking gives them, with the score and the tokens that they earn."""
        return PupilResult.on_sheet(self.pupil.name, self.hand.riddles, self.hand.bonus, self.answers)

    @property
    def is_marked(self) -> bool:
        """Returns whether every riddle has a verdict. A bonus riddle may be left without one."""
        return all(riddle.number in self.answers for riddle in self.hand.riddles)


@dataclass(frozen=True)
class ClassRound:
    """A class round is printed for the whole class. Its `sheets` are in the order in which they are printed.

    A riddle's number means the same riddle in every hand. Every table fights the same `creatures`, in that order.
    `games` has the number of the game of each table that plays on a screen.
    """

    number: int
    class_name: str
    batch: str
    printed: str
    hands: Mapping[int, Hand]
    sheets: tuple[Sheet, ...]
    creatures: tuple[Creature, ...]
    unproved: frozenset[int] = frozenset()
    games: Mapping[int, int] = field(default_factory=dict)
    printed_as: PrintedAs = _AS_USUAL

    @property
    def code(self) -> str:
        """Returns the code that tells this round from every other, in any class."""
        return f"{self.batch}/{self.number}"

    @property
    def riddles(self) -> dict[int, Riddle]:
        """Returns the riddles of every hand, by number."""
        return {riddle.number: riddle for hand in self.hands.values() for riddle in hand.all}

    @property
    def present(self) -> list[Sheet]:
        """Returns the sheets of the pupils who are not absent."""
        return [sheet for sheet in self.sheets if not sheet.pupil.absent]

    @property
    def tables(self) -> dict[int, list[Sheet]]:
        """Returns the sheets of those who are present, clockwise, by table from 1."""
        numbers = sorted({sheet.table for sheet in self.present if sheet.table})
        return {number: [sheet for sheet in self.present if sheet.table == number] for number in numbers}

    @property
    def reviews(self) -> list[tuple[Sheet, MarkedAnswer]]:
        """Returns the answers that the teacher has still to settle."""
        return [(sheet, answer) for sheet in self.present for answer in sheet.result.judged(Verdict.REVIEW)]

    @property
    def most_points(self) -> int:
        """Returns the score of a pupil who beats every creature."""
        return sum(creature.points for creature in self.creatures)

    @property
    def has_results(self) -> bool:
        """Returns whether a sheet has a verdict or a score, or a table has begun its game."""
        return bool(self.games) or any(sheet.answers or sheet.score is not None for sheet in self.sheets)

    def sheet_of(self, pupil: int) -> Sheet | None:
        """Returns the sheet of the pupil who has this id, or None if they were not in the class then."""
        return next((sheet for sheet in self.sheets if sheet.pupil.id == pupil), None)


def class_round_numbers(database: sqlite3.Connection) -> list[int]:
    """Returns the numbers of the class rounds that are not cancelled, in order."""
    query = "SELECT round FROM class_rounds JOIN rounds ON id = round WHERE cancelled IS NULL ORDER BY round"
    return [number for (number,) in database.execute(query)]


def cancelled_round_numbers(database: sqlite3.Connection) -> list[int]:
    query = "SELECT round FROM class_rounds JOIN rounds ON id = round WHERE cancelled IS NOT NULL ORDER BY round"
    return [number for (number,) in database.execute(query)]


def card_round_numbers(database: sqlite3.Connection) -> list[int]:
    """Returns the numbers of the card rounds that are not cancelled, in order."""
    query = (
        "SELECT id FROM rounds WHERE game IS NULL AND cancelled IS NULL AND id NOT IN (SELECT round FROM class_rounds)"
    )
    return sorted(number for (number,) in database.execute(query))


def next_round_number(database: sqlite3.Connection) -> int:
    """Returns a number that no round has had. A cancelled round's sheets may still lie about."""
    (last,) = database.execute("SELECT seq FROM sqlite_sequence WHERE name = 'rounds'").fetchone() or (0,)
    return int(last) + 1


def note_cancelled(database: sqlite3.Connection, number: int) -> None:
    """Takes a round of either kind out of the results. It stays in the file, so that it can be brought back."""
    database.execute("UPDATE rounds SET cancelled = ? WHERE id = ?", (now(), number))


def add_class_round(database: sqlite3.Connection, new: ClassRound) -> None:
    """Stores a new round, whose figures must be drawn already."""
    number = new.number
    database.execute("INSERT INTO rounds (id, held, batch) VALUES (?, ?, ?)", (number, new.printed, new.batch))
    database.execute(
        "INSERT INTO class_rounds (round, creatures, printed_as) VALUES (?, ?, ?)",
        (number, creatures_as_json(new.creatures), json.dumps(new.printed_as._asdict())),
    )
    kept = {each.number: keep_riddle(database, each) for each in new.riddles.values()}
    hands = [
        (number, level, rank, kept[r.number], r in hand.bonus, r.number not in new.unproved, figure_as_json(r))
        for level, hand in new.hands.items()
        for rank, r in enumerate(hand.all)
    ]
    database.executemany("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)", hands)
    for rank, sheet in enumerate(new.sheets):
        pupil = sheet.pupil
        row = (number, pupil.id, rank, pupil.level, json.dumps(asdict(pupil.needs)), sheet.table)
        database.execute(
            "INSERT INTO sheets (round, pupil, rank, level, needs, table_number) VALUES (?, ?, ?, ?, ?, ?)", row
        )
        dealt = [(number, pupil.id, kept[riddle.number]) for riddle in sheet.hand.all]
        database.executemany("INSERT INTO answers (round, pupil, riddle) VALUES (?, ?, ?)", dealt)
        if pupil.absent:
            note_absence(database, number, pupil.id, absent=True)


def stored_class_round(database: sqlite3.Connection, number: int) -> ClassRound:
    """Returns a class round with all that was noted in it."""
    key = (number,)
    printed, batch, creatures, printed_as = database.execute(
        "SELECT held, batch, creatures, printed_as FROM class_rounds JOIN rounds ON id = round WHERE round = ?", key
    ).fetchone()
    riddles: dict[int, Riddle] = {}
    parts: dict[int, tuple[list[Riddle], list[Riddle]]] = defaultdict(lambda: ([], []))
    unproved = set()
    for level, copy, bonus, proved, figure in database.execute(
        "SELECT level, riddle, bonus, proved, figure FROM hands WHERE round = ? ORDER BY level, rank", key
    ).fetchall():
        riddle = riddles[copy] = replace(kept_riddle(database, copy), figure=figure_from_json(figure))
        parts[level][bonus].append(riddle)
        unproved |= set() if proved else {riddle.number}
    hands = {level: Hand(tuple(main), tuple(bonus)) for level, (main, bonus) in parts.items()}
    return ClassRound(
        number=number,
        class_name=class_property(database, "name"),
        batch=batch,
        printed=printed,
        hands=hands,
        sheets=_sheets(database, number, hands, riddles),
        creatures=creatures_from_json(creatures),
        unproved=frozenset(unproved),
        games=dict(database.execute("SELECT table_number, game FROM table_games WHERE round = ?", key)),
        printed_as=PrintedAs(**json.loads(printed_as)),
    )


def note_answer(
    database: sqlite3.Connection,
    number: int,
    pupil: int,
    answer: MarkedAnswer,
    source: ResultSource = ResultSource.TEACHER,
) -> None:
    """Stores what a pupil wrote for one riddle of a class round, with its verdict."""
    database.execute(
        "UPDATE answers SET typed = :typed, verdict = :verdict, reason = :reason, source = :source"
        f" WHERE {_ITS_ANSWER}",
        {"round": number, "pupil": pupil, "number": answer.riddle.number, "source": source}
        | {"typed": answer.typed, "verdict": answer.verdict, "reason": reason_as_json(answer.judgement.reason)},
    )


def clear_verdict(database: sqlite3.Connection, number: int, pupil: int, riddle: int, source: ResultSource) -> None:
    """Takes a verdict back. If the teacher does so, what the pupil wrote stays, for the verdict that she gives next."""
    database.execute(
        "UPDATE answers SET verdict = NULL, reason = NULL, typed = iif(:source = 'teacher', typed, ''),"
        f" source = :source WHERE {_ITS_ANSWER}",
        {"round": number, "pupil": pupil, "number": riddle, "source": source},
    )


def typed_answer(database: sqlite3.Connection, number: int, pupil: int, riddle: int) -> str:
    """Returns what the pupil wrote, even if its verdict was cleared."""
    key = {"round": number, "pupil": pupil, "number": riddle}
    return str(database.execute(f"SELECT typed FROM answers WHERE {_ITS_ANSWER}", key).fetchone()[0])


def note_absence(
    database: sqlite3.Connection, number: int, pupil: int, *, absent: bool, source: ResultSource = ResultSource.TEACHER
) -> None:
    """Notes that a pupil is absent from a round, or is not. Whoever comes after all joins the smallest table.

    Verdicts stay, unread, so that a mistake loses nothing.
    """
    key = (number, pupil)
    change = "UPDATE sheets SET absent = ?, absence_source = ? WHERE round = ? AND pupil = ? AND absent != ?"
    if database.execute(change, (absent, source, *key, absent)).rowcount and not absent:
        seats = database.execute("SELECT table_number FROM sheets WHERE round = ? AND table_number ORDER BY 1", key[:1])
        sizes = Counter(table for (table,) in seats)
        database.execute(
            "UPDATE sheets SET table_number = ? WHERE round = ? AND pupil = ? AND table_number IS NULL",
            (min(sizes, key=sizes.__getitem__, default=1), *key),
        )


def note_score(
    database: sqlite3.Connection,
    number: int,
    pupil: int,
    score: int | None,
    source: ResultSource = ResultSource.TEACHER,
) -> None:
    """Notes a pupil's points in the combat. A score that does not change keeps its source."""
    database.execute(
        "UPDATE sheets SET score = ?, score_source = ? WHERE round = ? AND pupil = ? AND score IS NOT ?",
        (score, source, number, pupil, score),
    )


def add_card_round(database: sqlite3.Connection) -> int:
    """Adds a card round with no answers, and returns its number."""
    return database.execute("INSERT INTO rounds (held) VALUES (?)", (now(),)).lastrowid or 0


def round_of_sheets(database: sqlite3.Connection, pupils: Sequence[PupilResult]) -> int | None:
    """Returns the card round that these sheets gave before they were corrected or completed, so they count once."""
    new = _cells(pupils)
    names = {name for name, _, _ in new}
    for number in reversed(card_round_numbers(database)):
        old = {cell: typed for cell, typed in _cells(stored_results(database, number)).items() if cell[0] in names}
        filled = [new.get(cell) == typed for cell, typed in old.items() if typed]
        if old == new or (filled and old.keys() <= new.keys() and sum(filled) >= _SAME_FILE * len(filled)):
            return number
    return None


def store_results(
    database: sqlite3.Connection, round_id: int, pupils: Sequence[PupilResult], source: ResultSource
) -> None:
    """Stores these pupils' answers in a card round, in place of what it held for them."""
    batch = next((answer.riddle.batch for pupil in pupils for answer in pupil.answers), "")
    database.execute("UPDATE rounds SET batch = ? WHERE id = ?", (batch, round_id))
    for identity, pupil in zip(pupil_ids(database, (pupil.name for pupil in pupils)), pupils, strict=True):
        store_answers(database, round_id, identity, pupil.answers, source)


def store_answers(
    database: sqlite3.Connection,
    round_id: int,
    pupil: int,
    answers: Iterable[MarkedAnswer],
    source: ResultSource = ResultSource.GAME,
) -> None:
    """Replaces one pupil's answers in a card round or a game. A verdict that does not change keeps its source."""
    rows = {
        keep_riddle(database, each.riddle): (each.typed, each.verdict, reason_as_json(each.judgement.reason))
        for each in answers
    }
    stored = "SELECT riddle, typed, verdict, source FROM answers WHERE round = ? AND pupil = ?"
    sources = {row[:3]: row[3] for row in database.execute(stored, (round_id, pupil))}
    database.execute("DELETE FROM answers WHERE round = ? AND pupil = ?", (round_id, pupil))
    database.executemany(
        "INSERT INTO answers (round, pupil, riddle, typed, verdict, reason, source) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(round_id, pupil, riddle, *row, sources.get((riddle, *row[:2]), source)) for riddle, row in rows.items()],
    )


def stored_results(database: sqlite3.Connection, round_id: int) -> list[PupilResult]:
    """Returns each pupil's marked answers in a round of any kind."""
    rows = database.execute(
        "SELECT pupil, name, riddle, typed, verdict, reason FROM answers JOIN pupils ON pupils.id = pupil"
        " WHERE round = ? AND verdict IS NOT NULL ORDER BY answers.rowid",
        (round_id,),
    ).fetchall()
    riddles = {identity: kept_riddle(database, identity) for identity in {row[2] for row in rows}}
    answers = defaultdict(list)
    for pupil, name, riddle, typed, verdict, reason in rows:
        judgement = Judgement(Verdict(verdict), reason_from_json(reason))
        answers[pupil, name].append(MarkedAnswer(riddles[riddle], typed, judgement))
    return [PupilResult(name, tuple(marked)) for (_, name), marked in answers.items()]


def _sheets(
    database: sqlite3.Connection, number: int, hands: dict[int, Hand], riddles: dict[int, Riddle]
) -> tuple[Sheet, ...]:
    key = (number,)
    answers: dict[int, dict[int, MarkedAnswer]] = defaultdict(dict)
    for pupil, copy, typed, verdict, reason in database.execute(
        "SELECT pupil, riddle, typed, verdict, reason FROM answers WHERE round = ? AND verdict IS NOT NULL", key
    ):
        judgement = Judgement(Verdict(verdict), reason_from_json(reason))
        answers[pupil][riddles[copy].number] = MarkedAnswer(riddles[copy], typed, judgement)
    absent = {pupil for (pupil,) in database.execute("SELECT pupil FROM absences WHERE round = ?", key)}
    sheets = []
    for identity, name, level, needs, table, score in database.execute(
        "SELECT id, name, sheets.level, needs, table_number, score FROM sheets JOIN pupils ON id = pupil"
        " WHERE round = ? ORDER BY rank",
        key,
    ):
        pupil = Pupil(identity, name, level, Needs.of(json.loads(needs)), identity in absent)
        sheets.append(Sheet(pupil, hands[level].given(pupil.needs), table, answers[identity], score))
    return tuple(sheets)


def _cells(pupils: Sequence[PupilResult]) -> dict[tuple[str, int, str], str]:
    return {(same_name(p.name), a.riddle.number, str(a.riddle.answer)): a.typed for p in pupils for a in p.answers}
