"""A quest's mornings may use a class's printed round. The quest only reads its sheets, so no answer counts twice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import class_round, round_numbers
from jeux.classroom.rounds import Sheet
from jeux.classroom.saved_games import SavedQuest
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.games.adventure.moves import Earn
from jeux.games.adventure.rules import Team
from jeux.games.adventure.setup import NewQuest, Teammate
from jeux.games.adventure.sheets import ranks_of_the_morning, team_tokens
from jeux.games.adventure.world import HEROES
from jeux.marking.verdicts import Verdict


class TeamSheets(NamedTuple):
    """A team's sheets stand so for one morning.

    Its pupils who are present were `asked` so many riddles, and may have `most` right with the bonuses. `right` counts
    the right answers that are marked, and `waiting` names the pupils of whom one is unmarked, or still to review.
    """

    seat: int
    names: tuple[str, ...]
    asked: int
    most: int
    right: int
    waiting: tuple[str, ...]


class Morning(NamedTuple):
    """A morning takes the riddles at these `ranks`, from 1, on each sheet of that `round`."""

    round: int
    ranks: tuple[int, ...]
    teams: tuple[TeamSheets, ...]

    @property
    def is_marked(self) -> bool:
        return not any(team.waiting for team in self.teams)


def with_the_class(new: NewQuest, class_name: str | Path | None) -> NewQuest:
    """Shares the round's pupils among the quest's heroes, or else among all, unless it has players already.

    The teams are as even as can be, and follow the order of the tables, so that neighbours play together.
    """
    if new.players:
        return new
    sheets = sorted(class_round(open_class(class_name), new.printed_round).present, key=lambda sheet: sheet.table or 0)
    powers = [team.power for team in new.teams] or list(new.world.roles)[: max(len(sheets), HEROES[0])]
    players = [
        Teammate(sheet.pupil.name, powers[rank * len(powers) // len(sheets)]) for rank, sheet in enumerate(sheets)
    ]
    teams = [Team(power, 0) for power in powers]
    return replace(new, teams=teams, players=players)


def require_sheets(class_name: str | Path | None, number: int, names: Sequence[str]) -> None:
    """Raises `InputError` unless each of these players has a sheet in that round, and is not absent from it."""
    present = {sheet.pupil.name for sheet in class_round(open_class(class_name), number).present}
    if missing := tuple(name for name in names if name not in present):
        cause = msg(
            "In round {number}, these players have no sheet or are absent: {names}.", number=number, names=missing
        )
        raise InputError(Problem(cause, msg("Leave them out of the teams, or choose another round.")))


def this_morning(quest: SavedQuest) -> Morning | None:
    """Reads the sheets for the quest's present day.

    Returns None if it uses no printed round, or if that round was cancelled: the teams then count their own tokens.
    """
    setup, adventure = quest.state.setup, quest.state.adventure
    if setup.printed_round is None or setup.printed_round not in round_numbers(quest.file):
        return None
    sheets = {sheet.pupil.name: sheet for sheet in class_round(quest.file, setup.printed_round).present}
    playing = [(player.hero, sheets[player.name]) for player in setup.players if player.name in sheets]
    longest = max((len(sheet.hand.all) for _, sheet in playing), default=0)
    ranks = ranks_of_the_morning(adventure.day, adventure.world.quest.days, longest)
    teams = (_team(seat, [sheet for hero, sheet in playing if hero == seat], ranks) for seat in adventure.seats)
    return Morning(setup.printed_round, tuple(rank + 1 for rank in ranks), tuple(teams))


def earnings(quest: SavedQuest, team: TeamSheets, typed: str = "") -> Earn:
    """Returns the move that pays a team for the right answers that were `typed`, or else for those that are marked."""
    if not re.fullmatch("[0-9]{0,4}", typed):
        raise InputError(Problem(msg("That is not a number of right answers."), msg("Write it in digits.")))
    hero, right = quest.state.adventure.heroes[team.seat], int(typed) if typed else None
    if right is None and team.waiting:
        cause = msg("The team of {name} has sheets that are not marked.", name=hero.name)
        raise InputError(Problem(cause, msg("Mark them, or write how many right answers it has.")))
    if right is not None and right > team.most:
        cause = msg("The team of {name} cannot have that many right answers.", name=hero.name)
        raise InputError(Problem(cause, msg("Write a number from {least} to {most}.", least=0, most=team.most)))
    return Earn(team.seat, team_tokens(team.right if right is None else right, team.asked, hero.pupils))


def _team(seat: int, sheets: Sequence[Sheet], ranks: range) -> TeamSheets:
    """Counts a team's answers. When its sheets are too short to have a riddle that morning, all of theirs count."""
    if all(len(sheet.hand.riddles) <= ranks.start for sheet in sheets):
        ranks = range(max((len(sheet.hand.all) for sheet in sheets), default=0))
    asked = most = right = 0
    waiting = []
    for sheet in sheets:
        result, numbers = sheet.result, {each.number for rank, each in enumerate(sheet.hand.all) if rank in ranks}
        asked += len(numbers - result.bonus)
        most += len(numbers)
        right += sum(answer.riddle.number in numbers for answer in result.judged(Verdict.RIGHT))
        if numbers & {*result.unmarked, *(answer.riddle.number for answer in result.judged(Verdict.REVIEW))}:
            waiting.append(sheet.pupil.name)
    return TeamSheets(seat, tuple(sheet.pupil.name for sheet in sheets), asked, most, right, tuple(waiting))
