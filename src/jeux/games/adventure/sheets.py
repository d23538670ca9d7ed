"""A quest's mornings may take their riddles from one printed sheet (A112, A113).

A sheet is too short to give five riddles each morning, and two riddles may lack a skill altogether. So a team is paid
for its share of right answers, at what a morning of cards would have given.
"""

from jeux.core.skills import Tokens

FOR_TWO_PUPILS = Tokens(intelligence=8, strength=7, agility=8)
"""Two pupils who have everything right win so much in a morning."""


def ranks_of_the_morning(day: int, days: int, length: int) -> range:
    """Returns the places, from 0, of that day's riddles on a sheet of that length.

    Sheets grow harder, so the riddles are dealt in turn, and each morning has easy ones and hard ones.
    """
    return range(day - 1, length, days)


def team_tokens(right: int, asked: int, pupils: int) -> Tokens:
    """Returns what a team wins with so many right answers. A bonus makes up for a miss, and gives no more."""
    share = min(right, asked) * pupils
    return Tokens.of(
        {skill: (worth * share + asked) // (2 * asked or 1) for skill, worth in FOR_TWO_PUPILS.by_skill().items()}
    )
