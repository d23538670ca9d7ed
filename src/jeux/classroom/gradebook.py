"""This module reads from the class file what each pupil did in each round of any kind, for `progress` to count.

What must count for nothing is left out: cancelled rounds, riddles that were not dealt, and a sheet seen twice.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from jeux.classroom.class_file import ClassFile
from jeux.classroom.progress import DatedRound, GivenRiddle, Participation, PupilProgress, Tallies
from jeux.classroom.pupils import known_pupils, lines_in_the_list
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame, combat_scores
from jeux.core.french import fold
from jeux.core.strands import STRANDS
from jeux.games.round import Round
from jeux.marking.results import RowCell, dealt_on_sheet
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank_files import BUILTIN, bank_files, is_shipped
from jeux.riddles.catalogue import catalogue

_RoundAndPupil = tuple[int, int]


class _Answer(NamedTuple):
    """A pupil gave this answer. `copy` is the id of the riddle as drawn, the same wherever that riddle was used."""

    number: int
    level: int
    strand: str
    topics: tuple[str, ...]
    copy: int | None = None
    typed: str = ""
    verdict: Verdict | None = None

    @property
    def is_written(self) -> bool:
        return self.verdict is not Verdict.BLANK or bool(self.typed.strip())


@dataclass
class _Row:
    """A row holds one pupil's answers in one round. If it `is_from_a_worksheet`, some riddles may not be theirs."""

    answers: list[_Answer] = field(default_factory=list)
    bonus: set[int] = field(default_factory=set)
    unnamed: int = 0
    is_from_a_worksheet: bool = False
    level: int | None = None
    age: int | None = None
    absent: bool = False
    points: int | None = None


def read_gradebook(file: ClassFile) -> tuple[PupilProgress, ...]:
    """Returns the progress of those on the class list, and of all others who have answers."""
    parts = defaultdict(list)
    with file.decoding():
        with file.reading() as database:
            rounds = _rounds(database)
            rows = _rows(database, rounds)
            seats = database.execute(
                "SELECT game, kind, rank, rounds.id, seat, pupil FROM rounds JOIN seats USING (game)"
                " JOIN games ON games.id = game ORDER BY game, rank"
            ).fetchall()
            known = [each for each in known_pupils(database) if each.pupil.level]
            names = database.execute("SELECT id, name FROM pupils").fetchall()
        _add_what_games_know(file, seats, rows)
        _count_sheets_once(rounds, rows)
        _keep_what_was_dealt(rows)
        for part in _parts(rounds, rows):
            parts[part.pupil].append(part)
    listed, lines = {each.pupil.id: each.pupil for each in known}, lines_in_the_list(known)
    tallies = {pupil: Tallies(tuple(sorted(parts[pupil], key=lambda part: part.round))) for pupil, _ in names}
    return tuple(
        PupilProgress(pupil, name, listed.get(pupil), tallies[pupil], lines.get(pupil))
        for pupil, name in sorted(names, key=lambda row: (fold(row[1]), row[0]))
        if pupil in listed or parts[pupil]
    )


def _rounds(database: sqlite3.Connection) -> dict[int, DatedRound]:
    """Returns the rounds by id, without those that are cancelled."""
    rows = database.execute(
        "SELECT id, held, CASE WHEN id IN (SELECT round FROM class_rounds) THEN 'class'"
        " WHEN game IS NULL THEN 'sheets' ELSE 'game' END FROM rounds WHERE cancelled IS NULL"
        " ORDER BY julianday(held), game IS NOT NULL, abs(id)"
    )
    return {
        identity: DatedRound(date.fromisoformat(held[:10]), order, None if kind == "game" else identity, kind)
        for order, (identity, held, kind) in enumerate(rows)
    }


def _rows(database: sqlite3.Connection, rounds: Mapping[int, DatedRound]) -> dict[_RoundAndPupil, _Row]:
    riddles = _riddles(database)
    rows: dict[_RoundAndPupil, _Row] = {}
    points = _points(database)
    for held, pupil, copy, typed, verdict, is_bonus, level, age, absent in database.execute(
        "SELECT answers.round, answers.pupil, answers.riddle, typed, verdict, bonus, sheets.level, age, absent"
        " FROM answers LEFT JOIN sheets USING (round, pupil)"
    ):
        if held not in rounds:
            continue
        if (held, pupil) not in rows:
            is_from_a_worksheet = rounds[held].kind == "sheets"
            rows[held, pupil] = _Row(
                is_from_a_worksheet=is_from_a_worksheet,
                level=level,
                age=age,
                absent=bool(absent),
                points=points.get((held, pupil)),
            )
        answer = riddles[copy]._replace(typed=typed, verdict=Verdict(verdict) if verdict and not absent else None)
        rows[held, pupil].answers.append(answer)
        if is_bonus:
            rows[held, pupil].bonus.add(answer.number)
    return rows


