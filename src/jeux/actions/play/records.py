"""This module writes a token game or a quest down as a YAML record, and referees a record."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml

from jeux.actions.quests import is_quest_number, load_quest
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame
from jeux.core.disk import refuse_to_overwrite_among, require_ending, write_together
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, excerpt, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.games.adventure import record as quest_records
from jeux.games.adventure.checks import world_faults
from jeux.games.adventure.moves import Action
from jeux.games.adventure.quest_format import read_world
from jeux.games.adventure.state import Adventure, News
from jeux.games.adventure.world import World
from jeux.games.journal import IllegalMoveError
from jeux.games.tokens import record as token_records
from jeux.games.tokens.combat import Combat
from jeux.games.tokens.match import AnyCombat
from jeux.riddles.bank_files import ENDINGS

_Record = TypeVar("_Record")

_ON_ONE_LINE: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": sys.maxsize}


@dataclass(frozen=True)
class Replayed:
    """A replay gives the combat after the last legal turn of its record, and the first illegal turn if there is one."""

    combat: AnyCombat
    illegal: Problem | None = None


@dataclass(frozen=True)
class ReplayedQuest:
    """A replay gives the quest after its record's legal `moves`, all their news, and the first illegal move if any."""

    adventure: Adventure
    moves: int
    news: tuple[News, ...]
    illegal: Problem | None = None


class _QuestDumper(yaml.SafeDumper):
    """This dumper quotes no scalar to keep it a text, and writes no alias: our reader needs neither."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def ignore_aliases(self, data: Any) -> bool:
        return True


for _kind in (int, float, bool):
    _QuestDumper.add_representer(_kind, lambda dumper, value: dumper.represent_str(str(value).lower()))


def replay_record(path: Path) -> Replayed:
    """Referees the record of a token game. Raises `InputError` if it is malformed."""
    document = read_yaml(path)
    if isinstance(document.data, dict) and document.data.keys() & {"format", "players"}:
        faults = _format_faults(document.data, "record", token_records.FORMAT)
    else:
        faults = [Fault(msg("It has no “format”, “players” or “creatures”."), msg("“jeux play --record” writes one."))]
    record = _checked_record(document, faults, token_records.read_record)
    combat = record.opening()
    for rank, turn in enumerate(record.turns):
        assert isinstance(combat, Combat)
        try:
            combat = token_records.play_turn(combat, turn)
        except IllegalMoveError as error:
            illegal = document.place(Fault(_broken_rule(error), error.instead, ("turns", rank)))
            return Replayed(combat, replace(illegal, turn=rank + 1))
    return Replayed(record.ending(combat))


def replay_quest_record(path: Path) -> ReplayedQuest:
    """Referees the record of a quest. Raises `InputError` if it is malformed."""
    document = read_yaml(path)
    if isinstance(document.data, dict) and "moves" in document.data:
        faults = _format_faults(document.data, "quest-record", quest_records.FORMAT)
    else:
        fix = msg("“jeux adventure play --record” writes one. “jeux replay” reads those of the token game.")
        faults = [Fault(msg("It has no “moves”."), fix)]
    record = _checked_record(document, faults, lambda data: quest_records.read_record(data, _world(document)))
    adventure = record.opening()
    news = list(adventure.news)
    for rank, move in enumerate(record.moves):
        try:
            adventure = quest_records.play_written(adventure, move)
        except IllegalMoveError as error:
            cause = msg("Move {number} is illegal: {cause}", number=rank + 1, cause=_broken_rule(error))
            illegal = document.place(Fault(cause, error.instead, ("moves", rank)))
            return ReplayedQuest(adventure, rank, tuple(news), illegal)
        news += adventure.news
    return ReplayedQuest(adventure, len(record.moves), tuple(news))


def check_record_path(path: Path, inputs: Sequence[Path]) -> None:
    """Refuses, before the game, a path that is no YAML file's or that is one of the game's own inputs."""
    require_ending(path, ENDINGS)
    refuse_to_overwrite_among(path, inputs)


def save_record(path: Path, game: SavedTokenGame | SavedQuest) -> None:
    """Writes the game's record. A token game has none, and nothing is written, until its combat has begun."""
    if isinstance(game, SavedQuest) or game.state.combat:
        write_together({path: written_record(game)})


