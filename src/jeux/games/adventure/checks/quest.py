"""The names that a world gives, and what its quest lays out: events, features, tokens and story cards."""

from collections.abc import Iterator

from jeux.core.messages import msg
from jeux.core.problems import Fault
from jeux.games.adventure.checks.manuscript import Manuscript, unknown_name
from jeux.games.adventure.reading_quest import FIGURES
from jeux.games.adventure.world import CASTLE, Quest, Ware
from jeux.games.adventure.written import ALL, numbers

_NAMED = ("creatures", "allies", "stones", "story_items")


def table_faults(manuscript: Manuscript) -> Iterator[Fault]:
    names = [*FIGURES, *Ware, *(name for section in _NAMED for name in manuscript.names(section))]
    for section in _NAMED:
        for name in manuscript.names(section):
            if names.count(name) > 1:
                cause = msg("“{name}” already stands for something else.", name=name)
                yield Fault(cause, msg("Choose another name."), (section, name))
    faces = [face for pair in manuscript.get("moon_die") or () for face in numbers(pair)]
    if len(set(faces)) < len(faces):
        yield Fault(msg("The moon die has the same face twice."), msg("Give it six different ones."), ("moon_die",))


def quest_faults(manuscript: Manuscript) -> Iterator[Fault]:
    for check in (_events, _features, _fog, _hidden, _rubble, _story):
        yield from check(manuscript)


def _events(manuscript: Manuscript) -> Iterator[Fault]:
    chosen, known = manuscript.get("quest", "events"), manuscript.names("events")
    for rank, key in enumerate(chosen if isinstance(chosen, list) else ()):
        if known and key not in known:
            yield unknown_name(key, known, ("quest", "events", rank))


def _features(manuscript: Manuscript) -> Iterator[Fault]:
    for feature in ("wells", "merchants"):
        chosen, drawn = manuscript.get("quest", feature), numbers(manuscript.get("map", feature))
        for space in numbers(chosen) if chosen != ALL and manuscript.is_sound("map", feature) else ():
            if space not in drawn:
                cause = msg("Space {space} is not among the “{feature}” of the map.", space=space, feature=feature)
                fix = msg("Choose among: {choices}.", choices=drawn) if drawn else msg("Add it.")
                yield Fault(cause, fix, ("quest", feature))


def _fog(manuscript: Manuscript) -> Iterator[Fault]:
    where, known = ("quest", "fog"), manuscript.names("fog")
    spaces, tokens = manuscript.get(*where, "at"), manuscript.get(*where, "tokens")
    yield from manuscript.unknown_spaces(numbers(spaces), (*where, "at"))
    if CASTLE in numbers(spaces):
        yield Fault(msg("There is no fog on the castle."), msg("Choose another space."), (*where, "at"))
    yield from (unknown_name(key, known, (*where, "tokens", key)) for key in tokens or () if known and key not in known)
    if spaces is not None and tokens is not None:
        yield from _one_on_each(len(spaces), sum(map(int, tokens.values())), "fog")


def _hidden(manuscript: Manuscript) -> Iterator[Fault]:
    where = ("quest", "hidden")
    spaces, items = manuscript.get(*where, "at"), manuscript.get(*where, "items")
    yield from manuscript.unknown_spaces(numbers(spaces), (*where, "at"))
    for rank, name in enumerate(items or ()):
        if not manuscript.is_item(name):
            yield unknown_name(name, manuscript.item_names, (*where, "items", rank))
    if spaces is not None and items is not None:
        yield from _one_on_each(len(spaces), len(items), "hidden")


def _one_on_each(spaces: int, tokens: int, key: str) -> Iterator[Fault]:
    if spaces != tokens:
        cause = msg("The spaces ({spaces}) and the tokens ({tokens}) are not as many.", spaces=spaces, tokens=tokens)
        yield Fault(cause, msg("Give one token for each space of “at”."), ("quest", key))


def _rubble(manuscript: Manuscript) -> Iterator[Fault]:
    for space, where in manuscript.numbered("quest", "rubble").items():
        yield from manuscript.unknown_spaces([space], where)
        if space == CASTLE:
            yield Fault(msg("Rubble cannot lie under the heroes (A93)."), msg("Choose another space."), where)


def _story(manuscript: Manuscript) -> Iterator[Fault]:
    cards = manuscript.numbered("quest", "story")
    if 1 not in cards and (cards or manuscript.get("quest", "story") == {}):
        yield Fault(msg("The story has no card for step 1."), msg("Add one: it opens the quest."), ("quest", "story"))
    last = int(manuscript.get("quest", "steps") or Quest.steps)
    for step, where in cards.items() if manuscript.is_sound("quest", "steps") else ():
        if not 1 <= step < last:
            cause = msg("A card on step {step} is never read: the quest ends on step {last}.", step=step, last=last)
            yield Fault(cause, msg("Put it on a step from 1 to {most}, or raise “steps”.", most=last - 1), where)
