"""Hands for rounds that a test makes up."""

from dataclasses import replace

from jeux.classroom.hands import Group


def by_level(hands, batch):
    """Numbers each hand after its level. Its short form is its first half."""
    return {
        level: replace(
            hand, short=hand.riddles[: (len(hand.riddles) + 1) // 2], group=Group(level), number=level, batch=batch
        )
        for level, hand in sorted(hands.items())
    }
