"""A quest whose mornings use a printed round."""

import io

import pytest
from rounds import stored_round

from classes import a_class
from jeux.actions.classes.rounds import cancel_round, class_round
from jeux.actions.classes.verdicts import VerdictChange, give_verdicts
from jeux.actions.play import resume_quest
from jeux.actions.play.mornings import this_morning
from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Earn
from jeux.games.adventure.sheets import ranks_of_the_morning, team_tokens
from jeux.marking.verdicts import Verdict
from support import jeux, refused, riddle, succeed, write_bank

TWO_TEAMS = ("--round", 1, "--hero", "archer", "--hero", "carter", "--seed", 1)


@pytest.fixture
def file():
    stored_round(file := a_class(), write_bank(*map(riddle, range(201, 207))))
    return file


@pytest.fixture
def play(monkeypatch):
    monkeypatch.setattr("jeux.cli.play.timer.monotonic", lambda: 0)

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        played = jeux("adventure", "play", *arguments)
        assert played.status == 0, played.out
        return " ".join(played.out.split())

    return run


def mark(file, table, right):
    """Marks that table's sheets, with the riddles at those places right."""
    changes = [
        VerdictChange(sheet.pupil.id, each.number, Verdict.RIGHT if rank in right else Verdict.WRONG, None)
        for sheet in class_round(file).tables[table]
        for rank, each in enumerate(sheet.hand.riddles)
    ]
    give_verdicts(file, 1, changes)


def earned(file):
    return [move.tokens for move in resume_quest(file, 1).state.moves if isinstance(move, Earn)]


def test_a112_each_riddle_serves_one_morning():
    assert [list(ranks_of_the_morning(day, 3, 8)) for day in (1, 2, 3)] == [[0, 3, 6], [1, 4, 7], [2, 5]]


def test_a113_a_team_is_paid_by_its_share_whatever_the_length_of_its_sheets():
    assert team_tokens(4, 8, 4) == team_tokens(2, 4, 4) == Tokens(8, 7, 8)
    assert team_tokens(9, 8, 4) == team_tokens(8, 8, 4)
    assert team_tokens(0, 0, 4) == Tokens()


def test_marked_sheets_pay_each_morning_and_count_once_in_progress(file, play):
    mark(file, 1, {0, 3, 1})
    mark(file, 2, {3})
    report = succeed("class", "report")
    said = play(*TWO_TEAMS, typed=["", "nuit", ""])
    assert "Équipe de Naïla : 8 sur 8" in said
    assert earned(file) == [Tokens(16, 14, 16), Tokens(8, 7, 8), Tokens(8, 7, 8), Tokens()]
    assert succeed("class", "report") == report


def test_a_team_whose_sheets_are_not_marked_counts_its_right_answers(file, play):
    mark(file, 1, {0})
    said = play(*TWO_TEAMS, typed=["", "f", "", "9", "huit", "8"])
    assert "ne sont pas corrigées" in said
    assert "de 0 à 8" in said
    assert earned(file) == [Tokens(8, 7, 8), Tokens(16, 14, 16)]


def test_once_its_round_is_cancelled_the_teams_count_their_tokens(file, play):
    play("--round", 1)
    assert [len(team.names) for team in this_morning(resume_quest(file)).teams] == [2] * 4
    cancel_round(file)
    play("--resume", typed=["", "f", "4 0 2"])
    assert earned(file) == [Tokens(4, 0, 2)]


def test_a_round_that_cannot_serve_is_refused(file):
    assert "no round 2" in refused("adventure", "play", "--round", 2)[0]["message"]
    assert (
        "Papa"
        in refused("adventure", "play", "--round", 1, "--player", "Léa:archer", "--player", "Papa:carter")[0]["message"]
    )
    assert jeux("adventure", "play", "--round", 1, "--hero", "archer:4").status == 2
    assert succeed("games", "--class", "6B")["quests"] == []
