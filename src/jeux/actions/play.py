"""Set up, find and write down token games."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from jeux.actions.banks import all_cards, true_keys
from jeux.actions.games import game_to_resume, numbers_of, refuse_namesakes
from jeux.actions.players import class_names
from jeux.classroom.class_file import ClassFile
from jeux.classroom.games import TOKENS_KIND, has_answered
from jeux.classroom.names import called
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.token_games import SavedGame
from jeux.core.disk import write_together
from jeux.core.french import same_name
from jeux.core.messages import msg
from jeux.core.problems import FaultError, InputError, Problem, suggest
from jeux.games.round import ROUND_SECONDS, Mark
from jeux.games.tokens.combat import Foe
from jeux.games.tokens.match import Seat, Setup, check_table
from jeux.games.tokens.record import record_of, write_record
from jeux.marking.results import PupilResult
from jeux.riddles.bank import Bank
from jeux.riddles.loading import LoadedBank

__all__ = ["Table", "begin_game", "past_games", "resume_game", "save_record"]


@dataclass(frozen=True)
class Table:
    """Who plays, clockwise, and how. `copies` is how many times each pile of cards was printed.

    In a class that has a list, `who` says of each unsure name which pupil it means, or that it is a guest's.
    """

    seats: tuple[Seat, ...]
    target: int | None = None
    rounds: int = 1
    copies: int = 1
    seconds: int = ROUND_SECONDS
    seed: int | None = None
    batch: str | None = None
    who: Mapping[str, str] = field(default_factory=dict)

    def check(self) -> None:
        try:
            check_table([seat.name for seat in self.seats], self.target)
        except FaultError as error:
            raise InputError(*(Problem(fault.cause, fault.fix) for fault in error.faults)) from None
        refuse_namesakes([seat.name for seat in self.seats])


def foes(bank: Bank) -> tuple[Foe, ...]:
    return tuple(Foe(each.number, each.name, each.points, each.needs) for each in bank.creatures)


def pile_sizes(bank: Bank, copies: int = 1) -> Counter[int]:
    return Counter({level: copies * len(bank.cards(level)) for level in bank.levels})


def begin_game(
    file: ClassFile, loaded: LoadedBank, table: Table, marked: Sequence[PupilResult] = (), *, are_a_rounds: bool = False
) -> SavedGame:
    """With `marked`, each player's answers are those, and the game begins at the combat.

    Answers that are a round's, or that the class has already, must not count twice: the game takes only their tokens.
    """
    table.check()
    bank, seed = loaded.bank, secrets.randbits(48) if table.seed is None else table.seed
    names = class_names(file, [seat.name for seat in table.seats], table.who)
    seats = tuple(replace(seat, name=name) for seat, name in zip(table.seats, names, strict=True))
    setup = Setup(seats, (), foes(bank), table.target, table.rounds, table.seconds, seed)
    if not marked:
        cards = all_cards(true_keys(loaded, table.batch))
        return SavedGame.begin(file, replace(setup, cards=cards * table.copies))
    results = results_of(table.seats, marked)
    counted = _counted(file, names, results)
    if are_a_rounds or (counted and all(counted.values())):
        seats = tuple(replace(seat, tokens=result.tokens) for seat, result in zip(seats, results, strict=True))
        return SavedGame.begin(file, replace(setup, seats=seats, rounds=1))
    seats = tuple(
        replace(seat, dealt=tuple(answer.riddle for answer in result.answers), is_counted=counted.get(seat.name, False))
        for seat, result in zip(seats, results, strict=True)
    )
    steps = [
        [Mark(seat, a.riddle.number, a.verdict, a.typed) for a in each.answers] for seat, each in enumerate(results)
    ]
    return SavedGame.begin(file, replace(setup, seats=seats, rounds=1), steps)


def _counted(file: ClassFile, names: Sequence[str], results: Sequence[PupilResult]) -> dict[str, bool]:
    """For each player who is on the class list, whether the class has their answers already."""
    with file.reading() as database:
        listed = {pupil.name: pupil.id for pupil in listed_pupils(database)}
        players = zip(names, results, strict=True)
        return {name: has_answered(database, listed[name], each.answers) for name, each in players if name in listed}


def named_as_on_sheet(seats: Sequence[Seat], marked: Sequence[PupilResult]) -> tuple[Seat, ...]:
    """A name that can mean only one of the sheet's, such as a first name, is written as the sheet does."""
    known = {rank: pupil.name for rank, pupil in enumerate(marked)}

    def named(seat: Seat) -> Seat:
        meant = [known[rank] for rank in called(seat.name, known)]
        return replace(seat, name=meant[0]) if len(meant) == 1 and same_name(meant[0]) != same_name(seat.name) else seat

    return tuple(map(named, seats))


def results_of(seats: Sequence[Seat], marked: Sequence[PupilResult]) -> list[PupilResult]:
    """The players' own, out of a sheet that may hold the whole class."""
    by_name = {same_name(pupil.name): pupil for pupil in marked}
    names = [pupil.name for pupil in marked]
    fix = msg("Write each player's name as the sheet does: {names}.", names=tuple(names[:30]))
    if missing := [seat.name for seat in seats if same_name(seat.name) not in by_name]:
        causes = {name: msg("The sheet has no answers from {name}.", name=name) for name in missing}
        raise InputError(*(Problem(cause, suggest(name, names, fix)) for name, cause in causes.items()))
    return [by_name[same_name(seat.name)] for seat in seats]


def past_games(file: ClassFile) -> list[SavedGame]:
    """The oldest first."""
    return [SavedGame(file, number) for number in numbers_of(file, TOKENS_KIND)]


def resume_game(file: ClassFile, number: int | None = None) -> SavedGame:
    """That game, or else the latest one that is not over."""
    if game := game_to_resume(SavedGame, file, TOKENS_KIND, number):
        return game
    cause = msg("There is no game {number}.", number=number) if number else msg("There is no unfinished game.")
    raise file.problem(cause, msg("“jeux games” lists them, and “jeux play” starts one."))


def save_record(path: Path, game: SavedGame) -> None:
    plain = write_record(record_of(game.state, game.journal.moves))
    lines = [f"{key}: {value}" for key, value in plain.items() if not isinstance(value, list)]
    for key, entries in plain.items():
        if isinstance(entries, list):
            flow = (
                yaml.safe_dump(e, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)
                for e in entries
            )
            lines += [f"{key}:" if entries else f"{key}: []", *(f"  - {entry.strip()}" for entry in flow)]
    write_together({path: "\n".join([*lines, ""]).encode()})
