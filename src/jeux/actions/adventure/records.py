"""Write a quest down, and referee a written one."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import yaml

from jeux.actions.quests import is_quest_number, load_quest
from jeux.actions.records import broken_rule, checked_record, format_faults
from jeux.classroom.quests import SavedQuest
from jeux.core.disk import write_together
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, excerpt
from jeux.core.schemas import schema_faults
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.games.adventure.checks import world_faults
from jeux.games.adventure.moves import Action
from jeux.games.adventure.quest_format import read_world
from jeux.games.adventure.record import FORMAT, Record, play_written, read_record, write_moves, write_teams
from jeux.games.adventure.state import Adventure, News
from jeux.games.adventure.world import World
from jeux.games.journal import IllegalMoveError

__all__ = ["ReplayedQuest", "replay_quest_record", "save_quest_record"]


@dataclass(frozen=True)
class ReplayedQuest:
    """The position after the legal `moves`, all that they brought about, and the first illegal one if there is one."""

    adventure: Adventure
    moves: int
    news: tuple[News, ...]
    illegal: Problem | None = None


def save_quest_record(path: Path, quest: SavedQuest) -> None:
    write_together({path: quest_record(quest)})


def quest_record(quest: SavedQuest) -> bytes:
    """It carries its world, so that it replays whatever becomes of the quest's files. It names no pupil."""
    setup = quest.state.setup
    return "\n".join([*_lines(Record(setup.world, setup.teams, quest.state.moves)), ""]).encode()


def _lines(record: Record) -> Iterator[str]:
    quest, day = record.world.quest, 0
    yield f"format: {FORMAT}"
    yield f"quest: {quest.number}  # {quest.title}"
    yield f"heroes: {_dumped(write_teams(record.teams), flow=True)}"
    yield "moves:" if record.moves else "moves: []"
    for before, move, written in write_moves(record):
        yield from [f"  # Day {before.day}"] if before.day != day else []
        actor = f"  # {before.hero.name}" if isinstance(move, Action) else ""
        yield f"  - {written if isinstance(written, str) else _dumped(written, flow=True)}{actor}"
        day = before.day
    yield ""
    yield _dumped({"world": record.world.written}, flow=None)


class _Dumper(yaml.SafeDumper):
    """To our reader every scalar is text, so none needs quotes to be so. It takes no alias."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def ignore_aliases(self, data: Any) -> bool:
        return True


for _kind in (int, float, bool):
    _Dumper.add_representer(_kind, lambda dumper, value: dumper.represent_str(str(value).lower()))


def _dumped(data: Any, flow: bool | None) -> str:
    settings: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": sys.maxsize}
    return str(yaml.dump(data, Dumper=_Dumper, default_flow_style=flow, **settings)).strip()


def replay_quest_record(path: Path) -> ReplayedQuest:
    """Raises `InputError` if the record is malformed."""
    document = read_yaml(path)
    record = checked_record(document, _shape_faults(document.data), lambda data: read_record(data, _world(document)))
    return _replayed(record, document)


def _replayed(record: Record, document: YamlDocument) -> ReplayedQuest:
    adventure = record.opening()
    news = list(adventure.news)
    for rank, move in enumerate(record.moves):
        try:
            adventure = play_written(adventure, move)
        except IllegalMoveError as error:
            cause = msg("Move {number} is illegal: {cause}", number=rank + 1, cause=broken_rule(error))
            illegal = document.place(Fault(cause, error.instead, ("moves", rank)))
            return ReplayedQuest(adventure, rank, tuple(news), illegal)
        news += adventure.news
    return ReplayedQuest(adventure, len(record.moves), tuple(news))


def _shape_faults(data: object) -> list[Fault]:
    if not isinstance(data, dict) or "moves" not in data:
        fix = msg("“jeux adventure play --record” writes one. “jeux replay” reads those of the token game.")
        return [Fault(msg("It has no “moves”."), fix)]
    return format_faults(data, "quest-record", FORMAT)


def _world(document: YamlDocument) -> World:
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
