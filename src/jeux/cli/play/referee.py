"""The referee of either game asks for a step, saves it and tells it. It also runs the rounds of riddles."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

from jeux.actions.play import save_record
from jeux.actions.play.endings import said_before_abandoning
from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame, StaleGameError
from jeux.cli.marking.display import show_verdict
from jeux.cli.play.dialogue import Dialogue, TypoError, Undo
from jeux.cli.play.setup import cards_in_words, numbered_names
from jeux.cli.play.timer import Ending, RiddleTimer
from jeux.cli.screen import Screen
from jeux.core.keys import LETTERS
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Mark, NoPile, Phase, Round, RoundMove, TimeUp, card_numbers, dealt_cards, seat_to_mark
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Card

Game = TypeVar("Game", bound=SavedTokenGame | SavedQuest)

RESUME_QUEST = "jeux adventure play --resume --game {number}"

_TOO_MANY_CARDS = msg("That is too many: type one number for each card, from either side.")


class Referee(ABC, Generic[Game]):
    """A referee runs the loop of a game's prompts. With `auto`, nobody is there to take the ending back."""

    def __init__(self, dialogue: Dialogue, game: Game, *, auto: bool = False) -> None:
        self.dialogue, self.game, self.auto = dialogue, game, auto
        self._timer: RiddleTimer | None = None
        dialogue.aside = self._aside

    def run(self, screen: Screen, class_name: str | None, record: Path | None) -> None:
        """Referees until the game is over or the players leave it, then writes the `record` and ends the command."""
        game = self.game
        said = msg(
            "Game {number}. At any question, < goes back one move, and Ctrl-C leaves: all is saved.", number=game.number
        )
        self.dialogue.tell(said)
        self._take_steps()
        game.reload()  # Ctrl-C may have come between the disk and the memory
        if game.is_abandoned:
            self.dialogue.tell(msg("Game {number} was abandoned.", number=game.number))
        elif not game.state.over:
            command = with_class(self._resume_command(), game.file, class_name)
            self.dialogue.tell()
            self.dialogue.tell(msg("The game is saved. To go on: {command}", command=command))
        problems: Sequence[Problem] = ()
        try:
            if record:
                save_record(record, game)
        except InputError as error:
            problems = error.problems
        screen.finish({"game": game.number, **self._as_json()}, problems)

    def _take_steps(self) -> None:
        self._set_the_scene()
        with suppress(EOFError, KeyboardInterrupt):
            while not self.game.is_abandoned:
                try:
                    if self.game.state.over and not self._ending_is_taken_back():
                        return
                    self._take_a_step()
                except Undo as undo:
                    self._undo(undo.count)
                except IllegalMoveError as error:
                    self.dialogue.tell(self._refusal(error), colour="red")
                except StaleGameError:
                    self._catch_up()

    @abstractmethod
    def _resume_command(self) -> str:
        """Returns what to type to go on with this very game."""

    @abstractmethod
    def _as_json(self) -> Mapping[str, object]:
        """Returns where the game stands, for scripts."""

    @abstractmethod
    def _set_the_scene(self) -> None:
        """Tells where the game stands: at the start, and whenever it has jumped to another position."""

    @abstractmethod
    def _take_a_step(self) -> None:
        """Asks for the next step, plays it and tells it."""

    def _aside(self, typed: str) -> bool:
        """Deals with the words that any question takes, and says whether to ask the question again."""
        if typed.lower() != "abandonner" or self.game.state.over:
            return False
        question = msg("{loss} Go on? (y/N)", loss=said_before_abandoning(self.game))
        if self.dialogue.yes(question, default=False):
            self.game.abandon()
            raise EOFError
        return True

    def _refusal(self, error: IllegalMoveError) -> Message:
        return msg("{cause} {detail}", cause=error.cause, detail=error.instead)

    def _ending_is_taken_back(self) -> bool:
        """Offers to undo the last step, since a typo can end the game, and says whether the game goes on."""
        try:
            if self.dialogue.interactive and not self.auto:
                self.dialogue.line(msg("Press Enter to finish, or type < to go back."))
        except Undo as undo:
            self._undo(undo.count)
        return not self.game.state.over

    def _undo(self, count: int) -> None:
        count = min(count, len(self.game.journal.steps))
        try:
            self.game.undo(count)
        except StaleGameError:
            self._catch_up()
        else:
            self._jumped(plural("{count} move is taken back.", "{count} moves are taken back.", count))

    def _catch_up(self) -> None:
        self.game.reload()
        if not self.game.is_abandoned:
            self._jumped(msg("Someone has played in another window. Here is the game now."))

    def _jumped(self, why: Message) -> None:
        self._timer = None
        self.dialogue.tell(why, colour="yellow")
        self._set_the_scene()

    def _ask_in_round(self, played: Round, names: Sequence[str]) -> list[RoundMove]:
        """Asks for the next step of a round of riddles. `names` are by seat."""
        if played.phase is Phase.DEALING:
            return _ask_for_cards(self.dialogue, played, names, self.game.chance())
        if played.phase is Phase.SOLVING:
            return self._let_them_solve(played, names)
        return _ask_for_answer(self.dialogue, played, names)

    def _let_them_solve(self, played: Round, names: Sequence[str]) -> list[RoundMove]:
        if self._timer is None:
            self.dialogue.line(msg("Ready? Press Enter to start the timer."))
            self._timer = RiddleTimer(
                self.dialogue, self.game.seconds_to_solve, self.game.keep_seconds_left, has_bonus=bool(names)
            )
        if self._timer.run() is Ending.BONUS:
            return _ask_for_bonus(self.dialogue, played, names, self.game.chance())
        self._timer = None
        return [TimeUp()]


