"""A match is a whole token game: one or more rounds of riddles, then a combat."""

from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

from jeux.core.messages import msg, plural
from jeux.core.problems import Fault, FaultError
from jeux.core.skills import Skill, Tokens
from jeux.games import round as riddle_round
from jeux.games.deal import Levels
from jeux.games.journal import IllegalMoveError
from jeux.games.round import ROUND_MOVES, ROUND_SECONDS, Phase, Round, RoundMove, read_round_move, write_round_move
from jeux.games.tokens import combat as rules
from jeux.games.tokens import team
from jeux.games.tokens.combat import Bell, Combat, CombatMove, Foe, Oldest, Place, Player, Roll, Stop, TurnUp
from jeux.games.tokens.team import TeamCombat
from jeux.riddles.bank import Card, Riddle

Move = RoundMove | CombatMove
AnyCombat = Combat | TeamCombat


# Class files hold these names, so they never change.
_MOVES: dict[str, type[Move]] = {
    "turn-up": TurnUp,
    "roll": Roll,
    "place": Place,
    "stop": Stop,
    "oldest": Oldest,
    "bell": Bell,
}
_NAMES = {kind: name for name, kind in _MOVES.items()}


@dataclass(frozen=True)
class Seat:
    """A seat holds a player as the game is set up. `levels` are those of the cards that they will take.

    `dealt` holds the player's riddles when they were solved before the game was set up. A game in which the players
    come with their `tokens` has no riddles at all. `is_counted` says that the class's results hold this player's
    answers already.
    """

    name: str
    seniority: int
    levels: Levels = ()
    dealt: tuple[Riddle, ...] = ()
    tokens: Tokens | None = None
    is_counted: bool = False


@dataclass(frozen=True)
class Setup:
    """The set-up holds all that is settled before the first move.

    A game with a `target` is cooperative. Creatures that are printed `in_a_row` come up in that order.
    """

    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    creatures: tuple[Foe, ...]
    target: int | None = None
    rounds: int = 1
    seconds: int = ROUND_SECONDS
    seed: int = 0
    in_a_row: bool = False


@dataclass(frozen=True)
class Match:
    """A match says where a whole game stands: its rounds of riddles so far and, once they are over, its combat."""

    setup: Setup
    rounds: tuple[Round, ...]
    combat: AnyCombat | None = None

    @property
    def round(self) -> Round:
        """Gives the latest round of riddles."""
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.combat is not None and self.combat.over

    @property
    def players(self) -> list[Player]:
        """Gives the players, each with all the tokens that they have earned."""
        return [
            Player(
                seat.name, seat.seniority, sum((each.tokens(place) for each in self.rounds), seat.tokens or Tokens())
            )
            for place, seat in enumerate(self.setup.seats)
        ]


def check_table(names: list[str], target: int | None) -> None:
    """Raises `FaultError` unless these players can sit at one game."""
    sizes = rules.PLAYERS if target is None else team.PLAYERS
    if len(names) not in sizes:
        cause = plural("{count} player cannot play this game.", "{count} players cannot play this game.", len(names))
        raise FaultError(Fault(cause, msg("The combat takes 2 to 6 players, and a team 1 to 4.")))
    for place, name in enumerate(names):
        if name.casefold() in (other.casefold() for other in names[:place]):
            cause = msg("Two players are called {name}.", name=name)
            raise FaultError(Fault(cause, msg("Add an initial to tell them apart."), (place,)))


def start(setup: Setup) -> Match:
    """Returns the opening position: the deal, the marking or the combat, by what the players come with."""
    check_table([seat.name for seat in setup.seats], setup.target)
    if any(seat.tokens is not None for seat in setup.seats):
        match = Match(setup, (Round.already_solved(((),) * len(setup.seats)),))
        return replace(match, combat=start_combat(match.players, setup.creatures, setup.target))
    if any(seat.dealt for seat in setup.seats):
        return Match(setup, (Round.already_solved(tuple(seat.dealt for seat in setup.seats)),))
    return Match(setup, (Round.start(tuple(seat.levels for seat in setup.seats), setup.cards),))


