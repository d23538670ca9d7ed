"""A record is a quest as people write it down: the heroes, then one move after another.

The class file keeps moves in the same notation. A hero is written by power, such as `archer`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import Any, NamedTuple

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.core.skills import Tokens
from jeux.games.adventure import moves, rules
from jeux.games.adventure.days import best_spending
from jeux.games.adventure.items import SHIELD_QUESTIONS, read_item, write_item
from jeux.games.adventure.moves import Escort, Move
from jeux.games.adventure.quest_format import listed
from jeux.games.adventure.rules import Team, check_teams
from jeux.games.adventure.state import Adventure, Ask, Do
from jeux.games.adventure.world import Power, Ware, World
from jeux.games.journal import IllegalMoveError

FORMAT = 1

# Class files and records hold these names, so they never change.
MOVES: dict[str, type[Move]] = {
    "walk": moves.Walk,
    "attack": moves.Attack,
    "dig": moves.Dig,
    "lead": moves.Lead,
    "pass": moves.Pass,
    "end-day": moves.EndDay,
    "empty-well": moves.EmptyWell,
    "pick-up": moves.PickUp,
    "drop": moves.Drop,
    "trade": moves.Trade,
    "buy": moves.Buy,
    "eat-herb": moves.EatHerb,
    "spy": moves.Spy,
    "use-story-item": moves.UseStoryItem,
    "decline": moves.Decline,
    "use-bow": moves.UseBow,
    "use-moon-die": moves.UseMoonDie,
    "flip": moves.Flip,
    "shoot-again": moves.ShootAgain,
    "use-helmet": moves.UseHelmet,
    "use-potion": moves.UsePotion,
    "use-herb": moves.UseHerb,
    "use-shield": moves.UseShield,
    "stay": moves.Stay,
    "share": moves.Share,
    "clear": moves.Clear,
    "earn": moves.Earn,
    "spend": moves.Spend,
    "nightfall": moves.Nightfall,
    "roll": moves.Roll,
    "reveal-fog": moves.RevealFog,
    "reveal-item": moves.RevealItem,
    "draw-event": moves.DrawEvent,
}

_NAMES = {kind: name for name, kind in MOVES.items()}
_WRITTEN_AS = {"seat": "hero", "seats": "heroes"}
# The questions that a record may leave unanswered, and the moves that would accept each.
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
    """A record holds a written quest's world, teams and moves."""

    world: World
    teams: tuple[Team, ...]
    moves: tuple[Move, ...] = ()

    def opening(self) -> Adventure:
        """Returns the position before the first move."""
        return rules.start(self.world, self.teams)


def read_record(data: Mapping[str, Any], world: World) -> Record:
    """Reads a record from data that has passed the schema.

    Raises `FaultError` if it is malformed. Its moves may still be illegal: `play_written` finds that out.
    """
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


def write_teams(teams: Sequence[Team]) -> list[Any]:
    """Returns the teams as plain data. A hero with one pupil is just their power."""
    return [{"hero": power.value, "pupils": pupils} if pupils > 1 else power.value for power, pupils in teams]


def write_moves(record: Record) -> Iterator[tuple[Adventure, Move, dict[str, Any] | str]]:
    """Lists the position before each move, the move, and its written form: just its name if it has no detail."""
    adventure, powers = record.opening(), [team.power for team in record.teams]
    for move in record.moves:
        written = write_move(move, powers)
        yield adventure, move, written if len(written) > 1 else written["move"]
        adventure = rules.apply(adventure, move)


def play_written(adventure: Adventure, move: Move) -> Adventure:
    """Plays a written move, after those that a record may leave unsaid. Raises `IllegalMoveError`."""
    try:
        return rules.apply(adventure, move)
    except IllegalMoveError:
        if adventure.over or (unsaid := _unsaid(adventure, move)) is None:
            raise
    before = rules.apply(adventure, unsaid)
    after = play_written(before, move)
    return after._replace(news=before.news + after.news)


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


def _unsaid(adventure: Adventure, move: Move) -> Move | None:
    """Returns what a record means by skipping the question: no token earned, all spent, or an offer turned down.

    Returns None if the question cannot be skipped, or if the move is itself meant as its answer.
    """
    kind, seat, _ = adventure.question
    if kind is Ask.EARNINGS:
        return None if isinstance(move, moves.Earn) and move.seat <= seat else moves.Earn(seat, Tokens())
    if kind is Ask.SPENDING:
        return None if isinstance(move, moves.Spend) and move.seat <= seat else best_spending(adventure, seat)
    if kind in (Ask.SHIELD_ROUND, Ask.SHIELD_FOG) and isinstance(move, moves.UseShield):
        return None if move.seat == seat else moves.Decline()
    return moves.Decline() if kind in _OFFERS and not isinstance(move, _OFFERS[kind]) else None


# One move as plain data


def write_move(move: Move, heroes: Sequence[Power]) -> dict[str, Any]:
    """Returns the move as plain data, less what has its default value. `heroes` are in seat order."""
    spellings, written = _spellings(heroes), {"move": _NAMES[type(move)]}
    for field in fields(move):
        if (value := getattr(move, field.name)) != field.default or field.default is MISSING:
            written[_WRITTEN_AS.get(field.name, field.name)] = spellings.get(field.name, _NUMBER).write(value)
    return written


def read_move(data: Mapping[str, Any], heroes: Sequence[Power]) -> Move:
    """Reads a move, whose numbers may be text. Raises `ValueError`, `LookupError` or `TypeError` if it is none."""
    spellings, names = _spellings(heroes), {written: name for name, written in _WRITTEN_AS.items()}
    given = {names.get(key, key): value for key, value in data.items() if key != "move"}
    return MOVES[data["move"]](**{name: spellings.get(name, _NUMBER).read(v) for name, v in given.items()})


def keys_of(name: str) -> dict[str, bool]:
    """Returns the keys that a written move of that name takes, and whether it needs each."""
    return {_WRITTEN_AS.get(field.name, field.name): field.default is MISSING for field in fields(MOVES[name])}


class _Spelling(NamedTuple):
    """A spelling says how one field of a move is written, and read back."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]

    def listed(self) -> "_Spelling":
        return _Spelling(lambda values: list(map(self.write, values)), lambda values: tuple(map(self.read, values)))


_NUMBER = _Spelling(int, int)


def _spellings(heroes: Sequence[Power]) -> dict[str, _Spelling]:
    """Returns the spelling of each field of a move, by name. A field that is not here is a number."""
    hero = _Spelling(lambda seat: heroes[seat].value, lambda power: heroes.index(Power(power)))
    item, word = _Spelling(write_item, read_item), _Spelling(str, str)
    return {
        **dict.fromkeys(("seat", "other", "passenger"), hero),
        **dict.fromkeys(("seats", "companions"), hero.listed()),
        **dict.fromkeys(("path", "herbs", "gems", "values", "faces"), _NUMBER.listed()),
        **dict.fromkeys(("gives", "takes"), item.listed()),
        **dict.fromkeys(("key", "ally"), word),
        "item": item,
        "wares": _Spelling(str, Ware).listed(),
        "escorts": _Spelling(list, lambda pair: Escort(*map(int, pair))).listed(),
        "tokens": _Spelling(Tokens.held, Tokens.of),
        "moon": _Spelling(bool, lambda said: said in (True, "true")),
    }
