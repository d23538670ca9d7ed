"""The lines of a set-up, and those of each card and fog token."""

from collections.abc import Iterator
from itertools import combinations

from jeux.core.messages import msg
from jeux.core.problems import Fault, Where
from jeux.games.adventure.checks.manuscript import Manuscript, unknown_name
from jeux.games.adventure.reading_quest import FIGURES, hero_counts
from jeux.games.adventure.world import CASTLE, Who
from jeux.games.adventure.written import ALL, Written, listed, numbers

_GIFTS = ("give", "willpower", "coins")
_SETUP = ("quest", "setup")


def effect_faults(manuscript: Manuscript) -> Iterator[Fault]:
    own = [_SETUP, *((*card, "effects") for card in manuscript.numbered("quest", "story").values())]
    decks = [(deck, key, "effects") for deck in ("events", "fog") for key in manuscript.names(deck)]
    for effects in (*own, *decks):
        for where, line in manuscript.lines(*effects):
            faults = [*_wording(line, in_the_fog=where[0] == "fog"), *_names(manuscript, line)]
            faults += _places(manuscript, line, at_setup=effects == _SETUP) if effects in own else ()
            yield from (fault.under(*where) for fault in faults)
    yield from _shared_spaces(manuscript)
    yield from _cards_that_do_not_fit(manuscript)


def _wording(line: Written, *, in_the_fog: bool) -> Iterator[Fault]:
    if "put" not in line and not any(key in line for key in _GIFTS):
        yield Fault(msg("This line does nothing."), msg("Give it one of: {keys}.", keys=("put", *_GIFTS)))
    elif "put" not in line and "at" in line:
        yield Fault(msg("“{key}” needs “{other}” beside it.", key="at", other="put"), msg("Correct it, or remove it."))
    elif "put" in line:
        for key in (key for key in (*_GIFTS, "who", "least_willpower") if key in line):
            cause = msg("“{key}” does not go with “{other}”.", key=key, other="put")
            yield Fault(cause, msg("Move it to a line of its own."), (key,))
        if "at" not in line and not in_the_fog:
            fix = msg("Say on which space, as in “at: 5”.")
            yield Fault(msg("“{key}” needs “{other}” beside it.", key="put", other="at"), fix)
    if line.get("who") == Who.FINDER and not in_the_fog:
        yield Fault(msg("Only a fog token has a finder."), msg("Correct it, or remove it."), ("who",))


def _names(manuscript: Manuscript, line: Written) -> Iterator[Fault]:
    figures = _figures(manuscript)
    if "put" in line and line["put"] not in figures and not manuscript.is_item(line["put"]):
        yield unknown_name(line["put"], [*figures, *manuscript.item_names], ("put",))
    if "give" in line and not manuscript.is_item(line["give"]):
        yield unknown_name(line["give"], manuscript.item_names, ("give",))
    if line.get("put") in ("seller", *manuscript.names("allies")) and len(listed(line.get("at"))) > 1:
        yield Fault(msg("There is only one “{name}”.", name=line["put"]), msg("Give one space."), ("at",))


def _figures(manuscript: Manuscript) -> list[str]:
    return [*manuscript.names("creatures"), *manuscript.names("allies"), *FIGURES]


def _places(manuscript: Manuscript, line: Written, *, at_setup: bool = False) -> Iterator[Fault]:
    """After the set-up, a creature that would appear on rubble just does not (A94)."""
    spaces, name = numbers(line.get("at")), line.get("put", "")
    is_creature, elsewhere = name in manuscript.names("creatures"), msg("Choose another space.")
    yield from manuscript.unknown_spaces(spaces, ("at",))
    if name == "villager" and CASTLE in spaces:
        yield Fault(msg("A villager on the castle has no need of the heroes."), elsewhere, ("at",))
    for space in spaces if name in _figures(manuscript) and (at_setup or not is_creature) else ():
        if space != CASTLE and space in manuscript.numbered("quest", "rubble"):
            yield Fault(msg("No figure stands on the rubble of space {space} (A93).", space=space), elsewhere, ("at",))


def _shared_spaces(manuscript: Manuscript) -> Iterator[Fault]:
    creatures = manuscript.names("creatures")
    placed = [
        (space, line["put"], set(hero_counts(line)), where)
        for where, line in manuscript.lines(*_SETUP)
        if line.get("put") in (*creatures, "villager")
        for space in numbers(line.get("at"))
        if space != CASTLE
    ]
    for (space, first, games, _), (other, second, other_games, where) in combinations(placed, 2):
        if space == other and games & other_games and (first in creatures or second in creatures):
            cause = msg(
                "“{first}” and “{second}” cannot both start on {space}.", first=first, second=second, space=space
            )
            yield Fault(cause, msg("Choose another space."), where)


def _cards_that_do_not_fit(manuscript: Manuscript) -> Iterator[Fault]:
    """An event or a fog token is held against the map only if the quest plays it, and the fault is the quest's."""
    events = manuscript.get("quest", "events")
    in_play: list[tuple[str, list[str], Where]] = [
        ("events", manuscript.names("events") if events == ALL else listed(events), ("quest", "events")),
        ("fog", manuscript.names("quest", "fog", "tokens"), ("quest", "fog", "tokens")),
    ]
    for deck, keys, where in in_play:
        for key in keys:
            for _, line in manuscript.lines(deck, key, "effects"):
                for fault in _places(manuscript, line):
                    cause = msg("“{key}” cannot be played: {cause}", key=key, cause=fault.cause)
                    yield Fault(cause, msg("Leave it out of this quest, or change its “at”."), where)
