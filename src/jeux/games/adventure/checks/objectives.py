"""Objectives that make sense, and that some game could meet. Whether it is likely is for the bots to say."""

from collections.abc import Iterable, Iterator

from jeux.core.messages import msg
from jeux.core.problems import Fault
from jeux.games.adventure import rules
from jeux.games.adventure.checks.manuscript import Manuscript, unknown_name
from jeux.games.adventure.world import CASTLE, HEROES, Effect, Goal, Objective, Power, Quest, World
from jeux.games.adventure.written import Written, numbers

_GOALS = ("drive_off", "villagers", "carry")
_WHERE = ("quest", "objectives")


def objective_faults(manuscript: Manuscript) -> Iterator[Fault]:
    for where, objective in manuscript.lines(*_WHERE):
        yield from (fault.under(*where) for fault in _wording(manuscript, objective))


def _wording(manuscript: Manuscript, objective: Written) -> Iterator[Fault]:
    if sum(goal in objective for goal in _GOALS) != 1:
        yield Fault(msg("An objective asks for exactly one thing."), msg("Give it one of: {keys}.", keys=_GOALS))
        return
    for key, goal in (("creature", "drive_off"), ("to", "carry")):
        if key in objective and goal not in objective:
            cause = msg("“{key}” needs “{other}” beside it.", key=key, other=goal)
            yield Fault(cause, msg("Correct it, or remove it."), (key,))
    for key, section in (("creature", "creatures"), ("carry", "story_items")):
        if key in objective and objective[key] not in manuscript.names(section):
            yield unknown_name(objective[key], manuscript.names(section), (key,))
    yield from manuscript.unknown_spaces(numbers(objective.get("to")), ("to",))


def hopeless(world: World) -> Iterator[Fault]:
    quest = world.quest
    if idle := tuple(count for count in HEROES if not any(count in each.heroes for each in quest.objectives)):
        cause = msg("There is no objective with {counts} heroes.", counts=idle)
        yield Fault(cause, msg("Add one, or remove “heroes” from one."), _WHERE)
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
            yield Fault(cause, msg("Ask for less, or “put” more in the set-up or on a card."), (*_WHERE, rank))
        elif objective.goal is Goal.DRIVEN_OFF and objective.count >= quest.steps:
            cause = msg("Each creature driven off moves the story marker, so the quest ends too soon for this.")
            yield Fault(cause, msg("Ask for less, or raise “steps”."), (*_WHERE, rank))


def _supply(quest: Quest, objective: Objective, heroes: int) -> int:
    """At the very most. An event at the last sunrise comes too late, and a card comes back only with a new deck."""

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
