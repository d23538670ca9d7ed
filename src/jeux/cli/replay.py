"""`jeux replay`, and how every command tells where a combat stands."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from jeux.actions.play import replay_record
from jeux.cli.options import JsonOption, LangOption, argument
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg, plural
from jeux.games.tokens.match import AnyCombat
from jeux.games.tokens.team import TeamCombat


def replay(
    record: Annotated[Path, argument("RECORD", msg("A game written in YAML, as by “jeux play --record”."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json) as screen:
        replayed = replay_record(record)
        screen.finish(outcome_as_json(replayed.combat), [replayed.illegal] if replayed.illegal else ())
        show_outcome(screen, replayed.combat, screen.say)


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


def outcome_as_json(combat: AnyCombat | None) -> dict[str, object]:
    """Returns where a combat stands, for scripts. None is a game whose combat has not begun."""
    if combat is None:
        return {"over": False, "next": None, "points": {}, "winners": [], "tokens": {}}
    found: dict[str, object] = {"over": combat.over, "next": None, "points": combat.points, "winners": combat.winners}
    if isinstance(combat, TeamCombat):
        return {**found, "won": combat.won, "tokens": {"team": combat.pool.by_skill()}}
    tokens = {name: hand.by_skill() for name, hand in zip(combat.names, combat.hands, strict=True)}
    return {**found, "next": None if combat.over else combat.player, "tokens": tokens}