def no_game(screen: Screen, found: Mapping[str, object]) -> None:
    """Ends a command whose players left before their game was set up. `found` is its JSON."""
    screen.tell(msg("No game was started."))
    screen.finish(found)


def with_class(command: str, file: ClassFile, class_name: str | None) -> str:
    """Adds `--class` to a command, unless the game is in the default file."""
    class_name = class_name or (str(file.path) if file.path != class_path() else None)
    return command + (f' --class "{class_name}"' if class_name else "")


def announce_phase(dialogue: Dialogue, played: Round, cards: Sequence[Card], dealing: Message | None = None) -> None:
    """Tells what the players do next in a round of riddles. `dealing` replaces the usual heading of that phase."""
    if played.phase is Phase.DEALING:
        dialogue.heading(dealing or msg("The cards"))
        if cards and (batch := cards[0].front.batch):
            dialogue.tell(msg("The cards must read “Série {code}” at their foot.", code=batch), colour="yellow")
    elif played.phase is Phase.SOLVING:
        dialogue.heading(msg("The riddles"))
    else:
        dialogue.heading(msg("Time is up: the answers"))
        dialogue.tell(msg("Type each answer, or + if it is right and - if it is wrong. Enter alone: no answer."))


def tell_cards(dialogue: Dialogue, name: str, hand: Sequence[Card]) -> None:
    cards = tuple("/".join(str(riddle.number) for riddle in card.riddles) for card in hand)
    dialogue.tell(msg("{name} has the cards {cards}.", name=name, cards=cards), colour="green")


def _ask_for_cards(dialogue: Dialogue, played: Round, names: Sequence[str], chance: Random) -> list[RoundMove]:
    seat = played.dealing_to or 0
    name = names[seat]
    dialogue.tell(msg("{name} takes {cards}.", name=name, cards=cards_in_words(played.levels_to_take(seat))), bold=True)
    wanted = len(played.levels_to_take(seat))

    def read(typed: str) -> list[int]:
        numbers = _numbers(typed)
        if len(numbers) > wanted:
            raise TypoError(_TOO_MANY_CARDS)
        return numbers

    numbers = dialogue.until_understood(msg("One number from each card (Enter: I deal):"), read)
    return dealt_cards(played, seat, numbers, chance)


def _ask_for_bonus(dialogue: Dialogue, played: Round, names: Sequence[str], chance: Random) -> list[RoundMove]:
    """Asks who takes a bonus card, and which. Returns no move if nobody takes one after all."""
    dialogue.tell(numbered_names(names))
    player = dialogue.number(msg("Who has answered all their riddles (Enter: nobody)?"), 1, len(names))
    if player is None:
        return []
    if not (levels := played.levels_to_take(player - 1)):
        dialogue.tell(msg("There is no card left for you."))
        return []
    question = msg("A card of level {level}: its number (Enter: I deal; x: there is no such pile):", level=levels[0])

    def read(typed: str) -> list[RoundMove]:
        if typed.lower() == "x":
            return [NoPile(levels[0])]
        if len(numbers := _numbers(typed)) > 1:
            raise TypoError(_TOO_MANY_CARDS)
        return dealt_cards(played, player - 1, numbers, chance)

    return dialogue.until_understood(question, read)


def _numbers(typed: str) -> list[int]:
    if (numbers := card_numbers(typed)) is None:
        raise TypoError(msg("Type the numbers at the top of the cards, such as 201 215."))
    return numbers


def _ask_for_answer(dialogue: Dialogue, played: Round, names: Sequence[str]) -> list[RoundMove]:
    """Asks for the next answer, and only then shows its key. A row of + and - ticks several riddles at once."""
    seat = seat_to_mark(played)
    riddles = played.unmarked(seat)

    def read(typed: str) -> list[MarkedAnswer]:
        if not re.fullmatch(r"[-+\s]+", typed):
            return [MarkedAnswer.of(riddles[0], typed)]
        ticks = re.findall("[-+]", typed)
        if len(ticks) > len(riddles):
            raise TypoError(msg("That is too many signs: {count} at most.", count=len(riddles)))
        return [MarkedAnswer.by_teacher(riddle, tick == "+") for riddle, tick in zip(riddles, ticks, strict=False)]

    if any(choices := riddles[0].answer.choices):
        dialogue.tell("   ".join(f"{letter}. {choice}" for letter, choice in zip(LETTERS, choices, strict=False)))
    question = msg("{name}, riddle {number}:", name=names[seat], number=riddles[0].number)
    answers = dialogue.until_understood(question, read)
    for answer in answers:
        show_verdict(dialogue, answer)
    return [Mark(seat, answer.riddle.number, _settled(dialogue, answer), answer.typed) for answer in answers]


def _settled(dialogue: Dialogue, answer: MarkedAnswer) -> Verdict:
    def read(typed: str) -> Verdict:
        if typed not in ("+", "-", ""):
            raise TypoError(msg("Type + or -, or just Enter."))
        return {"+": Verdict.RIGHT, "-": Verdict.WRONG}.get(typed, Verdict.REVIEW)

    if answer.verdict is not Verdict.REVIEW:
        return answer.verdict
    return dialogue.until_understood(msg("  An adult decides: + right, - wrong (Enter: no token):"), read)
