"""This module stores class rounds, reads them back, and notes their verdicts, absences and scores.

A class round is printed for the whole class, with a sheet for each pupil. `card_rounds` keeps the other kind.
"""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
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
from jeux.classroom.hands import Group, Hand
from jeux.classroom.pupils import Needs, Pupil
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Judgement, Verdict
from jeux.riddles.bank import Creature, Riddle

MOST_RIDDLES = 10
MOST_BONUS = 2
ROUND_BATCH = "[A-Z][0-9][A-Z]{2}(?:-[0-9]+[A-Z]{0,2})?"
"""This pattern matches a class's batch, and the fresh ones that its later rounds take."""

_ITS_ANSWER = "round = :round AND pupil = :pupil AND (SELECT number FROM riddles WHERE id = riddle) = :number"


class ResultSource(StrEnum):
    """A source says where a verdict, an absence or a score came from."""

    FILE = "file"
    TEACHER = "teacher"
    GAME = "game"
    SCAN = "scan"


class PrintedAs(NamedTuple):
    """A round was printed with these options, and is reprinted with them. Its paper is None if it is not known."""

    paper: str | None
    sides: str
    low_ink: bool


_AS_USUAL = PrintedAs(None, "long-edge", low_ink=False)


@dataclass(frozen=True)
class Sheet:
    """A sheet is one pupil's part in a round. `pupil` has today's name, but that round's settings and absence.

    `hand` is what is printed on it, which may be a short form. `answers` has the riddles that are marked, by number.
    `score` is the combat's. An unnamed sheet is `in_doubt` until the teacher says which variant it was, and until then
    takes no verdict.
    """

    pupil: Pupil
    hand: Hand
    table: int | None = None
    answers: Mapping[int, MarkedAnswer] = field(default_factory=dict)
    score: int | None = None
    in_doubt: bool = False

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

    `hands` are by their number. A riddle may have other numbers or another reward in another hand, so whatever marks
    or pays takes it from the pupil's sheet. Every table fights the same `creatures`, in that order. `games` has the
    number of the game of each table that plays on a screen.

    An `unnamed` round is printed as masters for a copier. One whose batch is another class's is `filed_under` its own.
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
    unnamed: bool = False
    filed_under: str = ""

    @property
    def code(self) -> str:
        """Returns the code that tells this round from every other, in any class."""
        return f"{self.filed_under or self.batch}/{self.number}"

    @property
    def riddles(self) -> dict[int, Riddle]:
        """Returns the riddles of every hand, by number, as the first hand that has each one has it."""
        riddles: dict[int, Riddle] = {}
        for hand in self.hands.values():
            riddles |= {riddle.number: riddle for riddle in hand.all if riddle.number not in riddles}
        return riddles

    @property
    def class_batch(self) -> str:
        """Returns the batch of its own class, with which the codes of its variants begin."""
        return (self.filed_under or self.batch).partition("-")[0]

    @property
    def variants(self) -> int:
        """Returns how many hands each group has."""
        return max(1, *(hand.variant for hand in self.hands.values()))

    @property
    def in_doubt(self) -> list[Sheet]:
        """Returns the sheets of the pupils who are present, and whose variant is not known yet."""
        return [sheet for sheet in self.present if sheet.in_doubt]

    @property
    def batches(self) -> tuple[str, ...]:
        """Returns the codes that its sheets bear, its own first."""
        return tuple(dict.fromkeys([self.batch, *(hand.batch for hand in self.hands.values())]))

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

    def variants_of(self, hand: Hand) -> list[Hand]:
        """Returns the whole hands of this one's group, itself among them."""
        return [each for each in self.hands.values() if each.group == hand.group]

    def sheets_with(self, hand: Hand) -> list[Sheet]:
        """Returns the sheets that bear this hand or its short form. One whose variant is in doubt is not among them."""
        return [sheet for sheet in self.sheets if sheet.hand.number == hand.number and not sheet.in_doubt]

    def points_of(self, sheet: Sheet) -> int | None:
        """Returns a pupil's points in the combat. At a table that has scores, one who is present and has none has 0."""
        seated = self.tables.get(sheet.table or 0, [])
        has_played = not sheet.pupil.absent and any(each.score is not None for each in seated)
        return 0 if sheet.score is None and has_played else sheet.score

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


def next_round_number(database: sqlite3.Connection) -> int:
    """Returns a number that no round has had. A cancelled round's sheets may still lie about."""
    (last,) = database.execute("SELECT seq FROM sqlite_sequence WHERE name = 'rounds'").fetchone() or (0,)
    return int(last) + 1


def riddles_given(database: sqlite3.Connection) -> set[int]:
    """Returns the numbers of the riddles that the class has had, in rounds of any kind that are not cancelled."""
    query = (
        "SELECT DISTINCT number FROM answers JOIN riddles ON riddles.id = riddle JOIN rounds ON rounds.id = round"
        " WHERE cancelled IS NULL"
    )
    return {number for (number,) in database.execute(query)}


