"""`jeux simulate` plays many token games with bots."""

from dataclasses import asdict
from typing import Annotated

from jeux.actions.simulate import simulate_games
from jeux.cli.options import (
    BanksOption,
    CoopOption,
    JsonOption,
    LangOption,
    RoundsOption,
    SeedOption,
    SuccessOption,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.games.tokens.bots import Simulation


def simulate(
    level: Annotated[
        int | None, option("--level", msg("The players' level; 2 by default."), "1|2|3|4", parser=number_between(1, 4))
    ] = None,
    players: Annotated[
        int, option("--players", msg("How many players; 4 by default."), "1..6", parser=number_between(1, 6))
    ] = 4,
    target: CoopOption = None,
    rounds: RoundsOption = 1,
    success: SuccessOption = 0.6,
    games: Annotated[
        int, option("--games", msg("How many games; 1000 by default."), "1..100000", parser=number_between(1, 100_000))
    ] = 1000,
    seed: SeedOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json, temporary_files=False) as screen:
        outcome = simulate_games(Simulation(players, success, target, rounds, games, seed or 0), level, banks or ())
        screen.say(plural("{count} game.", "{count} games.", outcome.games))
        screen.say(msg("A player earns {count} tokens on average.", count=round(outcome.mean_tokens)))
        points = round(outcome.mean_points)
        if outcome.win_rate is not None:
            rate = round(100 * outcome.win_rate)
            screen.say(
                msg("The team scores {points} on average, and wins {rate} % of games.", points=points, rate=rate)
            )
        if outcome.shutout_rate is not None:
            rate = round(100 * outcome.shutout_rate)
            screen.say(msg("A player scores {points} on average, and {rate} % end on 0.", points=points, rate=rate))
        screen.finish({key: value for key, value in asdict(outcome).items() if value is not None})
