"""A round of riddles, in either game: which cards were drawn, and what was answered. `names` are by seat."""

import re
from collections.abc import Sequence
from random import Random

from jeux.cli.marking.display import show_verdict
from jeux.cli.play.seating import cards_in_words, numbered_names
from jeux.cli.play.voice import SlipError, Voice
from jeux.core.messages import Message, msg
from jeux.games.round import Mark, NoPile, Phase, Round, RoundMove, card_numbers, dealt_cards, seat_to_mark
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Card


def announce_phase(voice: Voice, played: Round, cards: Sequence[Card], dealing: Message | None = None) -> None:
    """`dealing` takes the place of the usual heading of that phase."""
    if played.phase is Phase.DEALING:
        voice.heading(dealing or msg("The cards"))
        if cards and (batch := cards[0].front.batch):
            voice.tell(msg("The cards must read “Série {code}” at their foot.", code=batch), colour="yellow")
    elif played.phase is Phase.SOLVING:
        voice.heading(msg("The riddles"))
    else:
        voice.heading(msg("Time is up: the answers"))
        voice.tell(msg("Type each answer, or + if it is right and - if it is wrong. Enter alone: no answer."))


def tell_cards(voice: Voice, name: str, hand: Sequence[Card]) -> None:
    cards = tuple("/".join(str(riddle.number) for riddle in card.riddles) for card in hand)
    voice.tell(msg("{name} has the cards {cards}.", name=name, cards=cards), colour="green")


def ask_for_cards(voice: Voice, played: Round, names: Sequence[str], chance: Random) -> list[RoundMove]:
    seat = played.dealing_to or 0
    name = names[seat]
    voice.tell(msg("{name} takes {cards}.", name=name, cards=cards_in_words(played.levels_to_take(seat))), bold=True)
    wanted = len(played.levels_to_take(seat))

    def read(typed: str) -> list[int]:
        numbers = _numbers(typed)
        if len(numbers) > wanted:
            raise SlipError(msg("That is too many: type one number for each card, from either side."))
        return numbers

    numbers = voice.until_understood(msg("One number from each card (Enter: I deal):"), read)
    return dealt_cards(played, seat, numbers, chance)


def ask_for_bonus(voice: Voice, played: Round, names: Sequence[str], chance: Random) -> list[RoundMove]:
    """No move if nobody takes a card after all."""
    voice.tell(numbered_names(names))
    player = voice.number(msg("Who has answered all their riddles (Enter: nobody)?"), 1, len(names))
    if player is None:
        return []
    if not (levels := played.levels_to_take(player - 1)):
        voice.tell(msg("There is no card left for you."))
        return []
    question = msg("A card of level {level}: its number (Enter: I deal; x: there is no such pile):", level=levels[0])

    def read(typed: str) -> list[RoundMove]:
        if typed.lower() == "x":
            return [NoPile(levels[0])]
        if len(numbers := _numbers(typed)) > 1:
            raise SlipError(msg("That is too many: type one number for each card, from either side."))
        return dealt_cards(played, player - 1, numbers, chance)

    return voice.until_understood(question, read)


def _numbers(typed: str) -> list[int]:
    if (numbers := card_numbers(typed)) is None:
        raise SlipError(msg("Type the numbers at the top of the cards, such as 201 215."))
    return numbers


def ask_for_answer(voice: Voice, played: Round, names: Sequence[str]) -> list[RoundMove]:
    """The key is shown only once the answer is given. A row of + and - ticks several riddles at once."""
    seat = seat_to_mark(played)
    riddles = played.unmarked(seat)

    def read(typed: str) -> list[MarkedAnswer]:
        if not re.fullmatch(r"[-+\s]+", typed):
            return [MarkedAnswer.of(riddles[0], typed)]
        ticks = re.findall("[-+]", typed)
        if len(ticks) > len(riddles):
            raise SlipError(msg("That is too many signs: {count} at most.", count=len(riddles)))
        return [MarkedAnswer.by_teacher(riddle, tick == "+") for riddle, tick in zip(riddles, ticks, strict=False)]

    question = msg("{name}, riddle {number}:", name=names[seat], number=riddles[0].number)
    answers = voice.until_understood(question, read)
    for answer in answers:
        show_verdict(voice, answer)
    return [Mark(seat, answer.riddle.number, _settled(voice, answer), answer.typed) for answer in answers]


def _settled(voice: Voice, answer: MarkedAnswer) -> Verdict:
    def read(typed: str) -> Verdict:
        if typed not in ("+", "-", ""):
            raise SlipError(msg("Type + or -, or just Enter."))
        return {"+": Verdict.RIGHT, "-": Verdict.WRONG}.get(typed, Verdict.REVIEW)

    if answer.verdict is not Verdict.REVIEW:
        return answer.verdict
    return voice.until_understood(msg("  An adult decides: + right, - wrong (Enter: no token):"), read)