def written_record(game: SavedTokenGame | SavedQuest) -> bytes:
    """Returns the game as YAML, with one move a line. It is complete in itself, and needs no other file."""
    lines = _quest_lines(game) if isinstance(game, SavedQuest) else _combat_lines(game)
    return "".join(f"{line}\n" for line in lines).encode()


def _combat_lines(game: SavedTokenGame) -> Iterator[str]:
    plain = token_records.write_record(token_records.record_of(game.state, game.journal.moves))
    for key, value in plain.items():
        if value and isinstance(value, list):
            yield f"{key}:"
            yield from (f"  - {_dumped(entry, yaml.SafeDumper)}" for entry in value)
        else:
            yield f"{key}: {str(value).lower()}"


def _quest_lines(game: SavedQuest) -> Iterator[str]:
    """Yields a quest's record, which carries its world and names no pupil."""
    world, teams, day = game.state.setup.world, game.state.setup.teams, 0
    yield f"format: {quest_records.FORMAT}"
    yield f"quest: {world.quest.number}  # {world.quest.title}"
    yield f"heroes: {_dumped(quest_records.write_teams(teams))}"
    yield "moves:" if game.state.moves else "moves: []"
    for before, move, written in quest_records.write_moves(quest_records.Record(world, teams, game.state.moves)):
        if before.day != day:
            yield f"  # Day {before.day}"
        actor = f"  # {before.hero.name}" if isinstance(move, Action) else ""
        yield f"  - {written if isinstance(written, str) else _dumped(written)}{actor}"
        day = before.day
    yield ""
    yield _dumped({"world": world.written}, flow=None)


def _dumped(data: Any, dumper: type[yaml.SafeDumper] = _QuestDumper, flow: bool | None = True) -> str:
    return str(yaml.dump(data, Dumper=dumper, default_flow_style=flow, **_ON_ONE_LINE)).strip()


def _format_faults(data: Mapping[str, Any], schema: str, newest: int) -> list[Fault]:
    """Holds the data against its schema, unless its format is newer than the schema can know."""
    if (written := str(data.get("format"))[:9]).isdecimal() and int(written) > newest:
        return [Fault(msg("It comes from a newer release of jeux."), msg("Update jeux to open it."), ("format",))]
    return schema_faults(data, schema)


def _checked_record(document: YamlDocument, shape_faults: list[Fault], read: Callable[[Any], _Record]) -> _Record:
    """Refuses a malformed record. `read` gets only data of the right shape, and may raise `FaultError`."""
    try:
        if shape_faults or document.problems:
            raise FaultError(*shape_faults)
        return read(document.data)
    except FaultError as error:
        found = in_file_order([*document.problems, *map(document.place, error.faults)])
        malformed = (replace(each, cause=msg("The record is malformed: {cause}", cause=each.cause)) for each in found)
        raise InputError(*malformed) from None


def _world(document: YamlDocument) -> World:
    """Returns the world that the record carries, or else that of the quest which it names."""
    if (written := document.data.get("world")) is not None:
        if faults := schema_faults(written, "world") or world_faults(written):
            raise FaultError(*(fault.under("world") for fault in faults))
        return read_world(written)
    quest = document.data["quest"]
    try:
        return load_quest(quest if is_quest_number(quest) else document.path.parent / quest)
    except InputError as error:
        if (problem := error.problems[0]).line:
            raise
        cause = msg("“{key}” cannot be played: {cause}", key=excerpt(quest), cause=problem.cause)
        raise FaultError(Fault(cause, problem.fix, ("quest",))) from None


def _broken_rule(error: IllegalMoveError) -> Message:
    return msg("{cause} (rule {rule})", cause=error.cause, rule=error.rule)
