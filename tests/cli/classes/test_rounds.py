"""Going back over a round: undoing, absences and reprints."""

import pikepdf
import pytest
from rounds import small_round

from classes import NAMES, a_class, give_verdict
from jeux.actions.classes.rounds import class_round
from jeux.marking.verdicts import Verdict
from support import jeux, refused, succeed, write

pytestmark = pytest.mark.usefixtures("no_combat_sheets")


def absent(file, number=1):
    return [sheet.pupil.name for sheet in class_round(file, number).sheets if sheet.pupil.absent]


def test_the_latest_change_or_a_listed_one_is_undone():
    file = a_class(NAMES[:2])
    small_round(file)
    succeed("class", "scores", "Léa:5")
    assert "Léa Roy (5)" in jeux("class", "scores", "Léa:7").out
    succeed("class", "scores", "Tom:3")
    succeed("class", "cancel", "--yes")
    assert succeed("class", "undo")["undone"]["kind"] == "cancel"
    replaced = next(each for each in succeed("class", "history")["changes"] if "in place of" in each["description"])
    succeed("class", "undo", replaced["change"])
    assert {sheet.pupil.name: sheet.score for sheet in class_round(file).sheets} == {NAMES[0]: 5, NAMES[1]: 3}
    assert "cannot be undone" in refused("class", "undo", replaced["change"])[0]["message"]


def test_an_absence_reaches_the_latest_round_only_while_no_sheet_is_marked():
    file = a_class(NAMES[:3])
    held = small_round(file)
    assert "also holds for round 1" in jeux("class", "pupil", "Tom", "--absent").out
    lea = next(sheet.pupil for sheet in held.sheets if sheet.pupil.name == NAMES[0])
    give_verdict(file, 1, lea.id, 201, Verdict.RIGHT, seen=None)
    assert "rounds to come" in jeux("class", "pupil", "Inès", "--absent").out
    assert "stays absent from round 1" in jeux("class", "pupil", "Tom", "--present").out
    small_round(file)
    assert (absent(file, 1), absent(file, 2)) == (["Tom Diallo"], ["Inès Morin"])
    succeed("class", "pupil", "Tom", "--present", "--round", 1)
    assert absent(file, 1) == []


def test_reprinting_her_sheet_lifts_an_absence_but_only_if_it_is_printed():
    file = a_class(NAMES[:3])
    succeed("class", "pupil", "Tom", "--absent")
    small_round(file)
    succeed("class", "reprint")
    refused("class", "reprint", "--pupil", "Tom", "--out", write("a-file", ""))
    assert absent(file) == ["Tom Diallo"]
    reply = succeed("class", "reprint", "--pupil", "Tom")
    assert (absent(file), [pupil["table"] for pupil in reply["pupils"]]) == ([], [1, 1, 1])
    assert ["present in round 1" in reply["news"][0], "still noted as absent" in reply["news"][1]] == [True, True]


def test_a_reprint_keeps_its_rounds_paper_ink_and_sides_unless_others_are_asked_for():
    def printed(*arguments):
        reply = succeed("class", *arguments)
        with pikepdf.open(reply["files"][0]["path"]) as pdf:
            drawn = sorted(each.read_bytes() for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return reply["paper"], reply["files"][0]["sides"], drawn

    a_class(NAMES[:1])
    first = printed("kit", "--riddles", "201", "--paper", "letter", "--sides", "short-edge", "--low-ink")
    assert printed("reprint", "--paper", "a4", "--sides", "single")[:2] == ("a4", "single")
    assert printed("reprint") == first
    in_colour = printed("reprint", "--no-low-ink")
    assert (in_colour[:2], in_colour == first) == (("letter", "short-edge"), False)
