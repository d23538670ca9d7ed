"""A day runs from the morning's tokens, through the heroes' turns and hours, to the next sunrise."""

from collections.abc import Iterator

from jeux.core.messages import msg, plural
from jeux.core.skills import Skill, Tokens
from jeux.games.adventure.items import READY_BIRD, TIRED_BIRD, shield_bearers
from jeux.games.adventure.moves import DrawEvent, Earn, EndDay, Nightfall, Pass, Spend
from jeux.games.adventure.state import (
    MOST_STRENGTH,
    MOST_WILLPOWER,
    Adventure,
    Ask,
    Do,
    Hero,
    NewsTone,
    Task,
    change_sheet,
    expect,
    hero_at,
    refusal,
    without,
)
from jeux.games.adventure.story import announce, judge_quest, take_effect, win_if_done
from jeux.games.journal import IllegalMoveError

NORMAL_HOURS = 7
MOST_HOURS = 10
OVERTIME_COST = 2
RIDDLE_SECONDS = 6 * 60
PLAY_SECONDS = 7 * 60
MOST_TOKENS = 999


# The morning (A105 to A110)


def start_morning(adventure: Adventure) -> Adventure:
    """Opens a day: each team is asked for its tokens, and then each may spend them."""
    said = msg("Day {day} of {days}", day=adventure.day, days=adventure.world.quest.days)
    tasks = (Task(kind, seat) for kind in (Ask.EARNINGS, Do.OFFER_SPENDING) for seat in adventure.seats)
    return adventure.telling(said, NewsTone.HEADING).then(*tasks)


def earn(adventure: Adventure, move: Earn) -> Adventure:
    """Gives a hero the tokens that their team has won."""
    cause = msg("Tokens are counted in the morning, seat by seat, before any is spent.")
    seat = expect(adventure, Ask.EARNINGS, "A107", cause).seat
    if move.seat != seat or not all(0 <= move.tokens[skill] <= MOST_TOKENS for skill in Skill):
        raise refusal(adventure, "A105", msg("Those tokens cannot be counted now."))
    hero = adventure.heroes[seat]._replace(tokens=move.tokens, trained=False)
    return adventure.answered().with_hero(seat, hero).telling(move.tokens.taken_by(hero.name))


def offer_spending(adventure: Adventure, task: Task) -> Adventure:
    """Asks a team what it buys, unless its tokens can buy nothing."""
    if best_spending(adventure, task.seat) == Spend(task.seat):
        return lose_the_rest(adventure, task.seat)
    return adventure.then(Task(Ask.SPENDING, task.seat))


def spend(adventure: Adventure, move: Spend) -> Adventure:
    """Buys strength, free steps and willpower with a team's tokens. A team need not wait until it is asked."""
    hero = hero_at(adventure, move.seat)
    if move.strength + hero.trained > 1:
        raise refusal(adventure, "A108", msg("Tokens buy one point of strength a day, no more."))
    cause = msg("Each team spends its own tokens on its own hero, before the day's first turn.")
    asked = expect(adventure, Ask.SPENDING, "A107", cause).seat
    if not hero.tokens.total:
        raise refusal(adventure, "A107", cause)
    rate = rates(adventure, hero)
    left = hero.tokens - Tokens(
        move.willpower * rate.intelligence, move.strength * rate.strength, move.steps * rate.agility
    )
    for rule, skill, bought in (
        ("A108", Skill.STRENGTH, move.strength),
        ("A109", Skill.AGILITY, move.steps),
        ("A110", Skill.INTELLIGENCE, move.willpower),
    ):
        if bought < 0 or left[skill] < 0:
            instead = plural("A point costs {count} token.", "A point costs {count} tokens.", rate[skill])
            raise IllegalMoveError(rule, msg("You do not have enough tokens for that."), instead)
    hero = hero._replace(tokens=left, steps=hero.steps + move.steps, trained=hero.trained or bool(move.strength))
    adventure = adventure.answered().with_hero(move.seat, hero).then(Task(Do.OFFER_SPENDING, asked))
    if move.steps:
        said = plural(
            "{name} has {count} free step today.", "{name} has {count} free steps today.", hero.steps, name=hero.name
        )
        adventure = adventure.telling(said, NewsTone.TABLE)
    return change_sheet(adventure, move.seat, strength=move.strength, willpower=move.willpower)


