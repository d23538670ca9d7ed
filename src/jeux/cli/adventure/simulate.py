"""`jeux adventure simulate` plays a quest many times with bots."""

from dataclasses import asdict
from typing import Annotated

from jeux.actions.quests import load_quest
from jeux.actions.simulate_quests import simulate_quests
from jeux.cli.adventure.options import QuestOption, read_hero
from jeux.cli.options import JsonOption, LangOption, SeedOption, SuccessOption, number_between, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.games.adventure.bots.simulation import Outcome, Simulation

_LOSSES = {
    "castle": msg("Lost because the castle was full"),
    "story": msg("Lost at the end of the story track"),
    "days": msg("Lost after the last day"),
}


def simulate(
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
        simulation = Simulation(players or len(powers) or 3, success, games, seed or 0, powers, tries)
        outcome = simulate_quests(world, simulation)
        screen.say(msg("Quest {number}: {title}", number=world.quest.number, title=world.quest.title), bold=True)
        _show(screen, outcome, simulation.players)
        screen.finish({"players": simulation.players, "success": success, **asdict(outcome)})


def _show(screen: Screen, outcome: Outcome, heroes: int) -> None:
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
