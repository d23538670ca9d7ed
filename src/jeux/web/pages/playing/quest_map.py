"""What a quest's map shows: the pieces on each space and, large over them, the latest cards and a fight's round."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.core.messages import Message
from jeux.games.adventure.dice import (
    counting_creature_dice,
    counting_dice,
    creature_sum,
    fighter_value,
    group_value,
    helping_allies,
)
from jeux.games.adventure.items import item_name
from jeux.games.adventure.match import Match, Move, apply, news_of
from jeux.games.adventure.moves import Roll
from jeux.games.adventure.state import Adventure, Ask, Creature, Fight, News, Tone
from jeux.games.adventure.story import announce
from jeux.games.adventure.world import QuestCard
from jeux.games.journal import Journal

_MOST_BESIDE_THE_MAP = 5


class MapPiece(NamedTuple):
    """A figure or token is on a space, and has just left `origin`. `kind` is its style; `note` is written on it."""

    space: int
    kind: str
    picture: str
    name: str | Message
    note: str = ""
    origin: int | None = None
    creature: Creature | None = None


class ReadCard(NamedTuple):
    """This card is to be read aloud. `kind` is story, event, fog or ending."""

    kind: str
    card: QuestCard


class Listing(NamedTuple):
    """These lines of news are shown large, under a title."""

    title: str
    lines: list[News]


class FightRound(NamedTuple):
    """A fight's round stood so when its last die fell, before any loss. `left` is the creature's willpower after."""

    adventure: Adventure
    fight: Fight
    left: int
    sums: tuple[News, ...] = ()

    @property
    def values(self) -> dict[int, int]:
        return {
            seat: fighter_value(self.adventure, seat, throw) for seat, throw in self.fight.throws.items() if throw.dice
        }

    def counting(self, seat: int | None = None) -> set[int]:
        """Returns the ranks of the dice that make that fighter's score, or else the creature's."""
        fight = self.fight
        return counting_creature_dice(fight.creature_dice) if seat is None else counting_dice(fight.throws[seat])

    @property
    def allies(self) -> list[str]:
        return helping_allies(self.adventure, self.fight)

    @property
    def ours(self) -> int:
        return group_value(self.adventure, self.fight)

    @property
    def theirs(self) -> int | None:
        return creature_sum(self.adventure, self.fight)[0] if self.fight.creature_dice else None


def pieces(adventure: Adventure, before: Adventure) -> dict[int, dict[str, list[MapPiece]]]:
    """Returns what stands on the map, by space and then by row. `before` is where the pieces slide from."""
    rows = {
        "foes": list(_foes(adventure, before)),
        "friends": list(_friends(adventure, before)),
        "things": [*_dwellers(adventure), *_things(adventure)],
    }
    return {
        space: {name: here for name, row in rows.items() if (here := [each for each in row if each.space == space])}
        for space in adventure.world.board.spaces
    }


def latest_news(journal: Journal[Match, Move]) -> list[News]:
    """Returns the news of the last step or, before any move, how to lay out the table."""
    if not journal.steps:
        return list(journal.state.adventure.news)
    return news_of(journal.states[-2], journal.steps[-1])


def table_work(journal: Journal[Match, Move], news: list[News]) -> Listing | None:
    """Lists what to move on the table, when there is too much of it to read beside the map."""
    adventure, lines = journal.state.adventure, [each for each in news if each.tone is Tone.TABLE]
    if not journal.steps:
        return Listing("Mise en place", lines)
    if adventure.over or adventure.fight:
        return None
    if adventure.day > journal.states[-2].adventure.day:
        return Listing("L’aube", lines)
    return Listing("Ce qui change", lines) if len(lines) > _MOST_BESIDE_THE_MAP else None


def read_card(adventure: Adventure, news: News) -> ReadCard:
    """Finds the card that this piece of news reads out."""
    quest = adventure.world.quest
    for kind, cards in (("story", quest.story.values()), ("event", quest.events), ("fog", quest.fog_tokens)):
        for card in cards:
            if announce(adventure, card).news[-1] == news:
                return ReadCard(kind, card)
    text = quest.victory if adventure.won else quest.defeat
    return ReadCard("ending", QuestCard("", quest.title, text, picture=quest.picture))


def latest_round(journal: Journal[Match, Move]) -> FightRound | None:
    """Returns the round that is under way, or else the one that the last step finished."""
    adventure = journal.state.adventure
    fight = adventure.fight
    if fight and not fight.creature_dice:
        sums = tuple(news for news in adventure.news if news.tone is Tone.SUM and fight.rubble)
        return FightRound(adventure, fight, fight.willpower, sums)
    ranks = range(len(journal.steps))[::-1]
    for rank in ranks if fight else ranks[:1]:
        if rounds := list(_finished_rounds(journal.states[rank], journal.steps[rank])):
            return rounds[-1]
    return None


def _finished_rounds(before: Match, step: tuple[Move, ...]) -> Iterator[FightRound]:
    for move in step:
        adventure, before = before.adventure, apply(before, move)
        if isinstance(move, Roll) and adventure.fight and adventure.question.kind is Ask.CREATURE_DICE:
            fight, after = adventure.fight._replace(creature_dice=move.faces), before.adventure
            sums = tuple(news for news in after.news if news.tone is Tone.SUM)
            yield FightRound(adventure, fight, (after.fight or fight).willpower, sums)


def _friends(adventure: Adventure, before: Adventure) -> Iterator[MapPiece]:
    for seat, (hero, was) in enumerate(zip(adventure.heroes, before.heroes, strict=True)):
        is_playing = seat == adventure.turn and not hero.resting and not adventure.over
        kind = f"pawn {hero.role.power}" + " up" * is_playing + " resting" * hero.resting
        yield MapPiece(hero.space, kind, hero.role.picture, hero.name, origin=was.space)
    for key, space in adventure.allies.items():
        ally = adventure.world.allies[key]
        yield MapPiece(space, "pawn ally", ally.picture, ally.name, origin=before.allies.get(key))


def _foes(adventure: Adventure, before: Adventure) -> Iterator[MapPiece]:
    for space, creature in adventure.creatures.items():
        origin = next((at for at, each in before.creatures.items() if each is creature), None)
        yield MapPiece(space, "foe", creature.species.picture, creature.species.name, origin=origin, creature=creature)


def _dwellers(adventure: Adventure) -> Iterator[MapPiece]:
    yield from (MapPiece(space, "villager", "🧑‍🌾", "Villageois") for space in adventure.villagers)
    if adventure.seller is not None:
        yield MapPiece(adventure.seller, "merchant", "👴", "Herboriste")
    for space, values in adventure.rubble.items():
        yield from (MapPiece(space, "rubble", "🪨", "Rochers", str(value)) for value in values)


def _things(adventure: Adventure) -> Iterator[MapPiece]:
    for space, fog in adventure.fog.items():
        token = fog.token if fog.face_up else None
        yield MapPiece(space, "fog", (token and token.picture) or "☁️", token.title if token else "Jeton de brume")
    for space, item, is_face_up in adventure.lying:
        if item and is_face_up:
            picture, name = adventure.world.article(item).picture, item_name(adventure.world, item)
            yield MapPiece(space, "item", picture, name, str(item.value or ""))
        else:
            yield MapPiece(space, "hidden", "🔍", "Objet caché")
    yield from (MapPiece(space, "item", "🪙", "Sous", str(count)) for space, count in adventure.coins.items() if count)
