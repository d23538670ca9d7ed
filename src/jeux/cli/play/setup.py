"""Before they begin, both games ask for the levels, and for whatever the checks of the set-up raise."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from jeux.actions.play import GUEST, ShortageError, UnsurePlayersError
from jeux.actions.play.games import check_game
from jeux.classroom.names import called
from jeux.cli.play.dialogue import Dialogue, TypoError, Undo
from jeux.cli.players import read_levels
from jeux.core.french import same_name
from jeux.core.messages import Argument, Message, msg, plural
from jeux.core.problems import InputError, excerpt
from jeux.games.deal import Levels, hand_levels, nearest_level, suggested_level
from jeux.games.setup import NewGame, Remedy, check_name, read_name
from jeux.riddles.bank import Bank
from jeux.riddles.loading import LoadedBank

_New = TypeVar("_New", bound=NewGame)
_Game = TypeVar("_Game")

_A_GUEST = msg("a guest, who does not join the class")


def until_set_up(dialogue: Dialogue, set_up: Callable[[], _Game]) -> _Game | None:
    """Asks the questions of `set_up`, from the first again after `<`. Returns None if the players leave."""
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            try:
                return set_up()
            except Undo:
                dialogue.tell(msg("Let us start again."))
    return None


def settle(dialogue: Dialogue, new: _New, class_name: str | Path | None, loaded: LoadedBank | None) -> _New:
    """Asks each question of `check_game`, and returns the game as the answers make it.

    With no terminal, the question of who a player is becomes a refusal.
    """
    who = new.who
    while True:
        try:
            seated = check_game(new, class_name, loaded)
            break
        except UnsurePlayersError as error:
            if not dialogue.interactive:
                raise
            name, likely = next(iter(error.names.items()))
            try:
                new = replace(new, who={**new.who, name: _ask_who(dialogue, name, likely, error.pupils)})
            except Undo:
                new = replace(new, who=who)
        except ShortageError as error:
            new = error.remedies[_ask_for_remedy(dialogue, error)]
    for name, pupil in zip(new.names, seated, strict=True):
        if same_name(name) != same_name(pupil):
            dialogue.tell(msg("“{name}” is {pupil}.", name=name, pupil=pupil))
    return new


def understood_name(typed: str, taken: Sequence[str]) -> str:
    """Returns a name that was typed at a prompt, or raises `TypoError` with the reason why it cannot be a player's."""
    try:
        check_name(name := read_name(typed), taken)
    except InputError as error:
        raise TypoError(msg("{cause} {detail}", cause=error.problems[0].cause, detail=error.problems[0].fix)) from None
    return name


def ask_for_levels(dialogue: Dialogue, who: Argument, bank: Bank, usual: int) -> Levels:
    """Asks for a level or a mix, unless the bank has only one level. An age gives a suggestion, and is not kept."""
    usual = nearest_level(usual, bank.levels) or usual

    def read(typed: str) -> Levels:
        if age := re.fullmatch(r"([5-9]|[1-9][0-9])\s*(?:ans?)?", typed):
            return hand_levels([nearest_level(suggested_level(int(age[1])), bank.levels) or usual])
        if levels := read_levels(typed or str(usual)):
            return levels
        raise TypoError(msg("Type a level from 1 to 4, a mix such as 1+2, or an age."))

    question = msg("{name}: level, mix (1+2) or age (Enter: level {level})?", name=who, level=usual)
    return dialogue.until_understood(question, read) if len(bank.levels) > 1 else read("")


def cards_in_words(levels: Sequence[int]) -> tuple[Message, ...]:
    """Describes a hand, as in “3 cards of level 1, 2 cards of level 2”."""
    return tuple(
        plural("{count} card of level {level}", "{count} cards of level {level}", count, level=level)
        for level, count in sorted(Counter(levels).items())
    )


def numbered_names(names: Sequence[str]) -> str:
    """Puts the names on one line, each after the number that chooses it."""
    return "   ".join(f"{number}. {name}" for number, name in enumerate(names, 1))


def _ask_who(dialogue: Dialogue, name: str, likely: Sequence[str], pupils: Sequence[str]) -> str:
    numbered = {str(number): pupil for number, pupil in enumerate(likely, 1)} | {"0": GUEST}

    def read(typed: str) -> str:
        found = [numbered[typed]] if typed in numbered else [pupils[n] for n in called(typed, dict(enumerate(pupils)))]
        if len(found) != 1:
            raise TypoError(msg("Choose among: {choices}.", choices=(*(found or pupils), "0")))
        return found[0]

    dialogue.tell(msg("Who is “{name}”?", name=excerpt(name)), bold=True)
    for number, pupil in numbered.items():
        dialogue.tell(f"  {number}. {pupil or dialogue.words(_A_GUEST)}")
    return dialogue.until_understood(msg("A number, or a pupil's name:"), read)


def _ask_for_remedy(dialogue: Dialogue, shortage: ShortageError) -> Remedy:
    """Says which piles are too small, and offers each remedy in turn. If none is taken, the shortage is a refusal."""
    for cause in shortage.causes:
        dialogue.tell(cause, colour="yellow")
    for remedy, new in shortage.remedies.items():
        for name, hand in zip(new.names, new.hands, strict=True) if remedy is Remedy.MIX else ():
            dialogue.tell(msg("{name} takes {cards}.", name=name, cards=cards_in_words(hand)))
        questions = {
            Remedy.MIX: msg("Mix the levels like this? (O/n)"),
            Remedy.NEAREST: msg("When a pile runs out, take cards of the nearest level? (O/n)"),
            Remedy.RESHUFFLE: msg("When the pile runs out, shuffle the used cards back? (O/n)"),
            Remedy.COPIES: msg("Play with {count} printed copies of the cards? (O/n)", count=new.copies),
        }
        if dialogue.yes(questions[remedy]):
            return remedy
    raise shortage
