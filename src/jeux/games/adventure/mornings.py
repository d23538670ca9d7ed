"""The riddles' tokens, and what they buy (A105 to A110)."""

from collections.abc import Iterator

from jeux.core.messages import msg, plural
from jeux.core.skills import Skill, Tokens
from jeux.games.adventure.effects import change
from jeux.games.adventure.moves import Earn, Spend
from jeux.games.adventure.refusals import expect, hero_at, refusal
from jeux.games.adventure.state import MOST_STRENGTH, MOST_WILLPOWER, Adventure, Ask, Do, Hero, Task, Tone
from jeux.games.illegal import IllegalMoveError

RIDDLE_SECONDS = 6 * 60
PLAY_SECONDS = 7 * 60
MOST_TOKENS = 999


def morning(adventure: Adventure) -> Adventure:
    said = msg("Day {day} of {days}", day=adventure.day, days=adventure.world.quest.days)
    tasks = (Task(kind, seat) for kind in (Ask.EARNINGS, Do.OFFER_SPENDING) for seat in adventure.seats)
    return adventure.telling(said, Tone.HEADING).then(*tasks)


def rates(adventure: Adventure, hero: Hero) -> Tokens:
    return Tokens(*(adventure.world.rates[skill] * hero.pupils for skill in Skill))


def earn(adventure: Adventure, move: Earn) -> Adventure:
    cause = msg("Tokens are counted in the morning, seat by seat, before any is spent.")
    seat = expect(adventure, Ask.EARNINGS, "A107", cause).seat
    if move.seat != seat or not all(0 <= move.tokens[skill] <= MOST_TOKENS for skill in Skill):
        raise refusal(adventure, "A105", msg("Those tokens cannot be counted now."))
    hero = adventure.heroes[seat]._replace(tokens=move.tokens, trained=False)
    return adventure.answered().with_hero(seat, hero).telling(move.tokens.taken_by(hero.name))


def best_spending(adventure: Adventure, seat: int) -> Spend:
    """All that the tokens can usefully buy. Each skill buys one thing only, so there is nothing to weigh."""
    hero = adventure.heroes[seat]
    rate = rates(adventure, hero)
    return Spend(
        seat,
        strength=min(hero.tokens.strength // rate.strength, int(not hero.trained), MOST_STRENGTH - hero.strength),
        steps=hero.tokens.agility // rate.agility,
        willpower=min(hero.tokens.intelligence // rate.intelligence, MOST_WILLPOWER - hero.willpower),
    )


def spendings(adventure: Adventure) -> Iterator[Spend]:
    """Everything at once, then one point of each kind."""
    best = best_spending(adventure, seat := adventure.question.seat)
    yield best
    yield from (Spend(seat, **{what: 1}) for what in ("strength", "steps", "willpower") if getattr(best, what))


def offer_spending(adventure: Adventure, task: Task) -> Adventure:
    if best_spending(adventure, task.seat) == Spend(task.seat):
        return lose_the_rest(adventure, task.seat)
    return adventure.then(Task(Ask.SPENDING, task.seat))


def lose_the_rest(adventure: Adventure, seat: int) -> Adventure:
    return adventure.with_hero(seat, adventure.heroes[seat]._replace(tokens=Tokens()))


def spend(adventure: Adventure, move: Spend) -> Adventure:
    """A team need not wait until it is asked."""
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
        adventure = adventure.telling(said, Tone.TABLE)
    return change(adventure, move.seat, strength=move.strength, willpower=move.willpower)
