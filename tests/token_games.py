"""Small tables for the rules' tests. Tokens are written as letters: i, s and a."""

from collections import Counter
from functools import reduce

from jeux.core.keys import Kind, read_answer
from jeux.core.skills import Skill, Tokens
from jeux.games.tokens import combat
from jeux.games.tokens.combat import Foe, Place, Player, Roll, TurnUp
from jeux.riddles.bank import Card, Riddle, Source

SKILLS = {skill[0]: skill for skill in Skill}


def tokens(letters):
    return Tokens.of(Counter(SKILLS[letter] for letter in letters))


def foes(*needs):
    """Creature n is worth 10 n points."""
    return tuple(Foe(number, f"Bête {number}", 10 * number, tokens(each)) for number, each in enumerate(needs, 1))


def players(*hands):
    return [Player("ABCDEF"[seat], seat + 1, tokens(hand)) for seat, hand in enumerate(hands)]


def fight(hands, needs, *moves):
    """With the first creature up. A number is a roll, and letters are tokens placed."""
    return then(combat.start(players(*hands), foes(*needs)), TurnUp(1), *moves)


def then(state, *moves):
    for move in moves:
        spelt = [Place(SKILLS[letter]) for letter in move] if isinstance(move, str) else [move]
        state = reduce(combat.apply, [Roll(move)] if isinstance(move, int) else spelt, state)
    return state


def cards(**counts):
    """`cards(l1=2)` is 101/102 and 103/104. Odd riddles earn a strength token, and even ones two of agility."""

    def riddle(number):
        reward = tokens("s" if number % 2 else "aa")
        return Riddle(number, number // 100, "?", read_answer(Kind.NUMBER, "1"), reward, Source("", {}))

    fronts = [100 * int(level[1]) + 2 * rank + 1 for level, count in counts.items() for rank in range(count)]
    return tuple(Card(riddle(number), riddle(number + 1)) for number in fronts)
