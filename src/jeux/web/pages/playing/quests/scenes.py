"""What is shown large over the map: the cards that have just come up, and a fight's round."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.adventure import expedition
from jeux.adventure.effects import announce
from jeux.adventure.expedition import Expedition, Move
from jeux.adventure.moves import Roll
from jeux.adventure.scores import creature_sum, group_value, helping_allies, value
from jeux.adventure.state import Adventure, Ask, Fight, News, Tone
from jeux.adventure.world import Card
from jeux.messages import Message
from jeux.table.journal import Journal


class Reading(NamedTuple):
    """A card to read aloud. `kind` is story, event, fog or ending."""

    kind: str
    card: Card


class Listing(NamedTuple):
    """What to put on the table."""

    title: str
    lines: list[Message]


class Bout(NamedTuple):
    """A round as it stood when its last die fell, before any loss. `left` is the creature's willpower after it."""

    adventure: Adventure
    fight: Fight
    left: int
    sums: tuple[News, ...] = ()

    @property
    def values(self) -> dict[int, int]:
        return {seat: value(self.adventure, seat, throw) for seat, throw in self.fight.throws.items() if throw.dice}

    @property
    def allies(self) -> list[str]:
        return helping_allies(self.adventure, self.fight)

    @property
    def ours(self) -> int:
        return group_value(self.adventure, self.fight)

    @property
    def theirs(self) -> int | None:
        return creature_sum(self.adventure, self.fight)[0] if self.fight.creature_dice else None


def latest_news(journal: Journal[Expedition, Move]) -> list[News]:
    """Before any move, how to lay out the table."""
    if not journal.steps:
        return list(journal.state.adventure.news)
    return expedition.news_of(journal.states[-2], journal.steps[-1])


def reading(adventure: Adventure, news: News) -> Reading:
    quest = adventure.world.quest
    for kind, cards in (("story", quest.story.values()), ("event", quest.events), ("fog", quest.fog_tokens)):
        for card in cards:
            if announce(adventure, card).news[-1] == news:
                return Reading(kind, card)
    text = quest.victory if adventure.won else quest.defeat
    return Reading("ending", Card("", quest.title, text, picture=quest.picture))


def bout(journal: Journal[Expedition, Move]) -> Bout | None:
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


def _bouts(before: Expedition, step: tuple[Move, ...]) -> Iterator[Bout]:
    for move in step:
        adventure, before = before.adventure, expedition.apply(before, move)
        if isinstance(move, Roll) and adventure.fight and adventure.question.kind is Ask.CREATURE_DICE:
            fight, after = adventure.fight._replace(creature_dice=move.faces), before.adventure
            sums = tuple(news for news in after.news if news.tone is Tone.SUM)
            yield Bout(adventure, fight, (after.fight or fight).willpower, sums)
