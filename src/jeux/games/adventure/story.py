"""The story track, and the objectives by which a quest is judged (A41, A57 to A61)."""

from jeux.core.messages import msg
from jeux.games.adventure.effects import read_card
from jeux.games.adventure.ending import ended
from jeux.games.adventure.state import Adventure, Task, Tone
from jeux.games.adventure.world import Goal, Objective


def objectives(adventure: Adventure) -> list[Objective]:
    return [each for each in adventure.world.quest.objectives if len(adventure.heroes) in each.heroes]


def progress(adventure: Adventure, objective: Objective) -> int:
    """To hold against its `count`."""
    if objective.goal is Goal.DRIVEN_OFF:
        return sum(objective.key in ("", species) for species in adventure.driven_off)
    if objective.goal is Goal.VILLAGERS:
        return adventure.rescued
    there = (hero for hero in adventure.heroes if hero.space == objective.space)
    return sum(item.key == objective.key for hero in there for item in hero.items)


def won_early(adventure: Adventure) -> Adventure:
    wanted = objectives(adventure)
    is_won = wanted and all(not each.at_the_end and progress(adventure, each) >= each.count for each in wanted)
    return ended(adventure, won=True) if is_won else adventure


def judged(adventure: Adventure) -> Adventure:
    unmet = [each for each in objectives(adventure) if progress(adventure, each) < each.count]
    for objective in unmet:
        adventure = adventure.telling(msg("Not done: {objective}", objective=objective.text))
    return ended(adventure, won=not unmet)


def advance(adventure: Adventure, _: Task) -> Adventure:
    quest, step = adventure.world.quest, adventure.step + 1
    said = msg("Move the story marker to step {step} of {last}.", step=step, last=quest.steps)
    adventure = adventure._replace(step=step).telling(said, Tone.TABLE)
    if step >= quest.steps:
        return judged(adventure)
    return read_card(adventure, quest.story[step]) if step in quest.story else adventure
