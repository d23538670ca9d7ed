"""These checks find what no schema can in a written world. One that passes them can be read, and played to its end."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, Where, excerpt, suggest
from jeux.games.adventure import rules
from jeux.games.adventure.quest_format import (
    ALL,
    FIGURES,
    Written,
    hero_counts,
    listed,
    named_item,
    numbers,
    read_space,
    read_world,
)
from jeux.games.adventure.world import CASTLE, HEROES, Effect, Goal, Objective, Power, Quest, Space, Ware, Who, World

_PLAIN_ITEMS = (Ware.FLASK, Ware.SPYGLASS, Ware.HELMET, Ware.SHIELD, Ware.BOW, Ware.BIRD, Ware.POTION)
_NAMED = ("creatures", "allies", "stones", "story_items")
_GIFTS = ("give", "willpower", "coins")
_SETUP = ("quest", "setup")
_GOALS = ("drive_off", "villagers", "carry")
_OBJECTIVES = ("quest", "objectives")


def world_faults(written: Written, misshapen: Sequence[Fault] = ()) -> list[Fault]:
    """Returns the faults that the schema found, which are `misshapen`, and all that is wrong with the rest."""
    unchecked = _Unchecked(written, misshapen)
    checks = (_map_faults, _name_faults, _quest_faults, _effect_faults, _objective_faults)
    faults = [*misshapen, *(fault for check in checks for fault in check(unchecked))]
    return faults or list(_unwinnable(read_world(written)))


@dataclass
class _Unchecked:
    """An unchecked world is data of which some parts may have the wrong shape.

    The checks see only the sound parts, so that they can run beside the schema and all faults are told at once.
    """

    written: Written
    misshapen: Sequence[Fault] = ()

    def is_sound(self, *where: str | int) -> bool:
        """Tells whether the schema found no fault at that place or below it."""
        return where not in self._faulty_places

    def get(self, *where: str | int) -> Any:
        """Returns the value at that place, or None if it is absent or if any part of it is misshapen."""
        return self._at(where) if self.is_sound(*where) else None

    def names(self, *where: str | int) -> list[str]:
        """Returns the keys at that place, whether or not their values are sound."""
        return list(found) if isinstance(found := self._at(where), dict) else []

    def numbered(self, *where: str | int) -> dict[int, Where]:
        """Returns the place of each entry there whose key is a number."""
        return {int(key): (*where, key) for key in self.names(*where) if len(key) <= 2 and key.isdecimal()}

    def lines(self, *where: str | int) -> Iterator[tuple[Where, Written]]:
        """Lists the sound mappings of the list at that place, each with its own place."""
        for rank in range(len(found)) if isinstance(found := self._at(where), list) else ():
            if isinstance(line := self.get(*where, rank), dict):
                yield (*where, rank), line

    @cached_property
    def spaces(self) -> dict[int, Where]:
        return self.numbered("map", "spaces")

    def is_off_the_map(self, space: int) -> bool:
        return bool(self.spaces) and space not in self.spaces

    def unknown_spaces(self, spaces: Collection[int], where: Where) -> Iterator[Fault]:
        for space in filter(self.is_off_the_map, spaces):
            fix = msg("Choose among: {choices}.", choices=tuple(sorted(self.spaces)))
            yield Fault(msg("The map has no space {space}.", space=space), fix, where)

    @cached_property
    def item_names(self) -> list[str]:
        stones = (f"{Ware.STONE} {colour}" for colour in self.names("stones"))
        return [*map(str, _PLAIN_ITEMS), f"{Ware.HERB} 2", f"{Ware.GEM} 3", *stones, *self.names("story_items")]

    def is_item(self, name: str) -> bool:
        try:
            item = named_item({"story_items": self.names("story_items")}, name)
        except ValueError:
            return False
        return not item.key or item.key in self.names("stones" if item.ware is Ware.STONE else "story_items")

    @cached_property
    def _faulty_places(self) -> set[Where]:
        return {fault.where[:length] for fault in self.misshapen for length in range(len(fault.where) + 1)}

    def _at(self, where: Where) -> Any:
        found: Any = self.written
        for step in where:
            if isinstance(found, dict):
                found = found.get(step)
            elif isinstance(found, list) and isinstance(step, int):
                found = found[step]
            else:
                return None
        return found


def _unknown_name(name: str, known: Collection[str], where: Where) -> Fault:
    choose: Message = msg("Choose among: {choices}.", choices=tuple(known))
    return Fault(msg("“{name}” is not known here.", name=excerpt(name)), suggest(name, known, choose), where)


# The map: every space can be reached, and every creature ends at the castle (A1 to A3)


def _map_faults(unchecked: _Unchecked) -> Iterator[Fault]:
    places = unchecked.spaces
    if places and CASTLE not in places:
        yield Fault(msg("The map has no castle."), msg("Give it a space 0."), ("map", "spaces"))
        return
    spaces = {number: read_space(number, data) for number, where in places.items() if (data := unchecked.get(*where))}
    faults: list[Fault] = []
    for number, space in spaces.items():
        faults += unchecked.unknown_spaces(space.adjacent, (*places[number], "adjacent"))
        faults += [fault.under(*places[number]) for fault in (*_path_faults(space, spaces), *_arrow_faults(space))]
    yield from faults
    if spaces and len(spaces) == len(places):
        cut_off = list(_cut_off(spaces))
        for number, fault in [*_overlaps(spaces), *(cut_off or ([] if faults else _loops(spaces)))]:
            yield fault.under(*places[number])
    for feature in ("wells", "merchants"):
        yield from unchecked.unknown_spaces(numbers(unchecked.get("map", feature)), ("map", feature))


def _path_faults(space: Space, spaces: Mapping[int, Space]) -> Iterator[Fault]:
    number = space.number
    for other in space.adjacent:
        if other == number:
            yield Fault(msg("Space {space} is adjacent to itself.", space=number), msg("Remove one."), ("adjacent",))
        elif other in spaces and number not in spaces[other].adjacent:
            cause = msg("Space {space} leads to space {other}, which does not lead back.", space=number, other=other)
            fix = msg("Add {space} to “adjacent” of space {other}, or remove {other} here.", space=number, other=other)
            yield Fault(cause, fix, ("adjacent",))


def _arrow_faults(space: Space) -> Iterator[Fault]:
    if space.number == CASTLE and space.arrow is not None:
        yield Fault(msg("Creatures stop at the castle, so it has no arrow."), msg("Remove the arrow."), ("arrow",))
    elif space.number != CASTLE and space.adjacent and space.arrow not in space.adjacent:
        cause = msg("Space {space} needs an “arrow” to an adjacent space.", space=space.number)
        yield Fault(cause, msg("Choose among: {choices}.", choices=space.adjacent), ("arrow",))


def _cut_off(spaces: Mapping[int, Space]) -> Iterator[tuple[int, Fault]]:
    """Finds the spaces that no path reaches. An edge that only one end names has its own fault, and counts here."""
    reached = [CASTLE]
    for here in reached:
        reached += [
            number
            for number, space in spaces.items()
            if number not in reached and (number in spaces[here].adjacent or here in space.adjacent)
        ]
    if lost := tuple(sorted(spaces.keys() - reached)):
        cause = msg("No path leads from the castle to: {spaces}.", spaces=lost)
        yield lost[0], Fault(cause, msg("Join them to the other spaces with “adjacent”."))


def _loops(spaces: Mapping[int, Space]) -> Iterator[tuple[int, Fault]]:
    for start in spaces:
        march = [start]
        while (following := spaces[march[-1]].arrow) is not None and following not in march:
            march.append(following)
        if following == start == min(march):
            cause = msg("The arrows go round in a circle: {spaces}.", spaces=" → ".join(map(str, [*march, start])))
            yield start, Fault(cause, msg("Turn one of them towards the castle."), ("arrow",))


def _overlaps(spaces: Mapping[int, Space]) -> Iterator[tuple[int, Fault]]:
    first: dict[tuple[float, float], int] = {}
    for number, space in spaces.items():
        if (other := first.setdefault((space.x, space.y), number)) != number:
            cause = msg("Space {space} is drawn on top of space {other}.", space=number, other=other)
            yield number, Fault(cause, msg("Change its “x” or its “y”."))


# The names that a world gives, and what its quest lays out


def _name_faults(unchecked: _Unchecked) -> Iterator[Fault]:
    names = [*FIGURES, *Ware, *(name for section in _NAMED for name in unchecked.names(section))]
    for section in _NAMED:
        for name in unchecked.names(section):
            if names.count(name) > 1:
                cause = msg("“{name}” already stands for something else.", name=name)
                yield Fault(cause, msg("Choose another name."), (section, name))
    faces = [face for pair in unchecked.get("moon_die") or () for face in numbers(pair)]
    if len(set(faces)) < len(faces):
        yield Fault(msg("The moon die has the same face twice."), msg("Give it six different ones."), ("moon_die",))


def _quest_faults(unchecked: _Unchecked) -> Iterator[Fault]:
    for check in (_events, _features, _fog, _hidden, _rubble, _story):
        yield from check(unchecked)


def _events(unchecked: _Unchecked) -> Iterator[Fault]:
    chosen, known = unchecked.get("quest", "events"), unchecked.names("events")
    for rank, key in enumerate(chosen if isinstance(chosen, list) else ()):
        if known and key not in known:
            yield _unknown_name(key, known, ("quest", "events", rank))


def _features(unchecked: _Unchecked) -> Iterator[Fault]:
    for feature in ("wells", "merchants"):
        chosen, drawn = unchecked.get("quest", feature), numbers(unchecked.get("map", feature))
        for space in numbers(chosen) if chosen != ALL and unchecked.is_sound("map", feature) else ():
            if space not in drawn:
                cause = msg("Space {space} is not among the “{feature}” of the map.", space=space, feature=feature)
                fix = msg("Choose among: {choices}.", choices=drawn) if drawn else msg("Add it.")
                yield Fault(cause, fix, ("quest", feature))


def _fog(unchecked: _Unchecked) -> Iterator[Fault]:
    where, known = ("quest", "fog"), unchecked.names("fog")
    spaces, tokens = unchecked.get(*where, "at"), unchecked.get(*where, "tokens")
    yield from unchecked.unknown_spaces(numbers(spaces), (*where, "at"))
    if CASTLE in numbers(spaces):
        yield Fault(msg("There is no fog on the castle."), msg("Choose another space."), (*where, "at"))
    yield from (
        _unknown_name(key, known, (*where, "tokens", key)) for key in tokens or () if known and key not in known
    )
    if spaces is not None and tokens is not None:
        yield from _one_on_each(len(spaces), sum(map(int, tokens.values())), "fog")


def _hidden(unchecked: _Unchecked) -> Iterator[Fault]:
    where = ("quest", "hidden")
    spaces, items = unchecked.get(*where, "at"), unchecked.get(*where, "items")
    yield from unchecked.unknown_spaces(numbers(spaces), (*where, "at"))
    for rank, name in enumerate(items or ()):
        if not unchecked.is_item(name):
            yield _unknown_name(name, unchecked.item_names, (*where, "items", rank))
    if spaces is not None and items is not None:
        yield from _one_on_each(len(spaces), len(items), "hidden")


def _one_on_each(spaces: int, tokens: int, key: str) -> Iterator[Fault]:
    if spaces != tokens:
        cause = msg("The spaces ({spaces}) and the tokens ({tokens}) are not as many.", spaces=spaces, tokens=tokens)
        yield Fault(cause, msg("Give one token for each space of “at”."), ("quest", key))


def _rubble(unchecked: _Unchecked) -> Iterator[Fault]:
    for space, where in unchecked.numbered("quest", "rubble").items():
        yield from unchecked.unknown_spaces([space], where)
        if space == CASTLE:
            yield Fault(msg("Rubble cannot lie under the heroes (A93)."), msg("Choose another space."), where)


def _story(unchecked: _Unchecked) -> Iterator[Fault]:
    cards = unchecked.numbered("quest", "story")
    if 1 not in cards and (cards or unchecked.get("quest", "story") == {}):
        yield Fault(msg("The story has no card for step 1."), msg("Add one: it opens the quest."), ("quest", "story"))
    last = int(unchecked.get("quest", "steps") or Quest.steps)
    for step, where in cards.items() if unchecked.is_sound("quest", "steps") else ():
        if not 1 <= step < last:
            cause = msg("A card on step {step} is never read: the quest ends on step {last}.", step=step, last=last)
            yield Fault(cause, msg("Put it on a step from 1 to {most}, or raise “steps”.", most=last - 1), where)


# The lines of the set-up, and those of each card and fog token


def _effect_faults(unchecked: _Unchecked) -> Iterator[Fault]:
    own = [_SETUP, *((*card, "effects") for card in unchecked.numbered("quest", "story").values())]
    decks = [(deck, key, "effects") for deck in ("events", "fog") for key in unchecked.names(deck)]
    for effects in (*own, *decks):
        for where, line in unchecked.lines(*effects):
            faults = [*_line_wording(line, in_the_fog=where[0] == "fog"), *_line_names(unchecked, line)]
            faults += _line_spaces(unchecked, line, at_setup=effects == _SETUP) if effects in own else ()
            yield from (fault.under(*where) for fault in faults)
    yield from _shared_spaces(unchecked)
    yield from _cards_that_do_not_fit(unchecked)


def _line_wording(line: Written, *, in_the_fog: bool) -> Iterator[Fault]:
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


def _line_names(unchecked: _Unchecked, line: Written) -> Iterator[Fault]:
    figures = _figures(unchecked)
    if "put" in line and line["put"] not in figures and not unchecked.is_item(line["put"]):
        yield _unknown_name(line["put"], [*figures, *unchecked.item_names], ("put",))
    if "give" in line and not unchecked.is_item(line["give"]):
        yield _unknown_name(line["give"], unchecked.item_names, ("give",))
    if line.get("put") in ("seller", *unchecked.names("allies")) and len(listed(line.get("at"))) > 1:
        yield Fault(msg("There is only one “{name}”.", name=line["put"]), msg("Give one space."), ("at",))


def _figures(unchecked: _Unchecked) -> list[str]:
    return [*unchecked.names("creatures"), *unchecked.names("allies"), *FIGURES]


def _line_spaces(unchecked: _Unchecked, line: Written, *, at_setup: bool = False) -> Iterator[Fault]:
    """Checks where a line puts things. After the set-up a creature may be put on rubble: it just does not appear."""
    spaces, name = numbers(line.get("at")), line.get("put", "")
    is_creature, elsewhere = name in unchecked.names("creatures"), msg("Choose another space.")
    yield from unchecked.unknown_spaces(spaces, ("at",))
    if name == "villager" and CASTLE in spaces:
        yield Fault(msg("A villager on the castle has no need of the heroes."), elsewhere, ("at",))
    for space in spaces if name in _figures(unchecked) and (at_setup or not is_creature) else ():
        if space != CASTLE and space in unchecked.numbered("quest", "rubble"):
            yield Fault(msg("No figure stands on the rubble of space {space} (A93).", space=space), elsewhere, ("at",))


def _shared_spaces(unchecked: _Unchecked) -> Iterator[Fault]:
    creatures = unchecked.names("creatures")
    placed = [
        (space, line["put"], set(hero_counts(line)), where)
        for where, line in unchecked.lines(*_SETUP)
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


def _cards_that_do_not_fit(unchecked: _Unchecked) -> Iterator[Fault]:
    """Holds the events and fog tokens that the quest plays against its map. A fault is the quest's."""
    events = unchecked.get("quest", "events")
    in_play: list[tuple[str, list[str], Where]] = [
        ("events", unchecked.names("events") if events == ALL else listed(events), ("quest", "events")),
        ("fog", unchecked.names("quest", "fog", "tokens"), ("quest", "fog", "tokens")),
    ]
    for deck, keys, where in in_play:
        for key in keys:
            for _, line in unchecked.lines(deck, key, "effects"):
                for fault in _line_spaces(unchecked, line):
                    cause = msg("“{key}” cannot be played: {cause}", key=key, cause=fault.cause)
                    yield Fault(cause, msg("Leave it out of this quest, or change its “at”."), where)


