"""This module drafts the event deck and the story cards. A card's picture takes the room that its words leave."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem
from jeux.games.adventure.descriptions import describe_effects, describe_objectives
from jeux.games.adventure.world import Quest, QuestCard, World
from jeux.printing.documents.adventure import ADVENTURE, draft_with_rules, in_french, too_long, unprintable
from jeux.printing.fonts import BOLD, TEXT, TITLE
from jeux.printing.lettering import MM_PER_POINT, count_lines
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.palette import Hue
from jeux.printing.print_job import Document
from jeux.printing.sheets import CARDS, LARGE_CARDS, Sheets, card_sheets

_ROOM, _LINE, _PANEL_LINE = 98.8, 72, 68  # millimetres
_POINTS, _LEADING = (12, 11, 10), 1.25
_TITLE_POINTS, _TITLE_LINE = 13.5, 76
_GOOD_PICTURE, _LEAST_PICTURE = 34, 16
_DAWN = Hue("#17707a", "#0e4f57", "#dcf0f1")  # no other deck has this back


@dataclass(frozen=True)
class _Face:
    """A face is a card's front, which `what` names. A story card has a `quest` and, but for an ending, a `step`."""

    card: QuestCard
    what: Message
    effects: Sequence[str]
    objectives: Sequence[str] = ()
    quest: Quest | None = None
    step: int = 0

    @property
    def too_long(self) -> Problem:
        return too_long(self.what)

    @property
    def has_long_title(self) -> bool:
        return any(count_lines(self.card.title, face, _TITLE_POINTS, _TITLE_LINE) > 1 for face in (TITLE, BOLD))

    @property
    def points(self) -> int:
        return next((points for points in _POINTS if self._room_left(points) >= _GOOD_PICTURE), _POINTS[-1])

    @property
    def picture_height(self) -> int:
        left = int(self._room_left(self.points))
        return left if left >= _LEAST_PICTURE else 0

    def _room_left(self, points: int) -> float:
        lines = count_lines(self.card.text, TEXT, points, _LINE) + self.card.text.count("\n\n") / 2
        lines += sum(count_lines(said, BOLD, points, _PANEL_LINE) + 0.2 for said in (*self.effects, *self.objectives))
        spacing = 5.5 + 5.5 * bool(self.effects) + 10.5 * bool(self.objectives) + 6 * self.card.shield
        return _ROOM - spacing - lines * points * _LEADING * MM_PER_POINT


@ADVENTURE.document(order=50)
def event_cards(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    """Drafts one deck for all these quests, if any has events. Each quest's sheet names the cards that it takes."""
    if not any(world.quest.events for world in worlds):
        return
    faces = {
        card: _Face(card, msg("Event {key}", key=card.key), in_french(describe_effects(world, card.effects)))
        for world in worlds
        for card in world.quest.events
    }
    yield Document(
        path="events.pdf",
        name="Aventure · événements",
        description=plural("{count} event card", "{count} event cards", len(faces)),
        draft=draft_with_rules("events", options, plain_titles=options.large_print, faces=faces.values(), dawn=_DAWN),
        sheets=_sheets([len(faces)] * len(faces), options),
        problems=_problems(faces.values()),
    )


@ADVENTURE.document(order=60)
def story_cards(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    """Drafts the cards of each quest's starred steps and endings, if any quest has a story."""
    if not any(world.quest.story for world in worlds):
        return
    faces = [face for world in worlds for face in _story(world)]
    yield Document(
        path="story.pdf",
        name="Aventure · cartes-récits",
        description=plural("{count} story card", "{count} story cards", len(faces)),
        draft=draft_with_rules("story", options, plain_titles=options.large_print, faces=faces),
        sheets=_sheets(range(len(faces), 2 * len(faces)), options),
        problems=_problems(faces),
    )


def _story(world: World) -> Iterator[_Face]:
    quest = world.quest
    yield from (_story_face(world, step) for step in sorted(quest.story))
    for card in (
        QuestCard("victory", "Victoire", quest.victory, picture="🏆"),
        QuestCard("defeat", "Défaite", quest.defeat, picture="🌙"),
    ):
        if card.text:
            yield _Face(card, msg("Quest {number}, “{key}”", number=quest.number, key=card.key), (), quest=quest)


def _story_face(world: World, step: int) -> _Face:
    quest, card = world.quest, world.quest.story[step]
    return _Face(
        card,
        what=msg("Quest {number}, story card of step {step}", number=quest.number, step=step),
        effects=in_french(describe_effects(world, card.effects)) if card.effects else (),
        objectives=in_french(describe_objectives(world)) if step == 1 else (),
        quest=quest,
        step=step,
    )


def _sheets(backs: Iterable[int], options: PrintOptions) -> Sheets:
    """Places the cards, whose fronts are the first pieces, given the piece of each one's back."""
    cards = [(front, None if options.sides is Sides.SINGLE else back) for front, back in enumerate(backs)]
    return card_sheets(cards, LARGE_CARDS if options.large_print else CARDS, options)


def _problems(faces: Iterable[_Face]) -> tuple[Problem, ...]:
    return tuple(
        problem
        for face in faces
        for problem in unprintable(
            face.what, (face.card.title, face.card.text, *face.effects, *face.objectives), [face.card.picture]
        )
    )
