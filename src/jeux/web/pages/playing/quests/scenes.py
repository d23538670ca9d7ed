"""What is shown large over the map: the cards that have just come up, and a fight's round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jeux.games.adventure import match
from jeux.games.adventure.dice import (
    best_sum,
    creature_sum,
    dice_score,
    faces_of,
    fighter_value,
    group_value,
    helping_allies,
)
from jeux.games.adventure.match import Match, Move
from jeux.games.adventure.moves import Roll
from jeux.games.adventure.state import Adventure, Ask, Fight, News, Tone
from jeux.games.adventure.story import announce
from jeux.games.adventure.world import QuestCard
from jeux.games.journal import Journal

_MOST_BESIDE_THE_MAP = 5


class Reading(NamedTuple):
    """A card to read aloud. `kind` is story, event, fog or ending."""

    kind: str
    card: QuestCard


class Listing(NamedTuple):
    title: str
    lines: list[News]


class Bout(NamedTuple):
    """A round as it stood when its last die fell, before any loss. `left` is the creature's willpower after it."""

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
        """The ranks of the dice that make that fighter's score, or else the creature's."""
        if seat is None:
            return _making(best_sum(self.fight.creature_dice), self.fight.creature_dice)
        throw = self.fight.throws[seat]._replace(potion=False)
        return {len(throw.dice) - 1} if throw.bow else _making(dice_score(throw), faces_of(throw))

    @property
    def allies(self) -> list[str]:
        return helping_allies(self.adventure, self.fight)

    @property
    def ours(self) -> int:
        return group_value(self.adventure, self.fight)

    @property
    def theirs(self) -> int | None:
        return creature_sum(self.adventure, self.fight)[0] if self.fight.creature_dice else None


def _making(score: int, faces: Sequence[int]) -> set[int]:
    if score in faces:
        return {faces.index(score)}
    same = next(face for face in faces if face * faces.count(face) == score)
    return {rank for rank, face in enumerate(faces) if face == same}


def table_work(journal: Journal[Match, Move], news: list[News]) -> Listing | None:
    """What to move on the table, when there is too much of it to read beside the map."""
    adventure, lines = journal.state.adventure, [each for each in news if each.tone is Tone.TABLE]
    if not journal.steps:
        return Listing("Mise en place", lines)
    if adventure.over or adventure.fight:
        return None
    if adventure.day > journal.states[-2].adventure.day:
        return Listing("L’aube", lines)
    return Listing("Ce qui change", lines) if len(lines) > _MOST_BESIDE_THE_MAP else None


def latest_news(journal: Journal[Match, Move]) -> list[News]:
    """Before any move, how to lay out the table."""
    if not journal.steps:
        return list(journal.state.adventure.news)
    return match.news_of(journal.states[-2], journal.steps[-1])


def reading(adventure: Adventure, news: News) -> Reading:
    quest = adventure.world.quest
    for kind, cards in (("story", quest.story.values()), ("event", quest.events), ("fog", quest.fog_tokens)):
        for card in cards:
            if announce(adventure, card).news[-1] == news:
                return Reading(kind, card)
    text = quest.victory if adventure.won else quest.defeat
    return Reading("ending", QuestCard("", quest.title, text, picture=quest.picture))


def bout(journal: Journal[Match, Move]) -> Bout | None:
    """The round that is under way, or else the one that the last step finished."""
    adventure = journal.state.adventure
    fight = adventure.fight
    if fight and not fight.creature_dice:
        sums = tuple(news for news in adventure.news if news.tone is Tone.SUM and fight.rubble)
        return Bout(adventure, fight, fight.willpower, sums)
    ranks = range(len(journal.steps))[::-1]
    for rank in ranks if fight else ranks[:1]:
        if bouts := list(_bouts(journal.states[rank], journal.steps[rank])):
            return bouts[-1]
    return None


def _bouts(before: Match, step: tuple[Move, ...]) -> Iterator[Bout]:
    for move in step:
        adventure, before = before.adventure, match.apply(before, move)
        if isinstance(move, Roll) and adventure.fight and adventure.question.kind is Ask.CREATURE_DICE:
            fight, after = adventure.fight._replace(creature_dice=move.faces), before.adventure
            sums = tuple(news for news in after.news if news.tone is Tone.SUM)
            yield Bout(adventure, fight, (after.fight or fight).willpower, sums)
