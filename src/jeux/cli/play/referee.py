"""The loop of either game: ask for a step, save it, tell it. It also keeps the rounds of riddles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from jeux.classroom.games import StaleGameError
from jeux.classroom.saved import Saved
from jeux.cli.play.riddles import ask_for_answer, ask_for_bonus, ask_for_cards
from jeux.cli.play.timer import Ending, Timer
from jeux.cli.play.voice import Undo, Voice
from jeux.core.messages import Message, msg, plural
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Phase, Round, RoundMove, TimeUp
from jeux.games.tokens.match import seconds_to_solve

Game = TypeVar("Game", bound=Saved[Any, Any])


class Referee(ABC, Generic[Game]):
    """With `auto`, nobody is there to take the ending back."""

    def __init__(self, voice: Voice, game: Game, *, auto: bool = False) -> None:
        self.voice, self.game, self.auto = voice, game, auto
        self._timer: Timer | None = None

    def run(self) -> None:
        """Returns when the game is over, or the players leave it."""
        self._set_the_scene()
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                try:
                    if self.game.state.over and not self._ending_is_taken_back():
                        return
                    self._take_a_step()
                except Undo as undo:
                    self._undo(undo.count)
                except IllegalMoveError as error:
                    self.voice.tell(self._refusal(error), colour="red")
                except StaleGameError:
                    self._catch_up()

    @abstractmethod
    def resume_command(self) -> str:
        """What to type to go on with this very game."""

    @abstractmethod
    def _set_the_scene(self) -> None:
        """At the start, and whenever the game has jumped to another position."""

    @abstractmethod
    def _take_a_step(self) -> None:
        """Asks for it, plays it and tells it."""

    def _refusal(self, error: IllegalMoveError) -> Message:
        return msg("{cause} {detail}", cause=error.cause, detail=error.instead)

    def _ending_is_taken_back(self) -> bool:
        """A slip can end the game, so those at a keyboard may undo its last step too."""
        try:
            if self.voice.interactive and not self.auto:
                self.voice.line(msg("Press Enter to finish, or type < to go back."))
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
        self._jumped(msg("Someone has played in another window. Here is the game now."))

    def _jumped(self, why: Message) -> None:
        self._timer = None
        self.voice.tell(why, colour="yellow")
        self._set_the_scene()

    def _ask_in_round(self, played: Round, names: Sequence[str]) -> list[RoundMove]:
        if played.phase is Phase.DEALING:
            if self.game.seconds_left is not None:
                self.game.keep_seconds_left(None)
            return ask_for_cards(self.voice, played, names, self.game.chance())
        if played.phase is Phase.SOLVING:
            return self._let_them_solve(played, names)
        return ask_for_answer(self.voice, played, names)

    def _let_them_solve(self, played: Round, names: Sequence[str]) -> list[RoundMove]:
        if self._timer is None:
            seconds = seconds_to_solve(self.game.state, self.game.seconds_left)
            self.voice.line(msg("Ready? Press Enter to start the timer."))
            self._timer = Timer(self.voice, seconds, self.game.keep_seconds_left, has_bonus=bool(names))
        if self._timer.run() is Ending.BONUS:
            return ask_for_bonus(self.voice, played, names, self.game.chance())
        self._timer = None
        return [TimeUp()]
