"""What never changes during a quest: the map, the tables of numbers, and the quest itself. All its text is French."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from jeux.core.skills import Tokens

CASTLE = 0
HEROES = (2, 3, 4)


class Space(NamedTuple):
    """`x` and `y` only serve the drawing. The castle has no `arrow`."""

    number: int
    name: str
    adjacent: tuple[int, ...]
    arrow: int | None = None
    x: float = 0
    y: float = 0
    picture: str = ""


@dataclass(frozen=True)
class Board:
    """The points of the `river` only serve the drawing: a bridge is an ordinary edge that crosses it (A2)."""

    spaces: Mapping[int, Space]
    wells: tuple[int, ...] = ()
    merchants: tuple[int, ...] = ()
    river: tuple[tuple[float, float], ...] = ()
    name: str = ""


class Power(StrEnum):
    ARCHER = "archer"
    JUGGLER = "juggler"
    WARDEN = "warden"
    CARTER = "carter"


class Role(NamedTuple):
    """A hero, before any quest. `dice` pairs each least willpower, rising, with the dice that it gives (D1)."""

    power: Power
    name: str
    dice: tuple[tuple[int, int], ...]
    title: str = ""
    picture: str = ""
    legend: str = ""

    def dice_at(self, willpower: int) -> int:
        return next((count for least, count in reversed(self.dice) if willpower >= least), self.dice[0][1])


class Species(NamedTuple):
    """A kind of creature (D2). With `moon`, its dice are moon dice."""

    key: str
    name: str
    strength: int
    willpower: int
    dice: int
    reward: int
    moon: bool = False
    picture: str = ""
    legend: str = ""


class Ware(StrEnum):
    """The kinds of item, and the strength point that merchants also sell."""

    STRENGTH = "strength"
    FLASK = "flask"
    SPYGLASS = "spyglass"
    HELMET = "helmet"
    SHIELD = "shield"
    BOW = "bow"
    BIRD = "bird"
    POTION = "potion"
    HERB = "herb"
    STONE = "stone"
    GEM = "gem"
    STORY = "story"


class Item(NamedTuple):
    """A herb or a gem has a `value`. `key` is a stone's colour, or a story item's. `used` is half used, or tired."""

    ware: Ware
    value: int = 0
    key: str = ""
    used: bool = False


class Article(NamedTuple):
    """How an item looks. A merchant sells it if it has a `price`; no `stock` means no limit (D3).

    A story item that `weakens` can be spent on a creature.
    """

    name: str
    picture: str = ""
    text: str = ""
    price: int | None = None
    stock: int | None = None
    weakens: int = 0


class Ally(NamedTuple):
    key: str
    name: str
    picture: str = ""
    legend: str = ""


class Who(StrEnum):
    EVERYONE = "everyone"
    FINDER = "finder"
    LOWEST_WILLPOWER = "lowest-willpower"
    FEWEST_COINS = "fewest-coins"
    ON_CASTLE = "on-castle"
    OFF_CASTLE = "off-castle"


class Effect(NamedTuple):
    """Something that a set-up, a card or a fog token does, in a game of so many `heroes`.

    Those whom `who` names, if they have `least_willpower`, gain or lose `willpower` and `coins`. An `item` is laid on
    `space` or, without one, given to them. A `creature`, an `ally`, a `villager` or the `seller` appears on `space`,
    which for a fog token is its own by default.
    """

    who: Who = Who.EVERYONE
    least_willpower: int = 0
    willpower: int = 0
    coins: int = 0
    item: Item | None = None
    creature: str = ""
    ally: str = ""
    villager: bool = False
    seller: bool = False
    space: int | None = None
    heroes: tuple[int, ...] = HEROES


class QuestCard(NamedTuple):
    """An event, a story card or a fog token. Half a shield cancels an event that has the `shield` mark (A76)."""

    key: str
    title: str
    text: str = ""
    effects: tuple[Effect, ...] = ()
    picture: str = ""
    shield: bool = False


class Goal(StrEnum):
    DRIVEN_OFF = "driven-off"
    VILLAGERS = "villagers"
    CARRIED = "carried"


@dataclass(frozen=True)
class Objective:
    """`count` creatures, of the species `key` or of any; `count` villagers; or the story item `key`, on `space`."""

    goal: Goal
    text: str = ""
    count: int = 1
    key: str = ""
    space: int = CASTLE
    at_the_end: bool = False
    heroes: tuple[int, ...] = HEROES


@dataclass(frozen=True)
class Quest:
    """`story` has a card for step 1, and one for each star. `fog_tokens` and `hidden_items` are shuffled face down.

    `defence_slots`, by the number of heroes, takes the place of the world's.
    """

    number: int = 0
    title: str = ""
    days: int = 3
    steps: int = 7
    setup: tuple[Effect, ...] = ()
    story: Mapping[int, QuestCard] = field(default_factory=dict)
    objectives: tuple[Objective, ...] = ()
    events: tuple[QuestCard, ...] = ()
    wells: tuple[int, ...] = ()
    merchants: tuple[int, ...] = ()
    fog_spaces: tuple[int, ...] = ()
    fog_tokens: tuple[QuestCard, ...] = ()
    hidden_spaces: tuple[int, ...] = ()
    hidden_items: tuple[Item, ...] = ()
    rubble: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    defence_slots: Mapping[int, int] = field(default_factory=dict)
    picture: str = ""
    victory: str = ""
    defeat: str = ""


class ByHeroes(NamedTuple):
    """D4."""

    defence_slots: int
    potion_price: int
    potions: int


@dataclass(frozen=True)
class World:
    """`species` are in the order of the march. `moon_die` is its pairs of opposite faces (D5).

    `articles` is by ware, and by `key` for stones and story items. `rates` are the tokens, for each pupil, that buy a
    point of willpower (intelligence), of strength, or a free step (agility) (D6).

    `written` is the data that it was read from, which a saved game or a record keeps.
    """

    board: Board
    quest: Quest
    roles: Mapping[Power, Role]
    species: Mapping[str, Species]
    articles: Mapping[str, Article]
    allies: Mapping[str, Ally]
    by_heroes: Mapping[int, ByHeroes]
    moon_die: tuple[tuple[int, int], ...]
    rates: Tokens
    written: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    def article(self, item: Item) -> Article:
        """An item that this quest does not know still has a name, for a refusal."""
        return self.articles.get(item.key) or self.articles.get(item.ware) or Article(item.key or item.ware.value)
