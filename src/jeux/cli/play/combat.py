"""This module referees the token game: it asks the questions of a combat, and tells the table of each step."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from random import Random

import typer

from jeux.actions.play.games import game_numbers
from jeux.classroom.saved_games import SavedTokenGame
from jeux.cli.play.dialogue import Dialogue, TypoError
from jeux.cli.play.referee import Referee, announce_phase, tell_cards
from jeux.cli.play.setup import numbered_names
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg, plural
from jeux.core.skills import SKILL_NAMES, Skill, Tokens
from jeux.games.round import Take
from jeux.games.tokens.bots import bot_step, choose
from jeux.games.tokens.combat import Bell, Combat, Oldest, Place, Roll, TurnUp, allowed, placements
from jeux.games.tokens.match import AnyCombat, Match, Move, apply, forced_moves, next_creature, passed_over, placing
from jeux.games.tokens.team import TeamCombat

_INITIALS = {"i": Skill.INTELLIGENCE, "f": Skill.STRENGTH, "a": Skill.AGILITY}
_COLOURS = {Skill.INTELLIGENCE: "bright_blue", Skill.STRENGTH: "red", Skill.AGILITY: "green"}


class _BellRings(Exception):  # noqa: N818 (a request, not an error)
    """The teacher stops the combat, whatever the question."""


class TokenReferee(Referee[SavedTokenGame]):
    """This referee runs a token game. With `auto`, bots play the combat."""

    _just_rolled = False

    def _resume_command(self) -> str:
        is_latest = self.game.number == max(game_numbers(self.game.file, SavedTokenGame), default=None)
        return "jeux play --resume" + ("" if is_latest else f" --game {self.game.number}")

    def _as_json(self) -> Mapping[str, object]:
        return game_as_json(self.game)

    def _aside(self, typed: str) -> bool:
        if typed.lower() in ("cloche", "sonnerie") and self.game.state.combat and not self.game.state.over:
            raise _BellRings
        return super()._aside(typed)

    def _set_the_scene(self) -> None:
        self._just_rolled = False
        _tell_stage(self.dialogue, self.game.state)

    def _take_a_step(self) -> None:
        before = self.game.state
        if step := self._ask():
            step += forced_moves(reduce(apply, step, before).combat)
            self.game.play(step)
            _narrate(self.dialogue, before, step)
            self._just_rolled = isinstance(step[-1], Roll)

    def _ask(self) -> list[Move]:
        match = self.game.state
        if match.combat:
            return self._ask_in_combat(match.combat)
        return [*self._ask_in_round(match.round, [seat.name for seat in match.setup.seats])]

    def _ask_in_combat(self, combat: AnyCombat) -> list[Move]:
        if self.auto:
            return bot_step(self.game.state, self.game.chance())
        if not self._just_rolled:
            _show_table(self.dialogue, combat)
        try:
            return _ask_for_combat_step(self.dialogue, self.game.state, combat, self.game.chance())
        except _BellRings:
            return [Bell()]


def show_outcome(screen: Screen, combat: AnyCombat, say: Callable[[Message | str], None]) -> None:
    """Tells the scores and who wins, through `say`."""
    if isinstance(combat, TeamCombat):
        say(msg("The team scores {score}, and had to beat {target}.", score=combat.score, target=combat.target))
        say(msg("The team wins!") if combat.won else msg("The creatures win, this time."))
        return
    points = combat.points
    for name in sorted(points, key=lambda name: -points[name]):
        rank = 1 + sum(other > points[name] for other in points.values())
        score = screen.words(plural("{count} point", "{count} points", points[name]))
        say(f"  {rank}. {name:{max(map(len, points))}}  {score}")
    winners = tuple(combat.winners)
    if not combat.over:
        say(msg("The game is not over: {name} plays next.", name=combat.player))
    elif winners:
        say(plural("{names} wins!", "{names} share the victory!", len(winners), names=winners))
    else:
        say(msg("Nobody wins with 0 points."))


def game_as_json(game: SavedTokenGame) -> dict[str, object]:
    """Returns where a saved game stands, for scripts. One that was abandoned has no points."""
    return {**outcome_as_json(None if game.is_abandoned else game.state.combat), "abandoned": game.is_abandoned}


def outcome_as_json(combat: AnyCombat | None) -> dict[str, object]:
    """Returns where a combat stands, for scripts. None is a game whose combat has not begun."""
    if combat is None:
        return {"over": False, "next": None, "points": {}, "winners": [], "tokens": {}}
    found: dict[str, object] = {"over": combat.over, "next": None, "points": combat.points, "winners": combat.winners}
    if isinstance(combat, TeamCombat):
        return {**found, "won": combat.won, "tokens": {"team": combat.pool.by_skill()}}
    tokens = {name: hand.by_skill() for name, hand in zip(combat.names, combat.hands, strict=True)}
    return {**found, "next": None if combat.over else combat.player, "tokens": tokens}


def _ask_for_combat_step(dialogue: Dialogue, match: Match, combat: AnyCombat, chance: Random) -> list[Move]:
    """Asks who starts, which creature came up, what the die shows, or which tokens go on."""
    if isinstance(combat, Combat) and combat.tied:
        return [_ask_who_is_oldest(dialogue, combat)]
    if combat.up is None or not isinstance(combat, Combat):
        if match.setup.in_a_row:
            dialogue.line(msg("Press Enter for the next creature of the row."))
            return [next_creature(match, combat, chance)]
        number = dialogue.number(msg("Turn up a creature. Its number (Enter: I draw):"))
        return [next_creature(match, combat, chance) if number is None else TurnUp(number)]
    if combat.pips is None:
        pips = dialogue.number(msg("{name}, roll the die. It shows (Enter: I roll):", name=combat.player))
        return [choose(combat, chance) if pips is None else Roll(pips)]
    return _ask_for_placement(dialogue, combat)


def _ask_who_is_oldest(dialogue: Dialogue, combat: Combat) -> Oldest:
    numbered = {str(number): seat for number, seat in enumerate(combat.tied, 1)}

    def read(typed: str) -> Oldest:
        if typed not in numbered:
            raise TypoError(msg("Choose among: {choices}.", choices=tuple(numbered)))
        return Oldest(numbered[typed])

    dialogue.tell(numbered_names([combat.names[seat] for seat in combat.tied]))
    return dialogue.until_understood(msg("They tie for most tokens, so the oldest starts. Who is it?"), read)


def _ask_for_placement(dialogue: Dialogue, combat: Combat) -> list[Move]:
    choices = placements(combat)
    dialogue.tell(allowed(combat))
    for number, tokens in enumerate(choices, 1):
        words = dialogue.words(tokens.in_words() if tokens.total else msg("stop here"))
        dialogue.tell(f"  {number if tokens.total else 0}. {words}")

    def read(typed: str) -> Tokens:
        if re.fullmatch("[0-9]{0,2}", typed) and (number := int(typed or 1)) <= len(choices):
            return choices[number - 1] if number else Tokens()
        if re.fullmatch(r"[ifa\s]{1,20}", typed.lower()):
            return Tokens.of(Counter(_INITIALS[letter] for letter in "".join(typed.lower().split())))
        raise TypoError(msg("Type the number of a choice, or a letter for each token: i, f or a."))

    def legal(typed: str) -> Tokens:
        if (tokens := read(typed)) not in choices:
            raise TypoError(msg("You cannot place that. {instead}", instead=allowed(combat)))
        return tokens

    return placing(combat, dialogue.until_understood(msg("{name}, your choice (Enter: 1):", name=combat.player), legal))


def _narrate(dialogue: Dialogue, before: Match, step: Sequence[Move]) -> None:
    """Tells what a step did, with the tokens of one handful together."""
    after, placed = before, Counter[str]()
    for move, following in zip(step, [*step[1:], None], strict=True):
        earlier, after = after, apply(after, move)
        if isinstance(move, Take) and not isinstance(following, Take):
            tell_cards(dialogue, after.setup.seats[move.seat].name, after.round.hands[move.seat])
        placed.update([move.skill] if isinstance(move, Place) else [])
        if earlier.combat and after.combat and not (isinstance(move, Place) and isinstance(following, Place)):
            _tell_combat(dialogue, earlier.combat, after.combat, move, Tokens.of(placed))
            placed.clear()
    if _stage(after) != _stage(before):
        _tell_stage(dialogue, after)


def _tell_stage(dialogue: Dialogue, match: Match) -> None:
    """Tells the stage that the game is in: at its start, and after an undo or a resume."""
    if match.combat and match.over:
        dialogue.heading(msg("The end"))
        show_outcome(dialogue, match.combat, dialogue.tell)
    elif match.combat:
        dialogue.heading(msg("The combat"))
        for player in match.players if match.combat.pile == match.setup.creatures else ():
            dialogue.tell(player.tokens.taken_by(player.name))
        dialogue.tell(msg("If the lesson ends first, type “cloche”: the points that are won count."))
    else:
        rounds = match.setup.rounds
        numbered = msg("Round {number} of {count}", number=len(match.rounds), count=rounds) if rounds > 1 else None
        announce_phase(dialogue, match.round, match.setup.cards, numbered)


def _show_table(dialogue: Dialogue, combat: AnyCombat) -> None:
    """Shows the creature's free spaces, and everyone's tokens and points."""
    if isinstance(combat, TeamCombat):
        said = msg(
            "The team has {score} points, and must beat {target}. Tokens: {tokens}.",
            score=combat.score,
            target=combat.target,
            tokens=combat.pool.in_words(),
        )
        dialogue.tell(said)
    elif combat.up:
        dialogue.tell(f"\n{combat.up.name} ({dialogue.words(_points(combat.up.points))})", bold=True)
        dialogue.tell(f"  {_spaces(dialogue, combat.up.needs, combat.free)}")
        width = max(map(len, combat.names))
        for seat, (name, points) in enumerate(combat.points.items()):
            hand = "  ".join(_painted(f"{combat.hands[seat][s]:2} {dialogue.words(SKILL_NAMES[s])}", s) for s in Skill)
            dialogue.tell(
                f"  {'>' if seat == combat.seat else ' '} {name:{width}}  {hand}   {dialogue.words(_points(points))}"
            )


def _tell_combat(dialogue: Dialogue, before: AnyCombat, after: AnyCombat, move: Move, placed: Tokens) -> None:
    if isinstance(move, Bell):
        dialogue.tell(msg("The combat is stopped, and the points that are won count."))
        return
    if isinstance(move, TurnUp):
        foe = next(foe for foe in before.pile if foe.number == move.creature)
        dialogue.tell(
            msg(
                "Here comes {name} (no. {number}): {needs}.",
                name=foe.name,
                number=foe.number,
                needs=foe.needs.in_words(),
            )
        )
        if isinstance(after, TeamCombat):
            beaten = msg("The team defeats it: {points}!", points=_points(foe.points))
            dialogue.tell(msg("The team lacks the tokens to defeat it.") if after.up else beaten, colour="green")
    if not (isinstance(before, Combat) and isinstance(after, Combat)):
        return
    if isinstance(move, Oldest):
        dialogue.tell(msg("{name} starts.", name=after.player))
    if isinstance(move, Roll):
        dialogue.tell(msg("{name} rolls {pips}.", name=before.player, pips=move.pips))
    if placed.total:
        dialogue.tell(msg("{name} places {tokens}.", name=before.player, tokens=placed.in_words()))
    if before.up and after.up is None:
        said = msg(
            "{name} defeats {creature}: {points}!",
            name=before.player,
            creature=before.up.name,
            points=_points(before.up.points),
        )
        dialogue.tell(said, colour="green", bold=True)
    elif after.over:
        dialogue.tell(msg("Nobody has a token that fits."))
    for name in passed_over(before, after):
        dialogue.tell(msg("{name} has no token that fits, and passes.", name=name))


def _stage(match: Match) -> tuple[object, ...]:
    return len(match.rounds), match.round.phase, match.over


def _spaces(dialogue: Dialogue, needs: Tokens, free: Tokens) -> str:
    return "   ".join(
        _painted(
            f"{dialogue.words(SKILL_NAMES[skill])} {'[x]' * (needs[skill] - free[skill])}{'[ ]' * free[skill]}", skill
        )
        for skill in Skill
        if needs[skill]
    )


def _painted(text: str, skill: Skill) -> str:
    return typer.style(text, fg=_COLOURS[skill])


def _points(count: int) -> Message:
    return plural("{count} point", "{count} points", count)
