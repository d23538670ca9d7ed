"""A quest as people write it down: the heroes, then one move after another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.core.skills import Tokens
from jeux.games.adventure import moves, rules
from jeux.games.adventure.mornings import best_spending
from jeux.games.adventure.moves import Move
from jeux.games.adventure.notation import keys_of, read_item, read_move, write_move
from jeux.games.adventure.setting_up import Team, check_teams
from jeux.games.adventure.shields import SHIELD_QUESTIONS
from jeux.games.adventure.state import Adventure, Ask, Do
from jeux.games.adventure.world import Power, World
from jeux.games.adventure.written import listed
from jeux.games.illegal import IllegalMoveError

__all__ = ["Record", "play_written"]

FORMAT = 1

_OFFERS: dict[Ask | Do, tuple[type[Move], ...]] = {
    Ask.BOW: (moves.UseBow,),
    Ask.MOON_DIE: (moves.UseMoonDie,),
    Ask.FLIP: (moves.Flip,),
    Ask.SHOOT_AGAIN: (moves.ShootAgain,),
    Ask.BOOSTS: (moves.UseHelmet, moves.UsePotion, moves.UseHerb),
    **dict.fromkeys(SHIELD_QUESTIONS, (moves.UseShield,)),
}


@dataclass(frozen=True)
class Record:
    world: World
    teams: tuple[Team, ...]
    moves: tuple[Move, ...] = ()

    def opening(self) -> Adventure:
        return rules.start(self.world, self.teams)


def play_written(adventure: Adventure, move: Move) -> Adventure:
    """That move, after those that go without saying. Raises `IllegalMoveError`."""
    try:
        return rules.apply(adventure, move)
    except IllegalMoveError:
        if adventure.over or (unsaid := _unsaid(adventure, move)) is None:
            raise
    before = rules.apply(adventure, unsaid)
    after = play_written(before, move)
    return after._replace(news=before.news + after.news)


def _unsaid(adventure: Adventure, move: Move) -> Move | None:
    """No token earned, all the tokens spent, or an offer turned down: unless the move is itself meant as the answer."""
    kind, seat, _ = adventure.question
    if kind is Ask.EARNINGS:
        return None if isinstance(move, moves.Earn) and move.seat <= seat else moves.Earn(seat, Tokens())
    if kind is Ask.SPENDING:
        return None if isinstance(move, moves.Spend) and move.seat <= seat else best_spending(adventure, seat)
    if kind in (Ask.SHIELD_ROUND, Ask.SHIELD_FOG) and isinstance(move, moves.UseShield):
        return None if move.seat == seat else moves.Decline()
    return moves.Decline() if kind in _OFFERS and not isinstance(move, _OFFERS[kind]) else None


def write_teams(teams: Sequence[Team]) -> list[Any]:
    return [{"hero": power.value, "pupils": pupils} if pupils > 1 else power.value for power, pupils in teams]


def write_moves(record: Record) -> Iterator[tuple[Adventure, Move, dict[str, Any] | str]]:
    """Each as it is written, with the position before it. One that needs no detail is just its name."""
    adventure, powers = record.opening(), [team.power for team in record.teams]
    for move in record.moves:
        written = write_move(move, powers)
        yield adventure, move, written if len(written) > 1 else written["move"]
        adventure = rules.apply(adventure, move)


def read_record(data: Mapping[str, Any], world: World) -> Record:
    """From data that has passed the schema. Raises `FaultError` if it is malformed; its moves may still be illegal."""
    named = [each if isinstance(each, dict) else {"hero": each} for each in data["heroes"]]
    teams = tuple(Team(Power(each["hero"]), int(each.get("pupils", 1))) for each in named)
    try:
        check_teams(teams)
    except FaultError as error:
        raise error.under("heroes") from None
    powers = [team.power for team in teams]
    written = [each if isinstance(each, dict) else {"move": each} for each in data["moves"]]
    if faults := [fault.under("moves", rank) for rank, each in enumerate(written) for fault in _faults(each, powers)]:
        raise FaultError(*faults)
    return Record(world, teams, tuple(read_move(each, powers) for each in written))


def _faults(move: Mapping[str, Any], powers: Sequence[Power]) -> Iterator[Fault]:
    name = move["move"]
    keys = keys_of(name)
    for key in (key for key in move if key not in ("move", *keys)):
        fix = msg("The keys allowed here are: {keys}.", keys=("move", *keys))
        yield Fault(msg("“{key}” does not go with “{other}”.", key=key, other=name), fix, (key,))
    for key in (key for key, is_needed in keys.items() if is_needed and key not in move):
        yield Fault(msg("“{key}” needs “{other}” beside it.", key=name, other=key), msg("Add it."))
    for key in ("hero", "other", "passenger", "heroes", "companions"):
        if not set(listed(move.get(key))) <= set(powers):
            fix = msg("Choose among: {choices}.", choices=tuple(powers))
            yield Fault(msg("That hero is not in this quest."), fix, (key,))
    for key in ("item", "gives", "takes"):
        for item in listed(move.get(key)):
            try:
                read_item(item)
            except ValueError:
                fix = msg("Write something like “{value}”.", value="flask, half shield, herb 3, story wick")
                yield Fault(msg("“{name}” is not known here.", name=excerpt(item)), fix, (key,))
