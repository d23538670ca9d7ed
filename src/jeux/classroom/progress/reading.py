"""Reads what each pupil did in each round, and leaves out what must count for nothing."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date

from jeux.classroom.class_file import ClassFile
from jeux.classroom.games import TOKENS_KIND
from jeux.classroom.progress.model import DatedRound, Given, Part, PupilProgress, Record
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.token_games import SavedGame
from jeux.marking.hands import LARGEST_HAND
from jeux.marking.sheets.words import fold
from jeux.marking.verdicts import Verdict
from jeux.strands import STRANDS

_RoundAndPupil = tuple[int, int]


def read_pupils(file: ClassFile) -> tuple[PupilProgress, ...]:
    """Those on the class list, and all others who have answers."""
    parts = defaultdict(list)
    try:
        points = _points_in_games(file)
        with file.reading() as database:
            for part in _parts(database, points):
                parts[part.pupil].append(part)
            listed = {pupil.id: pupil for pupil in listed_pupils(database)}
            names = database.execute("SELECT id, name FROM pupils").fetchall()
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise file.damaged() from error
    return tuple(
        PupilProgress(pupil, name, listed.get(pupil), Record(tuple(sorted(parts[pupil], key=lambda part: part.round))))
        for pupil, name in sorted(names, key=lambda row: (fold(row[1]), row[0]))
        if pupil in listed or parts[pupil]
    )


def _parts(database: sqlite3.Connection, points: Mapping[_RoundAndPupil, int]) -> Iterator[Part]:
    rounds = _rounds(database)
    absences = set(database.execute("SELECT round, pupil FROM absences"))
    sheets = {row[:2]: row[2:] for row in database.execute("SELECT round, pupil, level, score FROM sheets")}
    for key, marks in _marks(database, absences).items():
        held, pupil = rounds[key[0]], key[1]
        if held.kind == "sheets" and len(marks) > LARGEST_HAND:
            marks = [mark for mark in marks if mark.verdict is not Verdict.BLANK]
        level, score = sheets.get(key, (None, points.get(key)))
        if marks:
            yield Part(held, pupil, tuple(marks), level, key in absences, score)


def _rounds(database: sqlite3.Connection) -> dict[int, DatedRound]:
    rows = database.execute(
        "SELECT id, held, CASE WHEN id IN (SELECT round FROM class_rounds) THEN 'class'"
        " WHEN game IS NULL THEN 'sheets' ELSE 'game' END FROM rounds"
    )
    return {number: DatedRound(date.fromisoformat(held[:10]), number, kind) for number, held, kind in rows}


def _marks(database: sqlite3.Connection, absences: set[_RoundAndPupil]) -> dict[_RoundAndPupil, list[Given]]:
    """A bonus riddle without an answer was not reached. An absent pupil's verdicts are not read."""
    copies = {identity: json.loads(copy) for identity, copy in database.execute("SELECT id, copy FROM riddles")}
    marks = defaultdict(list)
    for number, pupil, riddle, stored, is_bonus in database.execute(
        "SELECT answers.round, answers.pupil, answers.riddle, verdict, bonus FROM answers"
        " LEFT JOIN sheets USING (round, pupil)"
        " LEFT JOIN hands ON (hands.round, hands.level, hands.riddle) = (answers.round, sheets.level, answers.riddle)"
    ):
        verdict = Verdict(stored) if stored and (number, pupil) not in absences else None
        if not (is_bonus and verdict in (None, Verdict.BLANK)):
            level, strand = copies[riddle]["level"], copies[riddle]["strand"]
            marks[number, pupil].append(Given(level, strand if strand in STRANDS else "", verdict))
    return marks


def _points_in_games(file: ClassFile) -> dict[_RoundAndPupil, int]:
    """A finished game's points go with its last round of riddles."""
    with file.reading() as database:
        seats = database.execute(
            "SELECT game, seat, pupil, max(rounds.id) FROM seats JOIN rounds USING (game)"
            " WHERE game IN (SELECT id FROM games WHERE kind = ?) GROUP BY game, seat, pupil",
            (TOKENS_KIND,),
        ).fetchall()
    matches = {game: SavedGame(file, game).state for game in {row[0] for row in seats}}
    points = {}
    for game, seat, pupil, number in seats:
        match = matches[game]
        if match.over and match.combat and (name := match.setup.seats[seat].name) in match.combat.points:
            points[number, pupil] = match.combat.points[name]
    return points
