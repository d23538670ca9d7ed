"""The game's loop: ask for a step, save it, tell it."""

from contextlib import suppress
from functools import reduce

from jeux.classroom.games import StaleGameError
from jeux.classroom.token_games import SavedGame
from jeux.cli.play.combat import ask_for_combat_step
from jeux.cli.play.narration import narrate, set_the_scene, show_table
from jeux.cli.play.riddles import ask_for_answer, ask_for_bonus, ask_for_cards
from jeux.cli.play.timer import Ending, Timer
from jeux.cli.play.voice import Undo, Voice
from jeux.game import match as rules
from jeux.game.bots import choose
from jeux.game.combat import Combat, Roll
from jeux.game.match import AnyCombat, Move
from jeux.game.steps import forced_moves, next_creature, seconds_to_solve
from jeux.messages import msg, plural
from jeux.table.illegal import IllegalMoveError
from jeux.table.round import Phase, TimeUp


class Referee:
    """With `auto`, bots play the combat."""

    def __init__(self, voice: Voice, game: SavedGame, *, auto: bool) -> None:
        self.voice, self.game, self.auto = voice, game, auto
        self._timer: Timer | None = None
        self._just_rolled = False

    def run(self) -> None:
        """Returns when the game is over, or the players leave it."""
        set_the_scene(self.voice, self.game.state)
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                try:
                    if self.game.state.over and not self._ending_is_taken_back():
                        return
                    self._take_a_step()
                except IllegalMoveError as error:
                    self.voice.tell(msg("{cause} {detail}", cause=error.cause, detail=error.instead), colour="red")
                except StaleGameError:
                    self.game.reload()
                    self.voice.tell(msg("Someone has played in another window. Here is the game now."), colour="yellow")
                    set_the_scene(self.voice, self.game.state)

    def _ending_is_taken_back(self) -> bool:
        """A slip can end the game, so those at a keyboard may undo its last step too."""
        try:
            if self.voice.interactive and not self.auto:
                self.voice.line(msg("Press Enter to finish, or type < to go back."))
        except Undo as undo:
            self._undo(undo.count)
        return not self.game.state.over

    def _take_a_step(self) -> None:
        before = self.game.state
        try:
            step = self._ask()
        except Undo as undo:
            self._undo(undo.count)
            return
        if step:
            step += forced_moves(reduce(rules.apply, step, before).combat)
            self.game.play(step)
            narrate(self.voice, before, step)
            self._just_rolled = isinstance(step[-1], Roll)

    def _undo(self, count: int) -> None:
        count = min(count, len(self.game.journal.steps))
        self.game.undo(count)
        self._timer, self._just_rolled = None, False
        self.voice.tell(plural("{count} move is taken back.", "{count} moves are taken back.", count), colour="yellow")
        set_the_scene(self.voice, self.game.state)

    def _ask(self) -> list[Move]:
        match = self.game.state
        if match.combat:
            return self._ask_in_combat(match.combat)
        if match.round.phase is Phase.DEALING:
            if self.game.seconds_left is not None:
                self.game.keep_seconds_left(None)
            return ask_for_cards(self.voice, match, self.game.chance())
        return self._let_them_solve() if match.round.phase is Phase.SOLVING else ask_for_answer(self.voice, match)

    def _ask_in_combat(self, combat: AnyCombat) -> list[Move]:
        if self.auto:
            return self._bot_step(combat)
        if not self._just_rolled:
            show_table(self.voice, combat)
        return ask_for_combat_step(self.voice, self.game.state, combat, self.game.chance())

    def _bot_step(self, combat: AnyCombat) -> list[Move]:
        """A draw, or all of a turn on one creature."""
        chance = self.game.chance()
        if combat.up is None:
            return [next_creature(self.game.state, combat, chance)]
        step: list[Move] = []
        while not step or (isinstance(combat, Combat) and combat.up and combat.pips is not None):
            step.append(move := choose(combat, chance))
            combat = rules.apply_to_combat(combat, move)
        return step

    def _let_them_solve(self) -> list[Move]:
        match = self.game.state
        if self._timer is None:
            seconds = seconds_to_solve(match, self.game.seconds_left)
            self.voice.line(msg("Ready? Press Enter to start the timer."))
            self._timer = Timer(self.voice, seconds, self.game.keep_seconds_left)
        if self._timer.run() is Ending.BONUS:
            return ask_for_bonus(self.voice, match, self.game.chance())
        self._timer = None
        return [TimeUp()]
