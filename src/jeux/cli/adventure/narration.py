"""The commands tell a quest's news, and where everything stands, in words and as JSON."""

from collections.abc import Iterable
from shutil import get_terminal_size
from textwrap import fill

import typer

from jeux.classroom.saved_games import SavedQuest
from jeux.cli.play.dialogue import Dialogue
from jeux.core.messages import Argument, Message, msg, plural
from jeux.games.adventure.days import NORMAL_HOURS
from jeux.games.adventure.descriptions import belongings, describe_objective
from jeux.games.adventure.items import write_item
from jeux.games.adventure.state import Adventure, Hero, News, NewsTone, the_fight
from jeux.games.adventure.story import objectives, progress
from jeux.games.journal import IllegalMoveError

_WIDEST = 110
_NUMBERS = ("pupils", "space", "hours", "strength", "willpower", "coins", "resting")
_STYLES = {
    NewsTone.PLAIN: ("    ", None),
    NewsTone.TABLE: ("  ► ", "yellow"),
    NewsTone.SUM: ("    ", "cyan"),
    NewsTone.CARD: ("  │ ", "green"),
}


def tell_news(dialogue: Dialogue, news: Iterable[News]) -> None:
    """Tells each piece of news. What to move on the table has a mark of its own, for screens without colour."""
    for said, tone in news:
        if tone is NewsTone.HEADING:
            dialogue.heading(said)
            continue
        mark, colour = _STYLES[tone]
        lines = _wrapped(dialogue, said, mark, mark if tone is NewsTone.CARD else "    ")
        dialogue.tell(lines, colour=colour, bold=tone is NewsTone.TABLE)


def tell_what_to_move(dialogue: Dialogue, lines: Iterable[Message]) -> None:
    """Tells each line as something to move on the table."""
    tell_news(dialogue, (News(line, NewsTone.TABLE) for line in lines))


def refusal_in_words(error: IllegalMoveError) -> Message:
    """Says why a move is illegal and what is allowed, with the rule's number."""
    return msg("{cause} {instead} (rule {rule})", cause=error.cause, instead=error.instead, rule=error.rule)


def show_state(dialogue: Dialogue, adventure: Adventure) -> None:
    """Shows the heroes, the creatures, the castle, the story and the objectives."""
    _show_heroes(dialogue, adventure, adventure.seats)
    for line in (*_creatures(adventure), _castle_and_story(adventure), *_objectives(adventure)):
        dialogue.tell(_wrapped(dialogue, line, "  ", "    "))


def show_pause(dialogue: Dialogue, adventure: Adventure) -> None:
    """Shows the fighters and their creature, between two rounds of a fight."""
    fight = the_fight(adventure)
    _show_heroes(dialogue, adventure, fight.fighters)
    creature = adventure.creatures[fight.space]
    numbers = msg("strength {strength}, willpower {willpower}", strength=creature.strength, willpower=fight.willpower)
    dialogue.tell(f"    {dialogue.words(msg('{label}: {where}', label=creature.species.name, where=numbers))}")


def quest_as_json(quest: SavedQuest) -> dict[str, object]:
    """Returns a quest's position and its players, for scripts."""
    players = [{"name": each.name, "hero": quest.powers[each.hero]} for each in quest.state.setup.players]
    return {**position_as_json(quest.state.adventure), "players": players, "abandoned": quest.is_abandoned}


def position_as_json(adventure: Adventure) -> dict[str, object]:
    """Returns a position, for scripts. `next` is the hero whose turn it is."""
    quest = adventure.world.quest
    return {
        "quest": quest.number,
        "title": quest.title,
        "over": adventure.over,
        "won": adventure.won,
        "day": adventure.day,
        "step": adventure.step,
        "next": None if adventure.over else adventure.hero.role.power,
        "heroes": list(map(_hero_as_json, adventure.heroes)),
        "creatures": [{"space": at, "creature": each.species.key} for at, each in sorted(adventure.creatures.items())],
        "free_defence_slots": adventure.defence_slots - len(adventure.on_battlements),
        "objectives": [
            {"text": each.text, "done": progress(adventure, each), "count": each.count}
            for each in objectives(adventure)
        ],
    }


def _hero_as_json(hero: Hero) -> dict[str, object]:
    numbers = {key: getattr(hero, key) for key in _NUMBERS}
    return {"hero": hero.role.power, **numbers, "items": list(map(write_item, hero.items))}


def _show_heroes(dialogue: Dialogue, adventure: Adventure, seats: Iterable[int]) -> None:
    width = max(len(hero.name) for hero in adventure.heroes)
    for seat in seats:
        hero = adventure.heroes[seat]
        numbers = msg(
            "space {space}  {hours}/{normal} h  strength {strength}  willpower {willpower}",
            space=f"{hero.space:<2}",
            hours=f"{hero.hours:2}",
            normal=NORMAL_HOURS,
            strength=hero.strength,
            willpower=f"{hero.willpower:<2}",
        )
        coins = [plural("{count} coin", "{count} coins", hero.coins)] if hero.coins else []
        rest = (*([msg("resting")] if hero.resting else []), *coins, *belongings(adventure, hero))
        is_up = seat == adventure.turn and not adventure.fight
        line = f"{hero.name:{width}}  {dialogue.words(numbers)}  {dialogue.words(rest)}"
        line = _wrapped(dialogue, line, "  > " if is_up else "    ", " " * (width + 6))
        dialogue.tell(typer.style(line, bold=is_up or None, dim=hero.resting or None))


def _creatures(adventure: Adventure) -> list[Message]:
    spaces = sorted(adventure.creatures)
    return [
        msg(
            "{name} (strength {strength}, willpower {willpower}) on {spaces}",
            name=creature.species.name,
            strength=creature.strength,
            willpower=creature.species.willpower,
            spaces=tuple(space for space in spaces if adventure.creatures[space] == creature),
        )
        for creature in dict.fromkeys(adventure.creatures[space] for space in spaces)
    ]


def _castle_and_story(adventure: Adventure) -> Message:
    villagers = tuple(sorted(adventure.villagers))
    said = msg(
        "Free defence slots: {free} of {slots} · Story: step {step} of {last}",
        free=adventure.defence_slots - len(adventure.on_battlements),
        slots=adventure.defence_slots,
        step=adventure.step,
        last=adventure.world.quest.steps,
    )
    return msg("{first} · Villagers on {spaces}", first=said, spaces=villagers) if villagers else said


def _objectives(adventure: Adventure) -> list[Message]:
    return [
        msg(
            "[{mark}] {objective} ({done}/{count})",
            mark="x" if progress(adventure, each) >= each.count else " ",
            objective=describe_objective(adventure.world, each),
            done=progress(adventure, each),
            count=each.count,
        )
        for each in objectives(adventure)
    ]


def _wrapped(dialogue: Dialogue, text: Argument, first: str, following: str) -> str:
    width = min(max(get_terminal_size().columns - 1, 30), _WIDEST)
    return fill(dialogue.words(text), width, initial_indent=first, subsequent_indent=following, break_on_hyphens=False)
