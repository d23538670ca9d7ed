"""What a quest tells the table: its news, and where everything stands."""

from collections.abc import Iterable
from shutil import get_terminal_size
from textwrap import fill

import typer

from jeux.cli.play.voice import Voice
from jeux.core.messages import Argument, Message, msg, plural
from jeux.games.adventure.days import NORMAL_HOURS
from jeux.games.adventure.descriptions import belongings, describe_objective
from jeux.games.adventure.state import Adventure, News, Tone, the_fight
from jeux.games.adventure.story import objectives, progress
from jeux.games.journal import IllegalMoveError

_WIDEST = 110
_LOOKS = {
    Tone.PLAIN: ("    ", None),
    Tone.TABLE: ("  ► ", "yellow"),
    Tone.SUM: ("    ", "cyan"),
    Tone.CARD: ("  │ ", "green"),
}


def tell_news(voice: Voice, news: Iterable[News]) -> None:
    """What to move on the table has a mark of its own, for screens without colour."""
    for said, tone in news:
        if tone is Tone.HEADING:
            voice.heading(said)
            continue
        mark, colour = _LOOKS[tone]
        lines = _wrapped(voice, said, mark, mark if tone is Tone.CARD else "    ")
        voice.tell(lines, colour=colour, bold=tone is Tone.TABLE)


def tell_what_to_move(voice: Voice, lines: Iterable[Message]) -> None:
    tell_news(voice, (News(line, Tone.TABLE) for line in lines))


def refusal_in_words(error: IllegalMoveError) -> Message:
    return msg("{cause} {instead} (rule {rule})", cause=error.cause, instead=error.instead, rule=error.rule)


def show_state(voice: Voice, adventure: Adventure) -> None:
    show_heroes(voice, adventure, adventure.seats)
    for line in (*_creatures(adventure), _castle_and_story(adventure), *_objectives(adventure)):
        voice.tell(_wrapped(voice, line, "  ", "    "))


def show_pause(voice: Voice, adventure: Adventure) -> None:
    fight = the_fight(adventure)
    show_heroes(voice, adventure, fight.fighters)
    creature = adventure.creatures[fight.space]
    numbers = msg("strength {strength}, willpower {willpower}", strength=creature.strength, willpower=fight.willpower)
    voice.tell(f"    {voice.words(msg('{label}: {where}', label=creature.species.name, where=numbers))}")


def show_heroes(voice: Voice, adventure: Adventure, seats: Iterable[int]) -> None:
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
        line = f"{hero.name:{width}}  {voice.words(numbers)}  {voice.words(rest)}"
        line = _wrapped(voice, line, "  > " if is_up else "    ", " " * (width + 6))
        voice.tell(typer.style(line, bold=is_up or None, dim=hero.resting or None))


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


def _wrapped(voice: Voice, text: Argument, first: str, following: str) -> str:
    width = min(max(get_terminal_size().columns - 1, 30), _WIDEST)
    return fill(voice.words(text), width, initial_indent=first, subsequent_indent=following, break_on_hyphens=False)
