"""The state says where a quest stands, and what the referee is waiting for.

A move seldom finishes in one go, so the state holds an *agenda* of tasks, the next one first. The referee carries out
each `Do` task alone, and stops at the first `Ask`: that is the *question*, which the next move answers. With an empty
agenda, the question is a hero's turn. What a move brings about is told in the state's *news*.

Heroes are known by their seat, from 0, clockwise.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from jeux.core.messages import Message, msg
from jeux.core.skills import Tokens
from jeux.games.adventure.world import Effect, Item, Power, QuestCard, Role, Species, Ware, World
from jeux.games.journal import IllegalMoveError

MOST_STRENGTH = 10
MOST_WILLPOWER = 16

_TRACKS = {"strength": msg("strength"), "willpower": msg("willpower"), "coins": msg("coins")}
_T = TypeVar("_T")


class Hero(NamedTuple):
    """A hero's sheet holds these numbers and items during a quest.

    `hours` are those spent today, and `steps` are today's free steps. `tokens` wait to be spent, and `trained` says
    that some have bought strength today (A108).
    """

    role: Role
    pupils: int = 1
    space: int = 0
    strength: int = 1
    willpower: int = 7
    coins: int = 0
    items: tuple[Item, ...] = ()
    hours: int = 0
    resting: bool = False
    steps: int = 0
    tokens: Tokens = Tokens()
    trained: bool = False

    @property
    def name(self) -> str:
        return self.role.name

    def has(self, power: Power) -> bool:
        return self.role.power is power

    def carries(self, ware: Ware) -> bool:
        return any(item.ware is ware for item in self.items)

    def gained(self, *, strength: int = 0, willpower: int = 0, coins: int = 0) -> "Hero":
        """Returns the hero after these gains, or losses if negative. What passes a limit is ignored (A7)."""
        return self._replace(
            strength=min(max(self.strength + strength, 1), MOST_STRENGTH),
            willpower=min(max(self.willpower + willpower, 0), MOST_WILLPOWER),
            coins=max(self.coins + coins, 0),
        )


class MapCreature(NamedTuple):
    """This creature stands on the map, where story items may have `weakened` it."""

    species: Species
    weakened: int = 0

    @property
    def strength(self) -> int:
        return max(self.species.strength - self.weakened, 0)


class Fog(NamedTuple):
    """A fog token lies on the map. The referee knows no more than the players: a token that nobody has seen is None."""

    token: QuestCard | None = None
    face_up: bool = False


class Lying(NamedTuple):
    """An item lies on this space of the map. It is None while nobody has seen it."""

    space: int
    item: Item | None = None
    face_up: bool = False


class Die(NamedTuple):
    """A die that was rolled shows a face. It is an ordinary one, or the `moon` die."""

    face: int
    moon: bool = False


class Throw(NamedTuple):
    """A throw is one fighter's dice in one round, and the items used with them.

    `moon_next` says that the roll to come has the moon die. `herb` is the strength that a herb adds.
    """

    dice: tuple[Die, ...] = ()
    bow: bool = False
    moon_next: bool = False
    helmet: bool = False
    potion: bool = False
    herb: int = 0


class Fight(NamedTuple):
    """A fight is under way, against a creature or against `rubble`.

    `fighters` are seats, in the order in which they roll. `willpower` is what the creature has left. `throws`,
    `flipped` and `creature_dice` belong to the current round.
    """

    space: int
    fighters: tuple[int, ...]
    rubble: bool = False
    willpower: int = 0
    rounds: int = 0
    throws: Mapping[int, Throw] = {}
    flipped: bool = False
    creature_dice: tuple[int, ...] = ()


class Ask(Enum):
    """The referee can ask these questions. Each waits for a move."""

    EARNINGS = auto()
    SPENDING = auto()
    TURN = auto()
    FOG = auto()
    ITEM = auto()
    EVENT = auto()
    SHIELD_EVENT = auto()
    SHIELD_FOG = auto()
    SHIELD_ROUND = auto()
    BOW = auto()
    MOON_DIE = auto()
    DICE = auto()
    FLIP = auto()
    SHOOT_AGAIN = auto()
    BOOSTS = auto()
    CREATURE_DICE = auto()
    PAUSE = auto()
    SHARES = auto()
    CLEARING = auto()


class Do(Enum):
    """The referee carries out these tasks alone."""

    OFFER_SPENDING = auto()
    TRIGGER_FOG = auto()
    APPLY_FOG = auto()
    FINISH_PICKING_UP = auto()
    END_ACTION = auto()
    END_FREE_ACTION = auto()
    START_ROUND = auto()
    READY_FIGHTER = auto()
    NEXT_ROLL = auto()
    AFTER_ROLL = auto()
    OFFER_BOOSTS = auto()
    OFFER_CLEARING = auto()
    END_ROUND = auto()
    ADVANCE_STORY = auto()
    START_SUNRISE = auto()
    MARCH = auto()
    REFILL_WELLS = auto()
    START_DAY = auto()


class Task(NamedTuple):
    """A task is an entry of the agenda, for the hero at `seat`.

    `number` is a space to turn up, a loss to cancel, a reward to share, or a value to spend on rubble.
    """

    kind: Ask | Do
    seat: int = 0
    number: int = 0


class NewsTone(Enum):
    """A tone says how to show a line of news.

    `TABLE` is something to move on the real board, `SUM` is a fight's arithmetic, and `CARD` is to read aloud.
    """

    PLAIN = auto()
    HEADING = auto()
    TABLE = auto()
    SUM = auto()
    CARD = auto()


class News(NamedTuple):
    """A line of news tells the players one thing that a move brought about."""

    said: Message
    tone: NewsTone = NewsTone.PLAIN


class Adventure(NamedTuple):
    """An adventure holds everything that changes during a quest.

    Its mappings are by space, except `stock` and `allies`, and are never changed in place. `deck`, `unseen_fog` and
    `unseen_items` are in no order: which one comes up is a move. `fog_effects` are what the token just found has yet to
    do. `won` is None until the end.
    """

    world: World
    heroes: tuple[Hero, ...]
    turn: int = 0
    bell: int = 0
    day: int = 1
    step: int = 1
    creatures: Mapping[int, MapCreature] = {}
    defence_slots: int = 0
    on_battlements: tuple[str, ...] = ()
    driven_off: tuple[str, ...] = ()
    villagers: tuple[int, ...] = ()
    rescued: int = 0
    allies: Mapping[str, int] = {}
    seller: int | None = None
    full_wells: frozenset[int] = frozenset()
    fog: Mapping[int, Fog] = {}
    unseen_fog: tuple[QuestCard, ...] = ()
    fog_effects: tuple[Effect, ...] = ()
    lying: tuple[Lying, ...] = ()
    unseen_items: tuple[Item, ...] = ()
    coins: Mapping[int, int] = {}
    rubble: Mapping[int, tuple[int, ...]] = {}
    stock: Mapping[Ware, int] = {}
    deck: tuple[QuestCard, ...] = ()
    event: QuestCard | None = None
    fight: Fight | None = None
    night_is_falling: bool = False
    agenda: tuple[Task, ...] = ()
    news: tuple[News, ...] = ()
    won: bool | None = None

    @property
    def over(self) -> bool:
        return self.won is not None

    @property
    def question(self) -> Task:
        """Gives the next task of the agenda, or else the turn of the hero who is to play."""
        return self.agenda[0] if self.agenda else Task(Ask.TURN, self.turn)

    @property
    def hero(self) -> Hero:
        """Gives the hero whose turn it is."""
        return self.heroes[self.turn]

    @property
    def seats(self) -> range:
        return range(len(self.heroes))

    def clockwise(self, first: int) -> list[int]:
        """Returns every seat, clockwise from `first`."""
        return [(first + rank) % len(self.heroes) for rank in self.seats]

    def adjacent(self, space: int) -> tuple[int, ...]:
        return self.world.board.spaces[space].adjacent

    def with_hero(self, seat: int, hero: Hero) -> "Adventure":
        return self._with("heroes", (*self.heroes[:seat], hero, *self.heroes[seat + 1 :]))

    def then(self, *tasks: Task) -> "Adventure":
        """Puts these tasks next on the agenda, in this order, before whatever was already waiting."""
        return self._with("agenda", tasks + self.agenda)

    def answered(self) -> "Adventure":
        """Takes the first task off the agenda."""
        return self._with("agenda", self.agenda[1:])

    def telling(self, said: Message, tone: NewsTone = NewsTone.PLAIN) -> "Adventure":
        """Adds a line to the news."""
        return self._with("news", (*self.news, News(said, tone)))

    def _with(self, field: str, value: object) -> "Adventure":
        """Replaces one field more quickly than `_replace`, for what each move does a dozen times."""
        values: list[object] = list(self)
        values[_PLACES[field]] = value
        return tuple.__new__(Adventure, values)


_PLACES = {field: place for place, field in enumerate(Adventure._fields)}

_AWAITED = {
    Ask.EARNINGS: msg("Count the tokens that {name} has won."),
    Ask.SPENDING: msg("{name} spends the morning's tokens."),
    Ask.TURN: msg("It is the turn of {name}."),
    Ask.FOG: msg("Turn up the fog token on space {number}."),
    Ask.ITEM: msg("Turn up the item on space {number}."),
    Ask.EVENT: msg("Draw the top event card."),
    Ask.SHIELD_EVENT: msg("Does anyone cancel this event with half a shield?"),
    Ask.SHIELD_FOG: msg("Does {name} use half a shield, so as not to lose {number} willpower?"),
    Ask.SHIELD_ROUND: msg("Does {name} use half a shield, so as not to lose {number} willpower?"),
    Ask.BOW: msg("Does {name} use the bow in this round?"),
    Ask.MOON_DIE: msg("Does {name} take the moon die?"),
    Ask.DICE: msg("{name} rolls."),
    Ask.FLIP: msg("Does the juggler flip a die of {name}?"),
    Ask.SHOOT_AGAIN: msg("Does {name} roll another die? Only the last one counts."),
    Ask.BOOSTS: msg("Does anyone use a helmet, a potion or a herb?"),
    Ask.CREATURE_DICE: msg("Roll for the creature."),
    Ask.PAUSE: msg("A pause: who stays for another round?"),
    Ask.SHARES: msg("Share the reward: {number} left, as coins or willpower."),
    Ask.CLEARING: msg("Which rubble do you remove? You have {number} to spend."),
}


# Refusing a move (A8)


def awaited(adventure: Adventure) -> Message:
    """Says what the referee is waiting for: the first question of the agenda, past the referee's own tasks."""
    task = next((task for task in adventure.agenda if isinstance(task.kind, Ask)), Task(Ask.TURN, adventure.turn))
    assert isinstance(task.kind, Ask)
    return Message(_AWAITED[task.kind].template, {"name": adventure.heroes[task.seat].name, "number": task.number})


