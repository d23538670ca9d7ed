"""What the game tells the table after each step."""

from collections import Counter
from collections.abc import Sequence

import typer

from jeux.cli.outcome import show_outcome
from jeux.cli.play.riddles import announce_phase, tell_cards
from jeux.cli.play.voice import Voice
from jeux.core.messages import Message, msg, plural
from jeux.core.skills import SKILL_NAMES, Skill, Tokens
from jeux.games.round import Take
from jeux.games.tokens import match as rules
from jeux.games.tokens.combat import Combat, Place, Roll, TurnUp
from jeux.games.tokens.match import AnyCombat, Match, Move, passed_over
from jeux.games.tokens.team import TeamCombat

_COLOURS = {Skill.INTELLIGENCE: "bright_blue", Skill.STRENGTH: "red", Skill.AGILITY: "green"}


def narrate(voice: Voice, before: Match, step: Sequence[Move]) -> None:
    after, placed = before, Counter[str]()
    for move, following in zip(step, [*step[1:], None], strict=True):
        earlier, after = after, rules.apply(after, move)
        if isinstance(move, Take) and not isinstance(following, Take):
            tell_cards(voice, after.setup.seats[move.seat].name, after.round.hands[move.seat])
        placed.update([move.skill] if isinstance(move, Place) else [])
        if earlier.combat and after.combat and not (isinstance(move, Place) and isinstance(following, Place)):
            _tell_combat(voice, earlier.combat, after.combat, move, Tokens.of(placed))
            placed.clear()
    if _stage(after) != _stage(before):
        set_the_scene(voice, after)


def set_the_scene(voice: Voice, match: Match) -> None:
    """At the start of each stage, and after an undo or a resume."""
    if match.combat and match.over:
        voice.heading(msg("The end"))
        show_outcome(voice, match.combat, voice.tell)
    elif match.combat:
        voice.heading(msg("The combat"))
        for player in match.players if match.combat.pile == match.setup.creatures else ():
            voice.tell(player.tokens.taken_by(player.name))
    else:
        rounds = match.setup.rounds
        numbered = msg("Round {number} of {count}", number=len(match.rounds), count=rounds) if rounds > 1 else None
        announce_phase(voice, match.round, match.setup.cards, numbered)


def show_table(voice: Voice, combat: AnyCombat) -> None:
    """The creature's free spaces, and everyone's tokens and points."""
    if isinstance(combat, TeamCombat):
        said = msg(
            "The team has {score} points, and must beat {target}. Tokens: {tokens}.",
            score=combat.score,
            target=combat.target,
            tokens=combat.pool.in_words(),
        )
        voice.tell(said)
    elif combat.up:
        voice.tell(f"\n{combat.up.name} ({voice.words(_points(combat.up.points))})", bold=True)
        voice.tell(f"  {_spaces(voice, combat.up.needs, combat.free)}")
        width = max(map(len, combat.names))
        for seat, (name, points) in enumerate(combat.points.items()):
            hand = "  ".join(_painted(f"{combat.hands[seat][s]:2} {voice.words(SKILL_NAMES[s])}", s) for s in Skill)
            voice.tell(
                f"  {'>' if seat == combat.seat else ' '} {name:{width}}  {hand}   {voice.words(_points(points))}"
            )


def _stage(match: Match) -> tuple[object, ...]:
    return len(match.rounds), match.round.phase, match.over


def _spaces(voice: Voice, needs: Tokens, free: Tokens) -> str:
    return "   ".join(
        _painted(
            f"{voice.words(SKILL_NAMES[skill])} {'[x]' * (needs[skill] - free[skill])}{'[ ]' * free[skill]}", skill
        )
        for skill in Skill
        if needs[skill]
    )


def _painted(text: str, skill: Skill) -> str:
    return typer.style(text, fg=_COLOURS[skill])


def _points(count: int) -> Message:
    return plural("{count} point", "{count} points", count)


def _tell_combat(voice: Voice, before: AnyCombat, after: AnyCombat, move: Move, placed: Tokens) -> None:
    if isinstance(move, TurnUp):
        foe = next(foe for foe in before.pile if foe.number == move.creature)
        voice.tell(
            msg(
                "Here comes {name} (no. {number}): {needs}.",
                name=foe.name,
                number=foe.number,
                needs=foe.needs.in_words(),
            )
        )
        if isinstance(after, TeamCombat):
            beaten = msg("The team defeats it: {points}!", points=_points(foe.points))
            voice.tell(msg("The team lacks the tokens to defeat it.") if after.up else beaten, colour="green")
    if not (isinstance(before, Combat) and isinstance(after, Combat)):
        return
    if isinstance(move, Roll):
        voice.tell(msg("{name} rolls {pips}.", name=before.player, pips=move.pips))
    if placed.total:
        voice.tell(msg("{name} places {tokens}.", name=before.player, tokens=placed.in_words()))
    if before.up and after.up is None:
        said = msg(
            "{name} defeats {creature}: {points}!",
            name=before.player,
            creature=before.up.name,
            points=_points(before.up.points),
        )
        voice.tell(said, colour="green", bold=True)
    elif after.over:
        voice.tell(msg("Nobody has a token that fits."))
    for name in passed_over(before, after):
        voice.tell(msg("{name} has no token that fits, and passes.", name=name))
