"""Turns and time (A9 to A16, A111)."""

from jeux.core.messages import msg, plural
from jeux.games.adventure.moves import EndDay, Nightfall, Pass
from jeux.games.adventure.refusals import refusal
from jeux.games.adventure.state import Adventure, Ask, Do, Hero, Task, Tone
from jeux.games.adventure.story import won_early
from jeux.games.illegal import IllegalMoveError

NORMAL_HOURS = 7
MOST_HOURS = 10
OVERTIME_COST = 2


def overtime_cost(hero: Hero, hours: int) -> int:
    return OVERTIME_COST * max(0, min(hours, hero.hours + hours - NORMAL_HOURS))


def hours_left(hero: Hero) -> int:
    """All that the hero can still spend, overtime included."""
    overtime = (hero.willpower - 1) // OVERTIME_COST
    return 0 if hero.resting else min(max(NORMAL_HOURS - hero.hours, 0) + overtime, MOST_HOURS - hero.hours)


def spend_hours(adventure: Adventure, seat: int, hours: int) -> Adventure:
    hero = adventure.heroes[seat]
    if hours > hours_left(hero):
        instead = plural("{count} hour is left.", "{count} hours are left.", hours_left(hero))
        if hero.hours + hours > MOST_HOURS:
            raise IllegalMoveError("A12", msg("{name} cannot go on past the tenth hour.", name=hero.name), instead)
        raise IllegalMoveError(
            "A13", msg("{name} has too little willpower to stay up so late.", name=hero.name), instead
        )
    cost = overtime_cost(hero, hours)
    hero = hero._replace(hours=hero.hours + hours, willpower=hero.willpower - cost)
    said = (
        msg(
            "{name} stays up: hour {hour}, and willpower falls to {left}.",
            name=hero.name,
            hour=hero.hours,
            left=hero.willpower,
        )
        if cost
        else msg("{name} is at hour {hour}.", name=hero.name, hour=hero.hours)
    )
    return adventure.with_hero(seat, hero).telling(said, Tone.TABLE) if hours else adventure


def wait(adventure: Adventure, _: Pass) -> Adventure:
    return spend_hours(adventure, adventure.turn, 1)


def end_day(adventure: Adventure, _: EndDay) -> Adventure:
    return _rest(adventure, adventure.turn)


def _rest(adventure: Adventure, seat: int) -> Adventure:
    hero = adventure.heroes[seat]
    if any(other.resting for other in adventure.heroes):
        adventure = adventure.telling(msg("{name} goes to sleep.", name=hero.name))
    else:
        said = msg("{name} goes to sleep first, and takes the bell.", name=hero.name)
        adventure = adventure._replace(bell=seat).telling(said, Tone.TABLE)
    return adventure.with_hero(seat, hero._replace(resting=True, steps=0))


def end_action(adventure: Adventure, _: Task) -> Adventure:
    adventure = won_early(adventure)
    return adventure if adventure.over else _next_turn(adventure, adventure.turn + 1)


def _next_turn(adventure: Adventure, first: int) -> Adventure:
    up = [seat for seat in adventure.clockwise(first) if not adventure.heroes[seat].resting]
    if up and not adventure.night_is_falling:
        return adventure._replace(turn=up[0])
    for seat in up:
        adventure = _rest(adventure, seat)
    return adventure._replace(night_is_falling=False).then(Task(Do.START_SUNRISE))


def may_call_nightfall(adventure: Adventure) -> bool:
    between_days = Task(Do.START_DAY) in adventure.agenda or adventure.question.kind in (Ask.EARNINGS, Ask.SPENDING)
    return not (adventure.over or between_days or adventure.night_is_falling)


def call_nightfall(adventure: Adventure, _: Nightfall) -> Adventure:
    if not may_call_nightfall(adventure):
        raise refusal(adventure, "A111", msg("Night can fall only once, and during the day."))
    adventure = adventure._replace(night_is_falling=True).telling(msg("Night falls."), Tone.HEADING)
    return adventure if adventure.agenda else _next_turn(adventure, adventure.turn)


def end_free_action(adventure: Adventure, _: Task) -> Adventure:
    """Night may have been called while a token was being turned up."""
    adventure = won_early(adventure)
    falls_now = adventure.night_is_falling and not (adventure.agenda or adventure.over)
    return _next_turn(adventure, adventure.turn) if falls_now else adventure
