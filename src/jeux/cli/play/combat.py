"""The questions of a combat: which creature came up, what the die shows, which tokens go on."""

import re
from collections import Counter
from random import Random

from jeux.cli.play.voice import SlipError, Voice
from jeux.core.messages import msg
from jeux.core.skills import Skill, Tokens
from jeux.games.tokens import combat as rules
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import Combat, Roll, TurnUp
from jeux.games.tokens.match import AnyCombat, Match, Move, next_creature, placing

_INITIALS = {"i": Skill.INTELLIGENCE, "f": Skill.STRENGTH, "a": Skill.AGILITY}


def ask_for_combat_step(voice: Voice, match: Match, combat: AnyCombat, chance: Random) -> list[Move]:
    if combat.up is None or not isinstance(combat, Combat):
        if match.setup.in_a_row:
            voice.line(msg("Press Enter for the next creature of the row."))
            return [next_creature(match, combat, chance)]
        number = voice.number(msg("Turn up a creature. Its number (Enter: I draw):"))
        return [choose(combat, chance) if number is None else TurnUp(number)]
    if combat.pips is None:
        pips = voice.number(msg("{name}, roll the die. It shows (Enter: I roll):", name=combat.player))
        return [choose(combat, chance) if pips is None else Roll(pips)]
    return _ask_for_placement(voice, combat)


def _ask_for_placement(voice: Voice, combat: Combat) -> list[Move]:
    choices = rules.placements(combat)
    voice.tell(rules.allowed(combat))
    for number, tokens in enumerate(choices, 1):
        words = voice.words(tokens.in_words() if tokens.total else msg("stop here"))
        voice.tell(f"  {number if tokens.total else 0}. {words}")

    def read(typed: str) -> Tokens:
        if re.fullmatch("[0-9]{0,2}", typed) and (number := int(typed or 1)) <= len(choices):
            return choices[number - 1] if number else Tokens()
        if re.fullmatch(r"[ifa\s]{1,20}", typed.lower()):
            return Tokens.of(Counter(_INITIALS[letter] for letter in "".join(typed.lower().split())))
        raise SlipError(msg("Type the number of a choice, or a letter for each token: i, f or a."))

    def legal(typed: str) -> Tokens:
        if (tokens := read(typed)) not in choices:
            raise SlipError(msg("You cannot place that. {instead}", instead=rules.allowed(combat)))
        return tokens

    return placing(combat, voice.until_understood(msg("{name}, your choice (Enter: 1):", name=combat.player), legal))
