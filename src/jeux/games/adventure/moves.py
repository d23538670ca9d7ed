"""Everything that can be asked of the referee. Heroes are known by their seat, from 0, clockwise."""

from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.skills import Tokens
from jeux.games.adventure.world import Item, Ware

__all__ = ["Earn", "Move", "Nightfall"]  # `rules.legal_moves` lists the others

# Actions, of the hero whose turn it is (A10)


class Escort(NamedTuple):
    """One villager, taken along from one space of the path to a later one."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Walk:
    """`path` leaves out the start. It uses so many of the day's free `steps`, halves of `flask`, and these `herbs`."""

    path: tuple[int, ...]
    steps: int = 0
    flask: int = 0
    herbs: tuple[int, ...] = ()
    passenger: int | None = None
    escorts: tuple[Escort, ...] = ()


@dataclass(frozen=True, slots=True)
class Attack:
    space: int
    companions: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Dig:
    """An attempt on rubble."""

    space: int
    companions: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Lead:
    """With no `hours`, it takes as few as the path needs."""

    ally: str
    path: tuple[int, ...]
    hours: int = 0


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class EndDay:
    pass


# Free actions, of any hero (A63)


@dataclass(frozen=True, slots=True)
class EmptyWell:
    seat: int


@dataclass(frozen=True, slots=True)
class PickUp:
    """An item, or coins; with neither, an item that lies face down."""

    seat: int
    item: Item | None = None
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Drop:
    seat: int
    item: Item | None = None
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Trade:
    """Between two spaces it takes a messenger bird. Negative `coins` come from the other."""

    seat: int
    other: int
    gives: tuple[Item, ...] = ()
    takes: tuple[Item, ...] = ()
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Buy:
    """Coins pay for whatever the `gems` do not."""

    seat: int
    wares: tuple[Ware, ...]
    gems: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class EatHerb:
    """For willpower."""

    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class Spy:
    seat: int


@dataclass(frozen=True, slots=True)
class UseStoryItem:
    seat: int
    key: str


# Answers to what the referee asks


@dataclass(frozen=True, slots=True)
class Decline:
    """No bow, no moon die, no flip, no more arrows, no shield, or nothing more to use or to buy."""


@dataclass(frozen=True, slots=True)
class UseBow:
    pass


@dataclass(frozen=True, slots=True)
class UseMoonDie:
    pass


@dataclass(frozen=True, slots=True)
class Flip:
    """The die that shows this `face`, among those just rolled."""

    face: int
    moon: bool = False


@dataclass(frozen=True, slots=True)
class ShootAgain:
    pass


@dataclass(frozen=True, slots=True)
class UseHelmet:
    seat: int


@dataclass(frozen=True, slots=True)
class UsePotion:
    seat: int


@dataclass(frozen=True, slots=True)
class UseHerb:
    """For strength."""

    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class UseShield:
    seat: int


@dataclass(frozen=True, slots=True)
class Stay:
    """Ends a pause. The fighters who are not named leave."""

    seats: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Share:
    """A part of the reward. The fight ends when all of it is taken."""

    seat: int
    coins: int = 0
    willpower: int = 0


@dataclass(frozen=True, slots=True)
class Clear:
    """The values of the rubble tokens to remove."""

    values: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Earn:
    """The tokens that a hero's team has won this morning."""

    seat: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class Spend:
    """What is bought with them."""

    seat: int
    strength: int = 0
    steps: int = 0
    willpower: int = 0


@dataclass(frozen=True, slots=True)
class Nightfall:
    """The teacher's call (A111)."""


# Chance: what the real dice, tokens and cards turn out to show


@dataclass(frozen=True, slots=True)
class Roll:
    """A fighter's moon die comes last."""

    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RevealFog:
    key: str


@dataclass(frozen=True, slots=True)
class RevealItem:
    item: Item


@dataclass(frozen=True, slots=True)
class DrawEvent:
    key: str


Action = Walk | Attack | Dig | Lead | Pass | EndDay
FreeAction = EmptyWell | PickUp | Drop | Trade | Buy | EatHerb | Spy | UseStoryItem
InAFight = UseBow | UseMoonDie | Flip | ShootAgain | UseHelmet | UsePotion | UseHerb | Stay | Share | Clear
Chance = Roll | RevealFog | RevealItem | DrawEvent
Move = Action | FreeAction | InAFight | Chance | Decline | UseShield | Earn | Spend | Nightfall
