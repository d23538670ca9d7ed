"""`jeux simulate` and `jeux adventure simulate` have bots play many token games or quests."""

from dataclasses import asdict
from typing import Annotated

from jeux.actions.quests import load_quest
from jeux.actions.simulate import simulate_games, simulate_quests
from jeux.cli.adventure import QuestOption, read_hero
from jeux.cli.options import (
    BanksOption,
    CoopOption,
    DeckOption,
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
from jeux.games.adventure.bots import simulation as quest_bots
from jeux.games.tokens import bots as token_bots

_LOSSES = {
    "castle": msg("Lost because the castle was full"),
    "story": msg("Lost at the end of the story track"),
    "days": msg("Lost after the last day"),
}


def simulate_token_game(
    level: Annotated[
        int | None, option("--level", msg("The players' level; 2 by default."), "1|2|3|4", parser=number_between(1, 4))
    ] = None,
    deck: DeckOption = None,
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
        simulation = token_bots.Simulation(players, success, target, rounds, games, seed or 0)
        outcome = simulate_games(simulation, level, banks or (), deck or 1)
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


def simulate_quest(
    quest: QuestOption = None,
    players: Annotated[
        int | None, option("--players", msg("How many heroes; 3 by default."), "2..4", parser=number_between(2, 4))
    ] = None,
    heroes: Annotated[
        list[str] | None,
        option("--hero", msg("A hero, such as archer. Repeat it; by default they are drawn for each quest."), "HERO"),
    ] = None,
    success: SuccessOption = 0.6,
    tries: Annotated[
        int,
        option(
            "--tries", msg("The riddles that a pupil tries a day; 5 by default."), "1..20", parser=number_between(1, 20)
        ),
    ] = 5,
    games: Annotated[
        int, option("--games", msg("How many quests; 150 by default."), "1..100000", parser=number_between(1, 100_000))
    ] = 150,
    seed: SeedOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json, temporary_files=False) as screen:
        world = load_quest(quest or 1)
        powers = tuple(read_hero(world, typed) for typed in heroes or ())
        simulation = quest_bots.Simulation(players or len(powers) or 3, success, games, seed or 0, powers, tries)
        outcome = simulate_quests(world, simulation)
        screen.say(msg("Quest {number}: {title}", number=world.quest.number, title=world.quest.title), bold=True)
        _show_quests(screen, outcome, simulation.players)
        screen.finish({"players": simulation.players, "success": success, **asdict(outcome)})


def _show_quests(screen: Screen, outcome: quest_bots.Outcome, heroes: int) -> None:
    screen.say(
        plural(
            "{heroes} heroes win {rate} % of {count} quest.",
            "{heroes} heroes win {rate} % of {count} quests.",
            outcome.games,
            heroes=heroes,
            rate=round(100 * outcome.win_rate),
        )
    )
    shares = [(_LOSSES[cause], rate) for cause, rate in outcome.losses.items()]
    shares += [(msg("Not done: {objective}", objective=each.objective), each.rate) for each in outcome.unmet]
    for what, rate in shares:
        if rate:
            screen.say(msg("{rate} %  {what}", rate=f"{100 * rate:5.0f}", what=what))
    screen.say(
        msg(
            "On average, days: {days}; decisions: {decisions}; fight rounds: {rounds}; creatures driven off: {count}.",
            days=round(outcome.mean_days),
            decisions=round(outcome.mean_decisions),
            rounds=round(outcome.mean_rounds),
            count=round(outcome.mean_driven_off),
        )
    )
