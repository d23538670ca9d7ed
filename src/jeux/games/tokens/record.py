"""A record is a combat as people write it down: the players, the creatures in order, and the turns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.core.skills import Skill, Tokens
from jeux.games.journal import IllegalMoveError
from jeux.games.tokens import combat as rules
from jeux.games.tokens.combat import Bell, Combat, Foe, Oldest, Place, Player, Roll, Stop, TurnUp
from jeux.games.tokens.match import AnyCombat, Match, Move, apply_to_combat, check_table, start_combat

FORMAT = 1


class Turn(NamedTuple):
    """A written turn says who played, what the die showed, and which tokens were placed, in order."""

    player: str
    roll: int
    place: tuple[Skill, ...]


@dataclass(frozen=True)
class Record:
    """A record holds a written combat. One with a `target` is cooperative, and has no turns.

    One that is `stopped` ends after its last turn, since the bell rang.
    """

    players: tuple[Player, ...]
    creatures: tuple[Foe, ...]
    target: int | None = None
    turns: tuple[Turn, ...] = ()
    stopped: bool = False

    def opening(self) -> AnyCombat:
        """Returns the position before the first turn. For a team, that is already the end."""
        return _turned_up(start_combat(list(self.players), self.creatures, self.target))

    def ending(self, combat: AnyCombat) -> AnyCombat:
        """Returns the last position, given the one after the last turn."""
        return apply_to_combat(combat, Bell()) if self.stopped and not combat.over else combat


def play_turn(combat: Combat, turn: Turn) -> Combat:
    """Plays one written turn, with the creatures coming up in the pile's order. Raises `IllegalMoveError`."""
    if not combat.over and turn.player != combat.player:
        raise IllegalMoveError("T11", msg("It is not the turn of {name}.", name=turn.player), rules.allowed(combat))
    combat = rules.apply(combat, Roll(turn.roll))
    for placed, skill in enumerate(turn.place):
        if combat.pips is None or combat.over:
            why = msg("The die allows no more.") if placed == turn.roll else msg("No other token of yours fits.")
            raise IllegalMoveError("T9", why, msg("The turn ends after token {count}.", count=placed))
        combat = rules.apply(combat, Place(skill))
        combat = rules.apply(combat, TurnUp(combat.pile[0].number)) if combat.pile and not combat.up else combat
    return combat if combat.pips is None or combat.over else rules.apply(combat, Stop())


def _turned_up(combat: AnyCombat) -> AnyCombat:
    """Turns up creatures, in the pile's order, until one stays up or the combat is over."""
    while combat.up is None and not combat.over:
        combat = apply_to_combat(combat, TurnUp(combat.pile[0].number))
    return combat


def record_of(match: Match, moves: Iterable[Move]) -> Record:
    """Returns the record of a match's combat, less any turn that is not finished.

    The creatures that never came up follow the others, unless the bell stopped a team before them.
    """
    setup, order, turns = match.setup, [], []
    oldest, stopped = None, False
    combat = start_combat(match.players, setup.creatures, setup.target)
    for move in moves:
        if stopped := isinstance(move, Bell):
            break
        if isinstance(move, Oldest):
            oldest = move.seat
        elif isinstance(move, TurnUp):
            order.append(move.creature)
        elif isinstance(move, Roll) and isinstance(combat, Combat):
            turns.append(Turn(combat.player, move.pips, ()))
        elif isinstance(move, Place):
            turns[-1] = turns[-1]._replace(place=(*turns[-1].place, move.skill))
        combat = apply_to_combat(combat, move) if isinstance(move, rules.CombatMove) else combat
    if isinstance(combat, Combat) and rules.must_place(combat):
        turns.pop()
    creatures = sorted(setup.creatures, key=lambda foe: order.index(foe.number) if foe.number in order else len(order))
    if stopped and setup.target is not None:
        del creatures[len(order) :]
    return Record(_ranked(match.players, oldest), tuple(creatures), setup.target, tuple(turns), stopped)


def _ranked(players: Sequence[Player], oldest: int | None) -> tuple[Player, ...]:
    """Gives each player a seniority of their own. Among equals, the `oldest` seat comes first, and then their order."""
    by_age = sorted(range(len(players)), key=lambda seat: (players[seat].seniority, seat != oldest))
    return tuple(player._replace(seniority=by_age.index(seat) + 1) for seat, player in enumerate(players))


def write_record(record: Record) -> dict[str, Any]:
    """Returns the record as plain data, ready to be written as YAML."""
    mode = {"mode": "competitive"} if record.target is None else {"mode": "cooperative", "target": record.target}
    turns = [{"player": t.player, "roll": t.roll, "place": [skill.value for skill in t.place]} for t in record.turns]
    return {
        "format": FORMAT,
        **mode,
        "players": [{"name": p.name, "seniority": p.seniority, "tokens": p.tokens.held()} for p in record.players],
        "creatures": [{"name": c.name, "points": c.points, "needs": c.needs.held()} for c in record.creatures],
        **({"turns": turns} if record.target is None else {}),
        **({"stopped": True} if record.stopped else {}),
    }


def read_record(data: Mapping[str, Any]) -> Record:
    """Reads a record from data that has passed the schema.

    Raises `FaultError` if it is malformed. Its turns may still be illegal: `play_turn` finds that out.
    """
    players = [
        Player(each["name"], int(each.get("seniority", place)), Tokens.of(each.get("tokens", {})))
        for place, each in enumerate(data["players"], 1)
    ]
    creatures = [
        Foe(number, each["name"], int(each["points"]), Tokens.of(each["needs"]))
        for number, each in enumerate(data["creatures"], 1)
    ]
    turns = [Turn(t["player"], int(t["roll"]), tuple(map(Skill, t["place"]))) for t in data.get("turns") or ()]
    target = int(data["target"]) if "target" in data else None
    record = Record(tuple(players), tuple(creatures), target, tuple(turns), data.get("stopped") in (True, "true"))
    if faults := list(_faults(record, data["mode"])):
        raise FaultError(*faults)
    return record


def _faults(record: Record, mode: str) -> Iterable[Fault]:
    names = [player.name for player in record.players]
    if (mode == "cooperative") != (record.target is not None) or (mode == "cooperative" and record.turns):
        cause = msg("A cooperative game has a target and no turns, and a competitive game has no target.")
        yield Fault(cause, msg("Correct “mode”, “target” or “turns”."), ("mode",))
        return
    try:
        check_table(names, record.target)
    except FaultError as error:
        yield from (fault.under("players") for fault in error.faults)
    if len({player.seniority for player in record.players}) < len(names):
        yield Fault(msg("Two players have the same seniority."), msg("Number them from 1, the oldest."), ("players",))
    for place, foe in enumerate(record.creatures):
        if not foe.needs.total:
            yield Fault(msg("This creature has no space."), msg("Give it at least one."), ("creatures", place))
    for place, turn in enumerate(record.turns):
        if turn.player not in names:
            fix = suggest(turn.player, names, msg("Choose among: {choices}.", choices=tuple(names)))
            yield Fault(msg("There is no player called {name}.", name=excerpt(turn.player)), fix, ("turns", place))