def lose_the_rest(adventure: Adventure, seat: int) -> Adventure:
    """Takes away the tokens that a team has not spent (A107)."""
    return adventure.with_hero(seat, adventure.heroes[seat]._replace(tokens=Tokens()))


def spendings(adventure: Adventure) -> Iterator[Spend]:
    """Lists the purchases to offer: everything at once, then one point of each kind."""
    best = best_spending(adventure, seat := adventure.question.seat)
    yield best
    yield from (Spend(seat, **{what: 1}) for what in ("strength", "steps", "willpower") if getattr(best, what))


def best_spending(adventure: Adventure, seat: int) -> Spend:
    """Returns all that the tokens can usefully buy. Each skill buys one thing only, so there is no choice."""
    hero = adventure.heroes[seat]
    rate = rates(adventure, hero)
    return Spend(
        seat,
        strength=min(hero.tokens.strength // rate.strength, int(not hero.trained), MOST_STRENGTH - hero.strength),
        steps=hero.tokens.agility // rate.agility,
        willpower=min(hero.tokens.intelligence // rate.intelligence, MOST_WILLPOWER - hero.willpower),
    )


def rates(adventure: Adventure, hero: Hero) -> Tokens:
    """Returns the tokens of each skill that one point costs this hero's team (A106)."""
    return Tokens(*(adventure.world.rates[skill] * hero.pupils for skill in Skill))


# Turns and time (A9 to A16, A111)


def hours_left(hero: Hero) -> int:
    """Returns all the hours that the hero can still spend today, overtime included."""
    overtime = (hero.willpower - 1) // OVERTIME_COST
    return 0 if hero.resting else min(max(NORMAL_HOURS - hero.hours, 0) + overtime, MOST_HOURS - hero.hours)


def overtime_cost(hero: Hero, hours: int) -> int:
    """Returns the willpower that so many more hours would cost the hero (A13)."""
    return OVERTIME_COST * max(0, min(hours, hero.hours + hours - NORMAL_HOURS))


def spend_hours(adventure: Adventure, seat: int, hours: int) -> Adventure:
    """Moves a hero's hour on and pays for any overtime, or refuses the move (A12, A13)."""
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
    return adventure.with_hero(seat, hero).telling(said, NewsTone.TABLE) if hours else adventure


def wait(adventure: Adventure, _: Pass) -> Adventure:
    """Passes, which costs an hour (A11)."""
    return spend_hours(adventure, adventure.turn, 1)


def end_day(adventure: Adventure, _: EndDay) -> Adventure:
    """Puts the hero whose turn it is to rest (A14, A15)."""
    return _rest(adventure, adventure.turn)


def end_action(adventure: Adventure, _: Task) -> Adventure:
    """Closes an action: the quest is won if it can be, and otherwise the next hero plays."""
    adventure = win_if_done(adventure)
    return adventure if adventure.over else _next_turn(adventure, adventure.turn + 1)


def end_free_action(adventure: Adventure, _: Task) -> Adventure:
    """Closes a free action. Night falls now if it was called while a token was being turned up."""
    adventure = win_if_done(adventure)
    falls_now = adventure.night_is_falling and not (adventure.agenda or adventure.over)
    return _next_turn(adventure, adventure.turn) if falls_now else adventure


def may_call_nightfall(adventure: Adventure) -> bool:
    """Tells whether the teacher may call nightfall: during the day, and only once."""
    between_days = Task(Do.START_DAY) in adventure.agenda or adventure.question.kind in (Ask.EARNINGS, Ask.SPENDING)
    return not (adventure.over or between_days or adventure.night_is_falling)


def call_nightfall(adventure: Adventure, _: Nightfall) -> Adventure:
    """Ends everybody's day, as soon as the action under way is finished (A111)."""
    if not may_call_nightfall(adventure):
        raise refusal(adventure, "A111", msg("Night can fall only once, and during the day."))
    adventure = adventure._replace(night_is_falling=True).telling(msg("Night falls."), NewsTone.HEADING)
    return adventure if adventure.agenda else _next_turn(adventure, adventure.turn)


def _next_turn(adventure: Adventure, first: int) -> Adventure:
    """Gives the turn to the first hero from that seat on who is up. With none, or at nightfall, the sun rises."""
    up = [seat for seat in adventure.clockwise(first) if not adventure.heroes[seat].resting]
    if up and not adventure.night_is_falling:
        return adventure._replace(turn=up[0])
    for seat in up:
        adventure = _rest(adventure, seat)
    return adventure._replace(night_is_falling=False).then(Task(Do.START_SUNRISE))


def _rest(adventure: Adventure, seat: int) -> Adventure:
    hero = adventure.heroes[seat]
    if any(other.resting for other in adventure.heroes):
        adventure = adventure.telling(msg("{name} goes to sleep.", name=hero.name))
    else:
        said = msg("{name} goes to sleep first, and takes the bell.", name=hero.name)
        adventure = adventure._replace(bell=seat).telling(said, NewsTone.TABLE)
    return adventure.with_hero(seat, hero._replace(resting=True, steps=0))


# Sunrise (A48 to A50, A56, A60, A76)


def start_sunrise(adventure: Adventure, _: Task) -> Adventure:
    """Readies the tired birds, which is step 1, and puts the four other steps on the agenda."""
    adventure, events = adventure.telling(msg("Sunrise"), NewsTone.HEADING), adventure.world.quest.events
    woken = adventure._replace(
        heroes=tuple(
            hero._replace(items=tuple(READY_BIRD if item == TIRED_BIRD else item for item in hero.items))
            for hero in adventure.heroes
        ),
        lying=tuple(each._replace(item=READY_BIRD) if each.item == TIRED_BIRD else each for each in adventure.lying),
    )
    adventure = (
        woken if woken == adventure else woken.telling(msg("The messenger bird is ready again."), NewsTone.TABLE)
    )
    if events and not adventure.deck:
        adventure = adventure._replace(deck=events).telling(msg("Shuffle the events into a new deck."), NewsTone.TABLE)
    rest = map(Task, (Do.MARCH, Do.REFILL_WELLS, Do.ADVANCE_STORY, Do.START_DAY))
    return adventure.then(*([Task(Ask.EVENT)] if events else []), *rest)


def draw_event(adventure: Adventure, move: DrawEvent) -> Adventure:
    """Reads the event of step 2 and applies it, unless a shield must be offered first."""
    expect(adventure, Ask.EVENT, "A50")
    event = next((card for card in adventure.deck if card.key == move.key), None)
    if event is None:
        raise refusal(adventure, "A50", msg("That card is not in the deck."))
    adventure = announce(adventure.answered()._replace(deck=without(adventure.deck, event), event=event), event)
    if event.shield and shield_bearers(adventure):
        return adventure.then(Task(Ask.SHIELD_EVENT))
    return take_effect(adventure, event.effects)


def refill_wells(adventure: Adventure, _: Task) -> Adventure:
    """Refills each empty well on which no hero stands, which is step 4."""
    refilled = set(adventure.world.quest.wells) - adventure.full_wells - {hero.space for hero in adventure.heroes}
    said = msg("These wells are full again: {spaces}.", spaces=tuple(sorted(refilled)))
    return (
        adventure._replace(full_wells=adventure.full_wells | refilled).telling(said, NewsTone.TABLE)
        if refilled
        else adventure
    )


def start_day(adventure: Adventure, _: Task) -> Adventure:
    """Wakes the heroes after a sunrise, and opens the next day unless the quest ends here."""
    adventure = adventure._replace(heroes=tuple(hero._replace(hours=0, resting=False) for hero in adventure.heroes))
    if adventure.day >= adventure.world.quest.days:
        return judge_quest(adventure.telling(msg("That was the last day.")))
    if (adventure := win_if_done(adventure)).over:
        return adventure
    adventure = adventure.telling(msg("Everyone goes back to hour 0."), NewsTone.TABLE)
    return start_morning(adventure._replace(day=adventure.day + 1, turn=adventure.bell))
