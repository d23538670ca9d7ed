"""The world never changes during a quest: it is the map, the tables of numbers and the quest. Its text is French."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from jeux.core.skills import Tokens

CASTLE = 0
HEROES = (2, 3, 4)
"""So many heroes may play (A6)."""


class Space(NamedTuple):
    """A space is one place on the map (A1, A3). The castle has no `arrow`. `x` and `y` only serve the drawing."""

    number: int
    name: str
    adjacent: tuple[int, ...]
    arrow: int | None = None
    x: float = 0
    y: float = 0
    picture: str = ""


@dataclass(frozen=True)
class Board:
    """The board is the map. Its `river` only serves the drawing: a bridge is an ordinary edge that crosses it (A2)."""

    spaces: Mapping[int, Space]
    wells: tuple[int, ...] = ()
    merchants: tuple[int, ...] = ()
    river: tuple[tuple[float, float], ...] = ()
    name: str = ""


class Power(StrEnum):
    """Each of the four heroes is known by their power (A42 to A47)."""

    ARCHER = "archer"
    JUGGLER = "juggler"
    WARDEN = "warden"
    CARTER = "carter"


class Role(NamedTuple):
    """A role is a hero before any quest. `dice` pairs each least willpower, rising, with the dice that it gives."""

    power: Power
    name: str
    dice: tuple[tuple[int, int], ...]
    title: str = ""
    picture: str = ""
    legend: str = ""

    def dice_at(self, willpower: int) -> int:
        """Returns how many dice the hero rolls with that willpower (A26)."""
        return next((count for least, count in reversed(self.dice) if willpower >= least), self.dice[0][1])


class Species(NamedTuple):
    """A species is a kind of creature (A29). With `moon`, its dice are moon dice."""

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
    """A ware is a kind of item, or the strength point that merchants also sell."""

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
    """An item is carried by a hero, or lies on the map.

    A herb or a gem has a `value`. `key` is a stone's colour, or names a story item. `used` means half used or, for a
    bird, tired.
    """

    ware: Ware
    value: int = 0
    key: str = ""
    used: bool = False


class Article(NamedTuple):
    """An article gives the name, picture and price of a kind of item.

    A merchant sells it if it has a `price`, without limit if it has no `stock`. A story item that `weakens` can be
    spent on a creature, which loses that much strength.
    """

    name: str
    picture: str = ""
    text: str = ""
    price: int | None = None
    stock: int | None = None
    weakens: int = 0


class Ally(NamedTuple):
    """An ally is a figure that heroes lead, and that helps them in a fight (A101 to A103)."""

    key: str
    name: str
    picture: str = ""
    legend: str = ""


class Who(StrEnum):
    """An effect concerns one of these groups of heroes. The finder is the hero who has ended a move on a fog token."""

    EVERYONE = "everyone"
    FINDER = "finder"
    LOWEST_WILLPOWER = "lowest-willpower"
    FEWEST_COINS = "fewest-coins"
    ON_CASTLE = "on-castle"
    OFF_CASTLE = "off-castle"


class Effect(NamedTuple):
    """An effect is something that a set-up, a card or a fog token does, in a game of so many `heroes`.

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
    """A quest card is an event, a story card or a fog token. Half a shield cancels an event marked `shield` (A76)."""

    key: str
    title: str
    text: str = ""
    effects: tuple[Effect, ...] = ()
    picture: str = ""
    shield: bool = False


class Goal(StrEnum):
    """A goal is a kind of objective."""

    DRIVEN_OFF = "driven-off"
    VILLAGERS = "villagers"
    CARRIED = "carried"


@dataclass(frozen=True)
class Objective:
    """An objective is something that the heroes must do to win, in a game of so many `heroes`.

    They drive off `count` creatures, of the species `key` or of any; bring `count` villagers to the castle; or carry
    the story item `key` to `space`. An objective `at_the_end` is met only when the quest ends (A61).
    """

    goal: Goal
    text: str = ""
    count: int = 1
    key: str = ""
    space: int = CASTLE
    at_the_end: bool = False
    heroes: tuple[int, ...] = HEROES


@dataclass(frozen=True)
class Quest:
    """A quest has a length, a set-up, cards and objectives.

    `story` has a card for step 1, and one for each star. `fog_tokens` and `hidden_items` are shuffled face down.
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
    """These numbers depend on how many heroes play (A54, A69)."""

    defence_slots: int
    potion_price: int
    potions: int


@dataclass(frozen=True)
class World:
    """A world is a quest, with the map and the tables of numbers that it is played with.

    species   the kinds of creature, in the order of the march
    articles  by ware, and by `key` for stones and story items
    moon_die  its pairs of opposite faces
    rates     the tokens, for each pupil, that buy 1 willpower (intelligence), 1 strength or 1 free step (agility)
    written   the data that the world was read from, which a saved game or a record keeps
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
        """Returns the item's article. An item that this quest does not know still gets a name, for a refusal."""
        return self.articles.get(item.key) or self.articles.get(item.ware) or Article(item.key or item.ware.value)