def round_with_hand(database: sqlite3.Connection, hand: Hand) -> int | None:
    """Returns the number of a round that is not cancelled and has these very riddles, in this batch, or else None."""
    found = defaultdict(set)
    for *key, riddle in database.execute(
        "SELECT hands.round, hand, riddles.number FROM hands JOIN rounds ON rounds.id = hands.round"
        " JOIN hand_riddles ON (hand_riddles.round, hand) = (hands.round, hands.number)"
        " JOIN riddles ON riddles.id = riddle WHERE cancelled IS NULL AND hands.batch = ?",
        (hand.batch,),
    ):
        found[tuple(key)].add(riddle)
    return next((key[0] for key, riddles in found.items() if riddles == {each.number for each in hand.all}), None)


def delete_round(database: sqlite3.Connection, number: int) -> None:
    """Takes back a round that was just stored, and whose files could not be written after all."""
    database.execute("DELETE FROM rounds WHERE id = ?", (number,))


def note_cancelled(database: sqlite3.Connection, number: int) -> None:
    """Takes a round of either kind out of the results. It stays in the file, so that it can be brought back."""
    database.execute("UPDATE rounds SET cancelled = ? WHERE id = ?", (now(), number))


def add_class_round(database: sqlite3.Connection, new: ClassRound) -> None:
    """Stores a new round, whose figures must be drawn already."""
    number = new.number
    database.execute("INSERT INTO rounds (id, held, batch) VALUES (?, ?, ?)", (number, new.printed, new.batch))
    database.execute(
        "INSERT INTO class_rounds (round, creatures, printed_as, unnamed, filed_under) VALUES (?, ?, ?, ?, ?)",
        (number, creatures_as_json(new.creatures), json.dumps(new.printed_as._asdict()), new.unnamed, new.filed_under),
    )
    for hand in new.hands.values():
        add_hand(database, number, hand, new.unproved)
    for sheet in new.sheets:
        add_sheet(database, number, sheet)


