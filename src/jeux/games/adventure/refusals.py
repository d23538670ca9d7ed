"""Refusing a move whole (A8), and saying what the referee is waiting for instead."""

from jeux.core.messages import Message, msg
from jeux.games.adventure.state import Adventure, Ask, Fight, Hero, Task
from jeux.games.illegal import IllegalMoveError

_AWAITED = {
    Ask.EARNINGS: msg("Count the tokens that {name} has won."),
    Ask.SPENDING: msg("{name} spends the morning's tokens."),
    Ask.TURN: msg("It is the turn of {name}."),
    Ask.FOG: msg("Turn up the fog token on space {number}."),
    Ask.ITEM: msg("Turn up the item on space {number}."),
    Ask.EVENT: msg("Draw the top event card."),
    Ask.SHIELD_EVENT: msg("Does anyone cancel this event with half a shield?"),
    Ask.SHIELD_FOG: msg("Does {name} use half a shield, so as not to lose {number} willpower?"),
    Ask.SHIELD_ROUND: msg("Does {name} use half a shield, so as not to lose {number} willpower?"),
    Ask.BOW: msg("Does {name} use the bow in this round?"),
    Ask.MOON_DIE: msg("Does {name} take the moon die?"),
    Ask.DICE: msg("{name} rolls."),
    Ask.FLIP: msg("Does the juggler flip a die of {name}?"),
    Ask.SHOOT_AGAIN: msg("Does {name} roll another die? Only the last one counts."),
    Ask.BOOSTS: msg("Does anyone use a helmet, a potion or a herb?"),
    Ask.CREATURE_DICE: msg("Roll for the creature."),
    Ask.PAUSE: msg("A pause: who stays for another round?"),
    Ask.SHARES: msg("Share the reward: {number} left, as coins or willpower."),
    Ask.CLEARING: msg("Which rubble do you remove? You have {number} to spend."),
}


def awaited(adventure: Adventure) -> Message:
    """In the middle of a move, the referee's own duties may come before it."""
    task = next((task for task in adventure.agenda if isinstance(task.kind, Ask)), Task(Ask.TURN, adventure.turn))
    assert isinstance(task.kind, Ask)
    return Message(_AWAITED[task.kind].template, {"name": adventure.heroes[task.seat].name, "number": task.number})


def refusal(adventure: Adventure, rule: str, cause: Message) -> IllegalMoveError:
    """For a move that has no better advice than what is awaited."""
    return IllegalMoveError(rule, cause, awaited(adventure))


def expect(adventure: Adventure, ask: Ask, rule: str, cause: Message | None = None) -> Task:
    """The question, if it is that one."""
    if adventure.question.kind is not ask:
        raise refusal(adventure, rule, cause or msg("This is not the moment for that."))
    return adventure.question


def hero_at(adventure: Adventure, seat: int) -> Hero:
    if seat not in adventure.seats:
        raise refusal(adventure, "A6", msg("That hero is not in this quest."))
    return adventure.heroes[seat]


def awake(adventure: Adventure, seat: int) -> Hero:
    if (hero := hero_at(adventure, seat)).resting:
        raise IllegalMoveError("A16", msg("{name} is resting.", name=hero.name), msg("Wait for tomorrow."))
    return hero


def the_fight(adventure: Adventure, rule: str = "A25") -> Fight:
    if adventure.fight is None:
        raise refusal(adventure, rule, msg("Nobody is fighting."))
    return adventure.fight
