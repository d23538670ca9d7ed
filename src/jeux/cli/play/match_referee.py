"""The referee of the token game."""

from functools import reduce

from jeux.actions.games import numbers_of
from jeux.classroom.games import TOKENS_KIND
from jeux.classroom.token_games import SavedGame
from jeux.cli.play.combat import ask_for_combat_step
from jeux.cli.play.narration import narrate, set_the_scene, show_table
from jeux.cli.play.referee import Referee
from jeux.games.tokens import match as rules
from jeux.games.tokens.bots import choose
from jeux.games.tokens.combat import Combat, Roll
from jeux.games.tokens.match import AnyCombat, Move, forced_moves, next_creature


class MatchReferee(Referee[SavedGame]):
    """With `auto`, bots play the combat."""

    _just_rolled = False

    def resume_command(self) -> str:
        is_latest = self.game.number == max(numbers_of(self.game.file, TOKENS_KIND), default=None)
        return "jeux play --resume" + ("" if is_latest else f" --game {self.game.number}")

    def _set_the_scene(self) -> None:
        self._just_rolled = False
        set_the_scene(self.voice, self.game.state)

    def _take_a_step(self) -> None:
        before = self.game.state
        if step := self._ask():
            step += forced_moves(reduce(rules.apply, step, before).combat)
            self.game.play(step)
            narrate(self.voice, before, step)
            self._just_rolled = isinstance(step[-1], Roll)

    def _ask(self) -> list[Move]:
        match = self.game.state
        if match.combat:
            return self._ask_in_combat(match.combat)
        return [*self._ask_in_round(match.round, [seat.name for seat in match.setup.seats])]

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