def add_hand(database: sqlite3.Connection, number: int, hand: Hand, unproved: Collection[int]) -> None:
    """Stores one more hand in a round. Its figures must be drawn already."""
    key, short = (number, hand.number), {riddle.number: keep_riddle(database, riddle) for riddle in hand.short}
    database.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?)", (*key, *hand.group, hand.variant, hand.batch))
    for rank, riddle in enumerate(hand.all):
        facts = rank >= len(hand.riddles), riddle.number not in unproved, figure_as_json(riddle)
        row = (*key, rank, keep_riddle(database, riddle), *facts, short.get(riddle.number))
        database.execute("INSERT INTO hand_riddles VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def add_sheet(database: sqlite3.Connection, number: int, sheet: Sheet) -> None:
    """Stores one more sheet in a round, at the end of the pile."""
    pupil = sheet.pupil
    database.execute(
        "INSERT INTO sheets (round, pupil, rank, level, age, needs, table_number)"
        " SELECT :round, :pupil, ifnull(max(rank) + 1, 0), :level, :age, :needs, :table FROM sheets"
        " WHERE round = :round",
        {"round": number, "pupil": pupil.id, "level": pupil.level, "age": pupil.age, "table": sheet.table}
        | {"needs": json.dumps(asdict(pupil.needs))},
    )
    note_hand(database, number, pupil.id, sheet.hand, in_doubt=sheet.in_doubt)
    if pupil.absent:
        note_absence(database, number, pupil.id, absent=True)


def note_hand(database: sqlite3.Connection, number: int, pupil: int, hand: Hand, *, in_doubt: bool = False) -> None:
    """Notes that a pupil's sheet bears these riddles, with no answer yet, in place of any others."""
    key = (number, pupil)
    change = "UPDATE sheets SET hand = ?, in_doubt = ? WHERE round = ? AND pupil = ?"
    database.execute(change, (hand.number, in_doubt, *key))
    for table in ("answers", "file_rows", "readings"):
        database.execute(f"DELETE FROM {table} WHERE round = ? AND pupil = ?", key)
    dealt = [(*key, keep_riddle(database, riddle), rank >= len(hand.riddles)) for rank, riddle in enumerate(hand.all)]
    database.executemany("INSERT INTO answers (round, pupil, riddle, bonus) VALUES (?, ?, ?, ?)", dealt)


def lift_doubt(database: sqlite3.Connection, number: int, pupil: int) -> None:
    """Notes that an unnamed sheet is known to be of the variant that it has."""
    database.execute("UPDATE sheets SET in_doubt = 0 WHERE round = ? AND pupil = ?", (number, pupil))


def stored_class_round(database: sqlite3.Connection, number: int) -> ClassRound:
    """Returns a class round with all that was noted in it."""
    key = (number,)
    printed, batch, creatures, printed_as, unnamed, filed_under = database.execute(
        "SELECT held, batch, creatures, printed_as, unnamed, filed_under FROM class_rounds JOIN rounds ON id = round"
        " WHERE round = ?",
        key,
    ).fetchone()
    hands, riddles = _hands(database, number)
    unproved = database.execute("SELECT riddle FROM hand_riddles WHERE round = ? AND NOT proved", key)
    return ClassRound(
        number=number,
        class_name=class_property(database, "name"),
        batch=batch,
        printed=printed,
        hands=hands,
        unproved=frozenset(riddles[copy].number for (copy,) in unproved),
        sheets=_sheets(database, number, hands),
        creatures=creatures_from_json(creatures),
        games=dict(database.execute("SELECT table_number, game FROM table_games WHERE round = ?", key)),
        printed_as=PrintedAs(**json.loads(printed_as)),
        unnamed=bool(unnamed),
        filed_under=filed_under,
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


def clear_verdict(
    database: sqlite3.Connection, number: int, pupil: int, riddle: int, source: ResultSource | None
) -> None:
    """Takes a verdict back. If the teacher does so, what the pupil wrote stays, for the verdict that she gives next."""
    database.execute(
        "UPDATE answers SET verdict = NULL, reason = NULL, typed = iif(:source = 'teacher', typed, ''),"
        f" source = :source WHERE {_ITS_ANSWER}",
        {"round": number, "pupil": pupil, "number": riddle, "source": source},
    )


def answer_sources(database: sqlite3.Connection, number: int, pupil: int) -> dict[int, ResultSource | None]:
    """Returns where each of a pupil's verdicts came from, by riddle. An earlier format kept no source."""
    query = "SELECT number, source FROM answers JOIN riddles ON id = riddle WHERE round = ? AND pupil = ?"
    return dict(database.execute(query, (number, pupil)))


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


def _hands(database: sqlite3.Connection, number: int) -> tuple[dict[int, Hand], dict[int, Riddle]]:
    """Returns a round's hands, from the youngest group, and their riddles by the id of their copy."""
    riddles: dict[int, Riddle] = {}
    parts: dict[int, tuple[list[Riddle], list[Riddle], list[Riddle]]] = defaultdict(lambda: ([], [], []))
    for hand, copy, bonus, figure, short in database.execute(
        "SELECT hand, riddle, bonus, figure, short FROM hand_riddles WHERE round = ? ORDER BY hand, rank", (number,)
    ).fetchall():
        for part, identity in ((bonus, copy), (2, short)) if short else ((bonus, copy),):
            if identity not in riddles:
                riddles[identity] = replace(kept_riddle(database, identity), figure=figure_from_json(figure))
            parts[hand][part].append(riddles[identity])
    hands = {}
    for hand, level, age, variant, batch in database.execute(
        "SELECT number, level, age, variant, batch FROM hands WHERE round = ? ORDER BY level, age, variant", (number,)
    ):
        main, extra, fewer = map(tuple, parts[hand])
        hands[hand] = Hand(main, extra, fewer, Group(level, age), hand, variant, batch)
    return hands, riddles


def _sheets(database: sqlite3.Connection, number: int, hands: Mapping[int, Hand]) -> tuple[Sheet, ...]:
    key = (number,)
    marked: dict[int, dict[int, tuple[str, Judgement, bool]]] = defaultdict(dict)
    scanned = set(database.execute("SELECT pupil, riddle FROM readings WHERE round = ?", key))
    for pupil, riddle, typed, verdict, reason in database.execute(
        "SELECT pupil, number, typed, verdict, reason FROM answers JOIN riddles ON id = riddle"
        " WHERE round = ? AND verdict IS NOT NULL",
        key,
    ):
        is_in_picture = verdict == Verdict.REVIEW and not typed and (pupil, riddle) in scanned
        marked[pupil][riddle] = typed, Judgement(Verdict(verdict), reason_from_json(reason)), is_in_picture
    sheets = []
    for identity, name, level, age, needs, absent, hand, in_doubt, table, score in database.execute(
        "SELECT id, name, sheets.level, age, needs, absent, hand, in_doubt, table_number, score FROM sheets"
        " JOIN pupils ON id = pupil WHERE round = ? ORDER BY rank",
        key,
    ):
        pupil = Pupil(identity, name, level, Needs.of(json.loads(needs)), bool(absent), age)
        given, own = hands[hand].given(pupil.needs), marked[identity]
        answers = {each.number: MarkedAnswer(each, *own[each.number]) for each in given.all if each.number in own}
        sheets.append(Sheet(pupil, given, table, answers, score, bool(in_doubt)))
    return tuple(sheets)
