"""What the adventure waits for, as a question: tokens, dice, cards, and the choices of a fight."""

import re
from random import Random

from jeux.cli.adventure.choosing import choose, find, follow, keyed, show
from jeux.cli.adventure.turns import ask_for_turn
from jeux.cli.play.voice import SlipError, Voice
from jeux.core.messages import msg, plural
from jeux.core.skills import Tokens
from jeux.games.adventure import moves, rules
from jeux.games.adventure.days import MOST_TOKENS, rates
from jeux.games.adventure.dice import ORDINARY_DIE, dice_to_roll
from jeux.games.adventure.menus import Entry, menu, worth_offering
from jeux.games.adventure.moves import Move
from jeux.games.adventure.state import Adventure, Ask, awaited, the_fight


def ask_for_step(voice: Voice, adventure: Adventure, chance: Random, *, real_dice: bool) -> list[Move]:
    """No move if the players back out of a sub-menu."""
    shoots = real_dice and adventure.question.kind is Ask.SHOOT_AGAIN
    if shoots and (again := rules.apply(adventure, moves.ShootAgain())).question.kind is Ask.DICE:
        return _ask_for_next_arrow(voice, adventure, rules.by_chance(again, chance))
    move = _ask_for_move(voice, adventure, chance)
    return [move] if move else []


def _ask_for_move(voice: Voice, adventure: Adventure, chance: Random) -> Move | None:
    kind = adventure.question.kind
    if kind is Ask.TURN:
        return ask_for_turn(voice, adventure)
    if kind in (Ask.DICE, Ask.CREATURE_DICE):
        return _ask_for_dice(voice, adventure) or rules.by_chance(adventure, chance)
    voice.tell(awaited(adventure), bold=True)
    if kind in rules.BY_CHANCE:
        return _ask_what_came_up(voice, adventure) or rules.by_chance(adventure, chance)
    entries = menu(adventure, worth_offering(adventure))
    if len(entries) == 1:
        entries = entries[0].entries or entries
    return choose(voice, entries, next((entry for entry in entries if entry.move == moves.Decline()), None))


def ask_for_tokens(voice: Voice, adventure: Adventure) -> Move:
    def read(typed: str) -> Tokens:
        counts = [int(count) for count in re.findall("[0-9]{1,4}", typed)]
        if not re.fullmatch(r"|0|([0-9]{1,4}([\s,;/]+|$)){3}", typed) or max(counts, default=0) > MOST_TOKENS:
            raise SlipError(msg("Type three numbers, such as 4 0 2: intelligence, strength, then agility."))
        return Tokens(*counts)

    seat = adventure.question.seat
    rate = rates(adventure, hero := adventure.heroes[seat])
    said = msg(
        "The team of {name}. {intelligence} intelligence: 1 willpower; {strength} strength: 1 strength;"
        " {agility} agility: 1 free step.",
        name=hero.name,
        **rate.by_skill(),
    )
    voice.tell(said)
    question = msg("Its tokens of intelligence, strength and agility, such as 4 0 2 (Enter: none):")
    return moves.Earn(seat, voice.until_understood(question, read))


def _ask_for_dice(voice: Voice, adventure: Adventure) -> Move | None:
    """Ordinary dice need no spaces between them. None for Enter alone."""
    dice, task = dice_to_roll(adventure), adventure.question
    moon = sum(die != ORDINARY_DIE for die in dice)
    wanted = [plural("{count} die", "{count} dice", len(dice) - moon)] if len(dice) > moon else []
    wanted += [plural("{count} moon die", "{count} moon dice", moon)] if moon else []

    def read(typed: str) -> Move | None:
        if not re.fullmatch(r"([0-9]{1,9}([\s,;+]+|$))*", typed):
            raise SlipError(msg("Type what each die shows, such as 3 5."))
        faces = re.findall("[0-9]+", typed)
        if len(faces) == 1 and len(dice) > 1 and moon < len(dice):
            ordinary = len(dice) - 1 if moon else len(typed)
            faces = [*faces[0][:ordinary], faces[0][ordinary:]]
        return moves.Roll(tuple(int(face) for face in faces if face)) if faces else None

    name = adventure.heroes[task.seat].name
    if task.kind is Ask.CREATURE_DICE:
        name = adventure.creatures[the_fight(adventure).space].species.name
    return voice.until_understood(msg("{name} rolls {dice} (Enter: I roll):", name=name, dice=tuple(wanted)), read)


def _ask_for_next_arrow(voice: Voice, adventure: Adventure, by_chance: Move) -> list[Move]:
    """One line says both that another die is rolled, and what it shows."""

    def read(typed: str) -> list[Move]:
        if re.fullmatch("[0-9]{1,2}", typed):
            return [moves.ShootAgain(), moves.Roll((int(typed),))]
        if typed.lower() not in ("", "n", "non", "o", "oui"):
            raise SlipError(msg("Type what the new die shows, or just Enter."))
        return [moves.ShootAgain(), by_chance] if typed.lower().startswith("o") else [moves.Decline()]

    voice.tell(awaited(adventure), bold=True)
    return voice.until_understood(msg("The new die (o: I roll it; Enter: keep this one):"), read)


def _ask_what_came_up(voice: Voice, adventure: Adventure) -> Move | None:
    """None for Enter alone."""

    def read(typed: str) -> Entry | None:
        return find(choices, typed) if typed else None

    show(voice, choices := keyed(voice, menu(adventure)))
    entry = voice.until_understood(msg("Which is it (Enter: I draw)?"), read)
    return entry and follow(voice, entry)
