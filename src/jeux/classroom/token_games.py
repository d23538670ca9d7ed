"""A token game in the class file."""

import sqlite3
from collections.abc import Sequence
from functools import cache, partial

from jeux.classroom import games
from jeux.classroom.class_file import ClassFile
from jeux.classroom.copies import keep_riddle, kept_riddle
from jeux.classroom.saved import Saved, answers_by_round, keep_cards, kept_cards
from jeux.core.skills import Tokens
from jeux.games.journal import Journal
from jeux.games.tokens import match as rules
from jeux.games.tokens.combat import Foe
from jeux.games.tokens.match import Match, Move, Seat, Setup, read_move, write_move
from jeux.marking.results import MarkedAnswer

__all__ = ["SavedGame"]


_SETTINGS = ("target", "rounds", "seconds", "seed", "in_a_row")


class SavedGame(Saved[Match, Move]):
    @classmethod
    def begin(cls, file: ClassFile, setup: Setup, steps: Sequence[Sequence[Move]] = ()) -> "SavedGame":
        with file.writing() as database:
            number = add_token_game(database, setup, steps)
        return cls(file, number)

    def _opening(self, database: sqlite3.Connection, stored: games.StoredGame) -> Journal[Match, Move]:
        return Journal(rules.apply, (rules.start(_read_setup(database, stored.setup, stored.names)),))

    def _read_move(self, written: games.Plain) -> Move:
        return read_move(written)

    def _write_move(self, move: Move) -> games.Plain:
        return write_move(move)

    def _answers(self, game: Match) -> list[dict[int, list[MarkedAnswer]]]:
        return _new_answers(game)

    def _mirror(self, database: sqlite3.Connection, after: Match) -> None:
        super()._mirror(database, after)
        if after.over and not self.state.over:
            games.mirror_scores(database, self.number, _scores(after))
        elif self.state.over and not after.over:
            games.take_back_scores(database, self.number, _scores(self.state))


def add_token_game(database: sqlite3.Connection, setup: Setup, steps: Sequence[Sequence[Move]] = ()) -> int:
    number = games.add_game(
        database, games.TOKENS_KIND, _write_setup(database, setup), [seat.name for seat in setup.seats]
    )
    journal: Journal[Match, Move] = Journal(rules.apply, (rules.start(setup),))
    for step in steps:
        journal = journal.played(step)
    games.rewrite_steps(database, number, 0, 0, [list(map(write_move, step)) for step in steps])
    games.mirror_answers(database, number, _new_answers(journal.state))
    return number


def _new_answers(match: Match) -> list[dict[int, list[MarkedAnswer]]]:
    seats = match.setup.seats
    return [
        {seat: [] if seats[seat].is_counted else own for seat, own in each.items()} for each in answers_by_round(match)
    ]


def _scores(match: Match) -> list[int | None]:
    points = match.combat.points if match.combat and match.over else {}
    return [points.get(seat.name) for seat in match.setup.seats]


def _write_setup(database: sqlite3.Connection, setup: Setup) -> games.Plain:
    keep = partial(keep_riddle, database)
    return {
        "seats": [
            {"seniority": s.seniority, "levels": s.levels, "dealt": list(map(keep, s.dealt))}
            | ({} if s.tokens is None else {"tokens": s.tokens.held()})
            | ({"counted": True} if s.is_counted else {})
            for s in setup.seats
        ],
        "cards": keep_cards(database, setup.cards),
        "creatures": [{**foe._asdict(), "needs": foe.needs.held()} for foe in setup.creatures],
        **{key: getattr(setup, key) for key in _SETTINGS},
    }


def _read_setup(database: sqlite3.Connection, stored: games.Plain, names: list[str]) -> Setup:
    kept = cache(partial(kept_riddle, database))
    return Setup(
        seats=tuple(
            Seat(
                name,
                seat["seniority"],
                tuple(seat["levels"]),
                tuple(map(kept, seat["dealt"])),
                _tokens(seat),
                "counted" in seat,
            )
            for name, seat in zip(names, stored["seats"], strict=True)
        ),
        cards=kept_cards(database, stored["cards"]),
        creatures=tuple(Foe(**{**foe, "needs": Tokens.of(foe["needs"])}) for foe in stored["creatures"]),
        **{key: stored[key] for key in _SETTINGS if key in stored},
    )


def _tokens(seat: games.Plain) -> Tokens | None:
    return Tokens.of(seat["tokens"]) if "tokens" in seat else None
