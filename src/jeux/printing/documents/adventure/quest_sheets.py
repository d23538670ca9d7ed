"""Each quest's sheet says how to lay out the table for any number of heroes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.messages import msg, plural, render
from jeux.core.problems import Problem
from jeux.games.adventure.descriptions import describe_effects, describe_objectives
from jeux.games.adventure.items import item_name
from jeux.games.adventure.rules import first_defence_slots
from jeux.games.adventure.world import HEROES, Effect, Species, Ware, World
from jeux.printing.documents.adventure import ADVENTURE, draft_with_rules, in_french, unprintable, unprintable_in_world
from jeux.printing.documents.adventure.components import enough, needed_creatures, needed_items
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document

_FEW_LINES = 10


class _Line(NamedTuple):
    picture: str
    said: str


@dataclass(frozen=True)
class _QuestSheet:
    """The template reads here what it says of one quest."""

    world: World

    @property
    def common(self) -> list[_Line]:
        """Returns what is put on the table whatever the number of heroes."""
        return self._lines(effect for effect in self.world.quest.setup if _is_for_all(effect))

    def own(self, heroes: int) -> list[_Line]:
        """Returns what is added for this number of heroes."""
        own = (effect for effect in self.world.quest.setup if heroes in effect.heroes and not _is_for_all(effect))
        return self._lines(effect._replace(heroes=HEROES) for effect in own)

    def objectives(self, heroes: int) -> list[str]:
        return in_french(describe_objectives(self.world, heroes))

    def defence_slots(self, heroes: int) -> int:
        return first_defence_slots(self.world, heroes)

    @property
    def has_room(self) -> bool:
        """Tells whether the page has room for its creatures' numbers, which the player aid gives anyway."""
        longest = len(self.common) + max(len(self.own(heroes)) + len(self.objectives(heroes)) for heroes in HEROES)
        return longest + len(self.fog) + len(self.story_items) + len(self.creatures) <= _FEW_LINES

    @property
    def creatures(self) -> list[Species]:
        met = enough([self.world], needed_creatures)
        return [species for key, species in self.world.species.items() if key in met]

    @property
    def hidden(self) -> list[str]:
        return [render(item_name(self.world, item), "fr") for item in self.world.quest.hidden_items]

    @property
    def fog(self) -> list[tuple[int, _Line]]:
        return [
            (count, _Line(token.picture, " ".join(in_french(describe_effects(self.world, token.effects)))))
            for token, count in Counter(self.world.quest.fog_tokens).items()
        ]

    @property
    def story_items(self) -> list[str]:
        """Returns the keys of the items that only serve this quest's story."""
        items = (*enough([self.world], needed_items), *self.world.quest.hidden_items)
        return list(dict.fromkeys(item.key for item in items if item.ware is Ware.STORY))

    def _lines(self, effects: Iterable[Effect]) -> list[_Line]:
        alike: dict[str, list[Effect]] = {}
        for effect in effects:
            alike.setdefault(self._picture(effect), []).append(effect)
        return [
            _Line(picture, said)
            for picture, some in alike.items()
            for said in in_french(describe_effects(self.world, some))
        ]

    def _picture(self, effect: Effect) -> str:
        if effect.creature or effect.ally:
            return (self.world.species.get(effect.creature) or self.world.allies[effect.ally]).picture
        if effect.item:
            return self.world.article(effect.item).picture
        return "🧑‍🌾" if effect.villager else "👴" if effect.seller else "🪙" if effect.coins else "❤️"


def _is_for_all(effect: Effect) -> bool:
    return set(HEROES) <= set(effect.heroes)


@ADVENTURE.document(order=70)
def quest_sheets(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    """Drafts a page for each quest. A long set-up runs on to another."""
    yield Document(
        path="quests.pdf",
        name="Aventure · fiches des quêtes",
        description=plural("The set-up of {count} quest", "The set-up of {count} quests", len(worlds)),
        draft=draft_with_rules("quests", options, sheets=[_QuestSheet(world) for world in worlds], counts=HEROES),
        problems=tuple(problem for world in worlds for problem in _problems(world)),
    )


def _problems(world: World) -> Iterator[Problem]:
    quest = world.quest
    texts = (quest.title, *(each.text for each in quest.objectives))
    pictures = (quest.picture, *(token.picture for token in quest.fog_tokens))
    yield from unprintable(msg("Quest {number}", number=quest.number), texts, pictures)
    yield from unprintable_in_world(world)