def refusal(adventure: Adventure, rule: str, cause: Message) -> IllegalMoveError:
    """Returns the error for a move that breaks a rule. Its advice is what the referee is waiting for."""
    return IllegalMoveError(rule, cause, awaited(adventure))


def expect(adventure: Adventure, ask: Ask, rule: str, cause: Message | None = None) -> Task:
    """Returns the referee's question if it is `ask`, and otherwise refuses the move by that rule."""
    if adventure.question.kind is not ask:
        raise refusal(adventure, rule, cause or msg("This is not the moment for that."))
    return adventure.question


def hero_at(adventure: Adventure, seat: int) -> Hero:
    """Returns the hero at that seat, and refuses the move if there is none."""
    if seat not in adventure.seats:
        raise refusal(adventure, "A6", msg("That hero is not in this quest."))
    return adventure.heroes[seat]


def awake(adventure: Adventure, seat: int) -> Hero:
    """Returns the hero at that seat, and refuses the move if they are resting (A16)."""
    if (hero := hero_at(adventure, seat)).resting:
        raise IllegalMoveError("A16", msg("{name} is resting.", name=hero.name), msg("Wait for tomorrow."))
    return hero


def the_fight(adventure: Adventure, rule: str = "A25") -> Fight:
    """Returns the fight under way, and refuses the move by that rule if there is none."""
    if adventure.fight is None:
        raise refusal(adventure, rule, msg("Nobody is fighting."))
    return adventure.fight


# Changing the state


def change_sheet(
    adventure: Adventure, seat: int, *, strength: int = 0, willpower: int = 0, coins: int = 0
) -> Adventure:
    """Adds to a hero's numbers, or takes from them, and tells each one that moves."""
    before = adventure.heroes[seat]
    after = before.gained(strength=strength, willpower=willpower, coins=coins)
    moved = tuple(
        msg("{what} {before} → {after}", what=what, before=getattr(before, track), after=getattr(after, track))
        for track, what in _TRACKS.items()
        if getattr(before, track) != getattr(after, track)
    )
    said = msg("{name}: {changes}.", name=after.name, changes=moved)
    return adventure.with_hero(seat, after).telling(said, NewsTone.TABLE) if moved else adventure


def without(things: tuple[_T, ...], one: _T) -> tuple[_T, ...]:
    """Returns the things less `one` of them, which must be there."""
    place = things.index(one)
    return things[:place] + things[place + 1 :]


def without_key(mapping: Mapping[int, _T], key: int) -> dict[int, _T]:
    return {other: value for other, value in mapping.items() if other != key}
