"""`jeux adventure build` prints this kit for some quests. What its documents share is here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from types import SimpleNamespace

from jeux.core.french import typeset
from jeux.core.messages import Message, msg
from jeux.core.problems import Problem
from jeux.games.adventure import days, fighting, free_actions, items, match, state, walking
from jeux.games.adventure.dice import ALLY_BONUS
from jeux.games.adventure.world import Ally, Quest, Species, World
from jeux.printing.documents import KitContents
from jeux.printing.draft import Draft
from jeux.printing.lettering import runs
from jeux.printing.options import PrintOptions
from jeux.printing.palette import LEVEL_HUES, Hue
from jeux.printing.pictures import has_picture
from jeux.printing.print_job import Document

ADVENTURE = KitContents[Sequence[World]](__name__)

# Templates know this as `rule`, so that none of them spells out a number of the game's rules.
_RULE = SimpleNamespace(
    start=SimpleNamespace(**state.Hero._field_defaults),
    most_strength=state.MOST_STRENGTH,
    most_willpower=state.MOST_WILLPOWER,
    hours=days.NORMAL_HOURS,
    most_hours=days.MOST_HOURS,
    overtime_cost=days.OVERTIME_COST,
    shelter=fighting.WARDEN_SHELTER,
    after_defeat=fighting.WILLPOWER_AFTER_DEFEAT,
    well=free_actions.WELL_WILLPOWER,
    ally_bonus=ALLY_BONUS,
    ally_steps=walking.STEPS_AN_HOUR,
    slots={slot.name.lower(): count for slot, count in items.SLOTS.items()},
    slot_of=lambda ware: slot.name.lower() if (slot := items.slot_of(ware)) else "",
    cards=match.CARDS_A_MORNING,
    riddle_minutes=days.RIDDLE_SECONDS // 60,
    play_minutes=days.PLAY_SECONDS // 60,
)


def draft_with_rules(template: str, options: PrintOptions, *, plain_titles: bool = False, **values: object) -> Draft:
    """Fills one of the adventure's templates, which can also use `rule` and `quest_hue`."""
    draft = Draft(low_ink=options.low_ink, plain_titles=plain_titles)
    return draft.write(f"adventure/{template}", rule=_RULE, quest_hue=_hue, **values)


def _hue(quest: Quest) -> Hue:
    return LEVEL_HUES[(quest.number - 1) % len(LEVEL_HUES) + 1]


def variants(
    drafter: Callable[[World, PrintOptions], Document], worlds: Sequence[World], options: PrintOptions
) -> Iterator[Document]:
    """Drafts a document once, and again for each quest whose own heroes, creatures or items change what it says."""
    without_quests = [replace(world, quest=Quest()) for world in worlds]
    layouts = []
    for n, world in enumerate(worlds):
        if without_quests[n] not in without_quests[:n]:
            document = drafter(world, options)
            if document.draft.layout not in layouts:
                layouts.append(document.draft.layout)
                yield numbered(document, len(layouts), world.quest)


def numbered(document: Document, rank: int, quest: Quest, stem: str = "") -> Document:
    """Tells a second or later variant from the first: its rank follows the file's `stem`, and its quest is named."""
    if rank == 1:
        return document
    stem = stem or document.path.removesuffix(".pdf")
    description = msg("{what}, for {quest}", what=document.description, quest=quest.title)
    return replace(document, path=document.path.replace(stem, f"{stem}-{rank}", 1), description=description)


def in_french(messages: Iterable[Message]) -> list[str]:
    return [typeset(message.render("fr")) for message in messages]


def too_long(what: Message) -> Problem:
    """Returns the problem to report if a text overflows its box."""
    return Problem(msg("{what}: the text does not fit.", what=what), msg("Shorten it."))


def unprintable(what: Message, texts: Iterable[str], pictures: Iterable[str] = ()) -> Iterator[Problem]:
    """Yields a problem if no font has one of the characters, or if one of the pictures does not exist."""
    missing = [run for text in texts for kind, run in runs(text) if kind == "missing"]
    missing += [picture for picture in pictures if picture and not has_picture(picture)]
    if missing:
        cause = msg("No font or picture has {characters}.", characters=tuple(dict.fromkeys(missing))[:10])
        yield Problem(msg("{what}: {cause}", what=what, cause=cause), msg("Use another character, or a word."))


def unprintable_in_world(world: World) -> Iterator[Problem]:
    """Yields what cannot be printed of the creatures, the allies and the items."""
    characters: list[Species | Ally] = [*world.species.values(), *world.allies.values()]
    for each in characters:
        yield from unprintable(msg("{text}", text=each.name), (each.name, each.legend), [each.picture])
    for article in world.articles.values():
        yield from unprintable(msg("{text}", text=article.name), (article.name, article.text), [article.picture])
