"""What the adventure's papers share: the numbers of the rules, and the colour of each quest."""

from collections.abc import Iterable
from types import SimpleNamespace

from jeux.core.french import typeset
from jeux.core.messages import Message
from jeux.games.adventure import days, fighting, free_actions, items, match, state, walking
from jeux.games.adventure.dice import ALLY_BONUS
from jeux.games.adventure.world import Quest
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.palette import LEVEL_HUES, Hue

RULE = SimpleNamespace(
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
"""Templates know it as `rule`, so that none of them spells out a constant of the engine."""


def paper(template: str, options: PrintOptions, **values: object) -> Draft:
    return Draft(low_ink=options.low_ink).write(f"adventure/{template}", rule=RULE, quest_hue=_hue, **values)


def _hue(quest: Quest) -> Hue:
    return LEVEL_HUES[(quest.number - 1) % len(LEVEL_HUES) + 1]


def in_french(messages: Iterable[Message]) -> list[str]:
    return [typeset(message.render("fr")) for message in messages]
