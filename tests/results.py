"""Rounds with known results, stored with no printing."""

from dataclasses import replace

from hands import by_level

from jeux.actions.classes.pupils import class_pupils
from jeux.classroom import rounds
from jeux.classroom.hands import Hand
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Creature, Source
from token_games import cards, tokens

VERDICTS = {"r": Verdict.RIGHT, "w": Verdict.WRONG, "?": Verdict.REVIEW, "-": Verdict.BLANK}


def riddles(level, count):
    """Fractions and logic, by turns."""
    plain = [riddle for card in cards(**{f"l{level}": count // 2}) for riddle in card.riddles]
    about = ("logic", "fractions")
    return tuple(replace(each, strand=about[each.number % 2], topics=(about[each.number % 2],)) for each in plain)


def answer(riddle, sign):
    return MarkedAnswer.of(riddle, "").overruled(VERDICTS[sign])


def held(file, day, verdicts, absent=(), points=None):
    """Six riddles and two bonus ones. `verdicts` has a sign for each, by name; what has none is not marked."""
    pupils = class_pupils(file)
    hands = {p.level: Hand(riddles(p.level, 8)[:6], riddles(p.level, 8)[6:]) for p in pupils}
    hands = by_level(hands, "A")
    sheets = tuple(Sheet(replace(p, absent=p.name in absent), hands[p.level], 1) for p in pupils)
    troll = Creature(number=1, name="Troll", points=30, needs=tokens("s"), source=Source("", {}))
    with file.writing() as database:
        number = rounds.next_round_number(database)
        new = ClassRound(number, "", "A", f"{day}T23:30:00-05:00", hands, sheets, (troll,))
        rounds.add_class_round(database, new)
        for pupil in pupils:
            for riddle, sign in zip(hands[pupil.level].all, verdicts.get(pupil.name, ""), strict=False):
                rounds.note_answer(database, number, pupil.id, answer(riddle, sign))
            rounds.note_score(database, number, pupil.id, (points or {}).get(pupil.name))
