"""A move is anything that can be asked of the referee. Heroes are known by their seat, from 0, clockwise."""

from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.skills import Tokens
from jeux.games.adventure.world import Item, Ware

# Actions, of the hero whose turn it is (A10)


class Escort(NamedTuple):
    """One villager is taken along, from one space of the path to a later one (A98)."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Walk:
    """The hero moves along `path`, which leaves out the starting space (A17).

    The move uses so many of the day's free `steps`, so many halves of `flask`, and the `herbs` of these values.
    """

    path: tuple[int, ...]
    steps: int = 0
    flask: int = 0
    herbs: tuple[int, ...] = ()
    passenger: int | None = None
    escorts: tuple[Escort, ...] = ()


@dataclass(frozen=True, slots=True)
class Attack:
    """The hero attacks the creature on `space`, and the `companions` join in (A22, A23)."""

    space: int
    companions: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Dig:
    """The hero makes an attempt on the rubble of `space`, and the `companions` join in (A95)."""

    space: int
    companions: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Lead:
    """The hero leads an ally along `path` (A102). With no `hours`, it takes as few as the path needs."""

    ally: str
    path: tuple[int, ...]
    hours: int = 0


@dataclass(frozen=True, slots=True)
class Pass:
    """The hero lets an hour go by (A11)."""


@dataclass(frozen=True, slots=True)
class EndDay:
    """The hero ends the day, and rests until the next (A14)."""


# Free actions, of any hero (A63)


@dataclass(frozen=True, slots=True)
class EmptyWell:
    """The hero drinks the well of their space (A65)."""

    seat: int


@dataclass(frozen=True, slots=True)
class PickUp:
    """The hero picks up an item or coins or, given neither, an item that lies face down (A66)."""

    seat: int
    item: Item | None = None
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Drop:
    """The hero lays an item or coins on their space (A66)."""

    seat: int
    item: Item | None = None
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Trade:
    """Two heroes trade, by messenger bird if they are apart (A67, A83). Negative `coins` come from the `other`."""

    seat: int
    other: int
    gives: tuple[Item, ...] = ()
    takes: tuple[Item, ...] = ()
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Buy:
    """The hero buys these wares (A68, A69). Coins pay for whatever the `gems` do not."""

    seat: int
    wares: tuple[Ware, ...]
    gems: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class EatHerb:
    """The hero takes a herb as willpower (A88)."""

    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class Spy:
    """The hero looks through a spyglass (A82)."""

    seat: int


@dataclass(frozen=True, slots=True)
class UseStoryItem:
    """The hero spends a story item on the creature of their space (A92)."""

    seat: int
    key: str


# Answers to what the referee asks


@dataclass(frozen=True, slots=True)
class Decline:
    """The offer is turned down: a bow, the moon die, a flip, another die, a shield, or more to use or to buy."""


@dataclass(frozen=True, slots=True)
class UseBow:
    """The fighter uses a bow in this round (A78)."""


@dataclass(frozen=True, slots=True)
class UseMoonDie:
    """The fighter rolls the moon die in place of an ordinary one (A90)."""


@dataclass(frozen=True, slots=True)
class Flip:
    """The juggler flips the die that shows this `face`, among those just rolled (A44)."""

    face: int
    moon: bool = False


@dataclass(frozen=True, slots=True)
class ShootAgain:
    """The fighter who uses a bow rolls another die (A77)."""


@dataclass(frozen=True, slots=True)
class UseHelmet:
    """The fighter scores the sum of their matching dice (A79)."""

    seat: int


@dataclass(frozen=True, slots=True)
class UsePotion:
    """The fighter doubles their dice score with half a potion (A86)."""

    seat: int


@dataclass(frozen=True, slots=True)
class UseHerb:
    """The fighter takes a herb as strength for this round (A88)."""

    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class UseShield:
    """The hero cancels a loss or an event with half a shield (A75, A76)."""

    seat: int


@dataclass(frozen=True, slots=True)
class Stay:
    """These fighters stay for another round, and the others leave (A35)."""

    seats: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Share:
    """A fighter takes a part of the reward (A40). The fight ends when all of it is taken."""

    seat: int
    coins: int = 0
    willpower: int = 0


@dataclass(frozen=True, slots=True)
class Clear:
    """The heroes remove the rubble tokens of these values (A97)."""

    values: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Earn:
    """A hero's team says which tokens it has won this morning (A105)."""

    seat: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class Spend:
    """A team buys strength, free steps and willpower with its tokens (A107 to A110)."""

    seat: int
    strength: int = 0
    steps: int = 0
    willpower: int = 0


@dataclass(frozen=True, slots=True)
class Nightfall:
    """The teacher calls nightfall (A111)."""


# Chance: what the real dice, tokens and cards turn out to show


@dataclass(frozen=True, slots=True)
class Roll:
    """The dice show these faces. A fighter's moon die comes last."""

    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RevealFog:
    """The fog token that is turned up is this one."""

    key: str


@dataclass(frozen=True, slots=True)
class RevealItem:
    """The face-down item that is turned up is this one."""

    item: Item


@dataclass(frozen=True, slots=True)
class DrawEvent:
    """The top event card is this one (A50)."""

    key: str


Action = Walk | Attack | Dig | Lead | Pass | EndDay
FreeAction = EmptyWell | PickUp | Drop | Trade | Buy | EatHerb | Spy | UseStoryItem
InAFight = UseBow | UseMoonDie | Flip | ShootAgain | UseHelmet | UsePotion | UseHerb | Stay | Share | Clear
Chance = Roll | RevealFog | RevealItem | DrawEvent
Move = Action | FreeAction | InAFight | Chance | Decline | UseShield | Earn | Spend | Nightfall