# Objectives that make sense, and that some game could meet


def _objective_faults(unchecked: _Unchecked) -> Iterator[Fault]:
    for where, objective in unchecked.lines(*_OBJECTIVES):
        yield from (fault.under(*where) for fault in _objective_wording(unchecked, objective))


def _objective_wording(unchecked: _Unchecked, objective: Written) -> Iterator[Fault]:
    if sum(goal in objective for goal in _GOALS) != 1:
        yield Fault(msg("An objective asks for exactly one thing."), msg("Give it one of: {keys}.", keys=_GOALS))
        return
    for key, goal in (("creature", "drive_off"), ("to", "carry")):
        if key in objective and goal not in objective:
            cause = msg("“{key}” needs “{other}” beside it.", key=key, other=goal)
            yield Fault(cause, msg("Correct it, or remove it."), (key,))
    for key, section in (("creature", "creatures"), ("carry", "story_items")):
        if key in objective and objective[key] not in unchecked.names(section):
            yield _unknown_name(objective[key], unchecked.names(section), (key,))
    yield from unchecked.unknown_spaces(numbers(objective.get("to")), ("to",))


def _unwinnable(world: World) -> Iterator[Fault]:
    """Finds what makes a sound world impossible to win. Whether a win is likely is for the bots to say."""
    quest = world.quest
    if idle := tuple(count for count in HEROES if not any(count in each.heroes for each in quest.objectives)):
        cause = msg("There is no objective with {counts} heroes.", counts=idle)
        yield Fault(cause, msg("Add one, or remove “heroes” from one."), _OBJECTIVES)
    if lost := tuple(count for count in HEROES if rules.start(world, [*map(rules.Team, Power)][:count]).over):
        cause = msg("The castle falls before the first turn, with {counts} heroes.", counts=lost)
        yield Fault(cause, msg("Put the creatures further from it."), ("quest", "setup"))
    for rank, objective in enumerate(quest.objectives):
        if short := tuple(count for count in objective.heroes if _supply(quest, objective, count) < objective.count):
            most = min(_supply(quest, objective, count) for count in short)
            cause = msg(
                "This objective needs {wanted}, and the quest brings only {most} with {counts} heroes.",
                wanted=objective.count,
                most=most,
                counts=short,
            )
            yield Fault(cause, msg("Ask for less, or “put” more in the set-up or on a card."), (*_OBJECTIVES, rank))
        elif objective.goal is Goal.DRIVEN_OFF and objective.count >= quest.steps:
            cause = msg("Each creature driven off moves the story marker, so the quest ends too soon for this.")
            yield Fault(cause, msg("Ask for less, or raise “steps”."), (*_OBJECTIVES, rank))


def _supply(quest: Quest, objective: Objective, heroes: int) -> int:
    """Returns the most that the quest can bring of what an objective counts.

    An event at the last sunrise comes too late, and a card comes back only with a new deck.
    """

    def among(effects: Iterable[Effect]) -> int:
        return sum(heroes in effect.heroes and _serves(effect, objective) for effect in effects)

    cards = (*quest.story.values(), *quest.fog_tokens)
    by_event = sorted((among(event.effects) for event in quest.events), reverse=True)
    return (
        among([*quest.setup, *(Effect(item=item) for item in quest.hidden_items)])
        + sum(among(card.effects) for card in cards)
        + sum((by_event * quest.days)[: quest.days - 1])
    )


def _serves(effect: Effect, objective: Objective) -> bool:
    if objective.goal is Goal.DRIVEN_OFF:
        return bool(effect.creature) and objective.key in ("", effect.creature) and effect.space != CASTLE
    if objective.goal is Goal.VILLAGERS:
        return effect.villager
    return effect.item is not None and effect.item.key == objective.key