def legal_moves(match: Match) -> list[Move]:
    """Returns the legal moves of the round or of the combat, whichever is under way."""
    return list(combat_moves(match.combat) if match.combat else riddle_round.legal_moves(match.round))


def apply(match: Match, move: Move) -> Match:
    """Returns the match after the move, or raises `IllegalMoveError`. The last verdict starts what comes next."""
    if match.combat and isinstance(move, CombatMove):
        return replace(match, combat=apply_to_combat(match.combat, move))
    if match.combat:
        raise IllegalMoveError("T6", msg("The riddles are over."), msg("Now spend your tokens on the creatures."))
    if not isinstance(move, RoundMove):
        raise IllegalMoveError("T4", msg("The combat has not begun."), msg("The riddles come first."))
    played, setup = riddle_round.apply(match.round, move), match.setup
    match = replace(match, rounds=(*match.rounds[:-1], played))
    if played.phase is not Phase.DONE:
        return match
    if len(match.rounds) < setup.rounds:
        return replace(match, rounds=(*match.rounds, Round.start(played.wanted, played.piles)))
    return replace(match, combat=start_combat(match.players, setup.creatures, setup.target))


def start_combat(players: list[Player], creatures: tuple[Foe, ...], target: int | None) -> AnyCombat:
    """Returns the opening of a competitive combat or, with a `target`, of a team's."""
    return rules.start(players, creatures) if target is None else team.start(players, creatures, target)


def combat_moves(state: AnyCombat) -> list[CombatMove]:
    """Returns the legal moves of either kind of combat."""
    return rules.legal_moves(state) if isinstance(state, Combat) else team.legal_moves(state)


def apply_to_combat(state: AnyCombat, move: CombatMove) -> AnyCombat:
    """Returns either kind of combat after the move."""
    return rules.apply(state, move) if isinstance(state, Combat) else team.apply(state, move)


# For whoever keeps the game: the prompts, a page, or the class file


def next_creature(match: Match, combat: AnyCombat, chance: Random) -> Move:
    """Turns up the next creature of a printed row, or else any of the pile."""
    return TurnUp(combat.pile[0].number) if match.setup.in_a_row else chance.choice(combat_moves(combat))


def forced_moves(combat: AnyCombat | None) -> list[Move]:
    """Returns the moves that place the tokens when there is only one way to do so, and otherwise none."""
    if not isinstance(combat, Combat) or combat.over or combat.up is None or combat.pips is None:
        return []
    only, *others = rules.placements(combat)
    return [] if others else placing(combat, only)


def placing(combat: Combat, tokens: Tokens) -> list[Move]:
    """Returns the moves that place these tokens. They end the turn, unless they defeat the creature."""
    moves: list[Move] = []
    for skill in tokens:
        moves.append(Place(skill))
        combat = rules.apply(combat, Place(skill))
    return [*moves, Stop()] if Stop() in rules.legal_moves(combat) else moves


def passed_over(before: Combat, after: Combat) -> list[str]:
    """Returns the players who lose their turn between two positions, having no token that fits (T11)."""
    if after.over or after.up is None or after.pips is not None:
        return []
    count, first = len(after.names), before.seat + (before.pips is not None)
    return [after.names[seat % count] for seat in range(first, first + (after.seat - first) % count)]


def write_move(move: Move) -> dict[str, Any]:
    """Returns the move as plain data, for the class file."""
    return write_round_move(move) if isinstance(move, RoundMove) else {"move": _NAMES[type(move)], **asdict(move)}


def read_move(data: dict[str, Any]) -> Move:
    """Returns the move that `write_move` wrote."""
    if data["move"] in ROUND_MOVES:
        return read_round_move(data)
    fields: dict[str, Any] = {key: Skill(value) if key == "skill" else value for key, value in data.items()}
    return _MOVES[fields.pop("move")](**fields)