def _riddles(database: sqlite3.Connection) -> dict[int, _Answer]:
    """Returns each copy as a riddle with no answer yet. The catalogue has the topics that earlier formats left out."""
    rows = database.execute("SELECT id, number, copy, topics FROM riddles")
    copies = [(copy, number, json.loads(written), tuple(json.loads(topics))) for copy, number, written, topics in rows]
    may_be_shipped = {copy for copy, _, riddle, topics in copies if riddle["family"] and not topics}
    shipped = catalogue(filter(is_shipped, bank_files(BUILTIN))) if may_be_shipped else []
    topics_of = {(each.number, each.level, each.strand): each.topics for each in shipped}
    found = {}
    for copy, number, riddle, topics in copies:
        looked_up = topics_of.get((number, riddle["level"], riddle["strand"]), ()) if copy in may_be_shipped else ()
        found[copy] = _Answer(number, riddle["level"], _strand(riddle["strand"]), topics or looked_up, copy)
    return found


def _points(database: sqlite3.Connection) -> dict[_RoundAndPupil, int]:
    """Returns the combats' points. At a table that has scores, a pupil who is present and has none has 0."""
    rows = database.execute(
        "SELECT round, pupil, coalesce(score, 0) FROM sheets WHERE score IS NOT NULL OR NOT absent"
        " AND (round, table_number) IN (SELECT round, table_number FROM sheets WHERE score IS NOT NULL AND NOT absent)"
    )
    return {(held, pupil): points for held, pupil, points in rows}


def _strand(name: str | None) -> str:
    return name if name in STRANDS else ""


def _add_what_games_know(
    file: ClassFile, seats: list[tuple[int, str, int, int, int, int]], rows: Mapping[_RoundAndPupil, _Row]
) -> None:
    """Adds each game's bonus cards, which only its moves tell, and a finished combat's points to its last round."""
    played: dict[int, list[Round]] = {}
    points: dict[int, list[int | None]] = {}
    for game, kind, rank, held, seat, pupil in seats:
        if (row := rows.get((held, pupil))) is None:
            continue
        if game not in played:
            played[game], points[game] = _replayed(file, game, kind)
        _add_hand(row, played[game][rank], seat)
        if points[game] and rank == len(played[game]) - 1:
            row.points = points[game][seat]


def _replayed(file: ClassFile, game: int, kind: str) -> tuple[list[Round], list[int | None]]:
    """Returns the game's rounds that have answers, and each seat's points if its combat is over."""
    if kind == SavedQuest.kind:
        return [each for each in SavedQuest(file, game).state.rounds if each.marks], []
    match = SavedTokenGame(file, game).state
    return [each for each in match.rounds if each.marks], combat_scores(match) if match.over and match.combat else []


def _add_hand(row: _Row, played: Round, seat: int) -> None:
    """Adds a seat's unmarked riddles and bonuses. A player who chose no cards was given those of a marked sheet."""
    row.answers += (
        _Answer(each.number, each.level, _strand(each.strand), each.topics) for each in played.unmarked(seat)
    )
    if chosen := len(played.wanted[seat]):
        row.bonus = {riddle.number for card in played.hands[seat][chosen:] for riddle in card.riddles}
    else:
        row.is_from_a_worksheet = True


def _count_sheets_once(rounds: Mapping[int, DatedRound], rows: dict[_RoundAndPupil, _Row]) -> None:
    """Keeps only the points of a game that began from a sheet that is stored too. A game has its sheet's bonuses."""
    sheets = defaultdict(list)
    for (held, pupil), row in rows.items():
        if rounds[held].kind != "game":
            sheets[pupil].append((rounds[held], row))
    for (held, pupil), row in list(rows.items()):
        if rounds[held].kind != "game" or not row.is_from_a_worksheet:
            continue
        written = {(answer.copy, answer.typed) for answer in row.answers if answer.is_written}
        copies = {answer.copy for answer in row.answers}
        for _, sheet in sorted(sheets[pupil], key=lambda each: each[0], reverse=True):
            if written and written <= {(answer.copy, answer.typed) for answer in sheet.answers if answer.verdict}:
                sheet.points = row.points if sheet.points is None else sheet.points
                del rows[held, pupil]
                break
            if sheet.bonus and copies <= {answer.copy for answer in sheet.answers}:
                row.bonus, row.is_from_a_worksheet = sheet.bonus, False


def _keep_what_was_dealt(rows: Mapping[_RoundAndPupil, _Row]) -> None:
    worksheets = defaultdict(list)
    for (held, _), row in rows.items():
        if row.is_from_a_worksheet:
            worksheets[held].append(row)
    for worksheet in worksheets.values():
        cells = [
            [RowCell(answer.number, answer.level, answer.is_written) for answer in row.answers] for row in worksheet
        ]
        for row, dealt in zip(worksheet, dealt_on_sheet(cells), strict=True):
            row.answers = [answer for answer in row.answers if answer.number in dealt.riddles]
            row.unnamed = dealt.unnamed


def _parts(rounds: Mapping[int, DatedRound], rows: Mapping[_RoundAndPupil, _Row]) -> Iterator[Participation]:
    for (held, pupil), row in rows.items():
        if main := [
            GivenRiddle(a.level, a.strand, a.verdict, a.topics) for a in row.answers if a.number not in row.bonus
        ]:
            yield Participation(
                rounds[held],
                pupil,
                (*main, *[GivenRiddle(main[0].level, None, Verdict.BLANK)] * row.unnamed),
                row.level,
                row.absent,
                row.points,
                bonus=sum(a.verdict is Verdict.RIGHT for a in row.answers if a.number in row.bonus),
                is_begun=any(riddle.verdict for riddle in main),
                sheet_age=row.age,
            )
