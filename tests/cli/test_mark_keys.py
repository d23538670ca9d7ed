"""Which keys a sheet is marked against, and whose its answers are."""

import io
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from rounds import entry, form, keys_of, signs, stored_round, varying_bank

from classes import NAMES, a_class
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.rounds import class_round
from jeux.classroom.names import called, signing_as
from jeux.classroom.rounds import add_class_round
from jeux.core.settings import remember_batch
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import load_bank
from support import jeux, refused, riddle, succeed, write, write_bank

BANK = ("--bank", "bank.yaml")
BASE = ["10"] * 4
OTHERS = ("Max Brun", "Lou Gris", "Sam Vert")


@pytest.fixture
def file(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    varying_bank()
    return a_class()


@pytest.fixture
def held(file):
    return stored_round(file)


@pytest.fixture
def typing(monkeypatch):
    def type_in(lines, *, in_a_terminal=True):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        monkeypatch.setattr("jeux.cli.screen.Screen.has_keyboard", in_a_terminal)
        monkeypatch.setattr("jeux.cli.screen.Screen.is_watched", in_a_terminal)

    return type_in


def batch(code):
    """Its keys, once its cards have been built."""
    remember_batch(code)
    return listed(code)


def listed(code):
    return [each["answer"] for each in succeed("list", *BANK, "--batch", code)["riddles"]]


def everyone(answers, names=NAMES):
    return dict.fromkeys(names, answers)


def said(*arguments):
    return " ".join(problem["message"] for problem in refused("mark", *arguments))


def scores(reply):
    return [pupil["score"] for pupil in reply["pupils"]]


@pytest.mark.parametrize("options", [(), ("--class", "6B")])
def test_answers_to_the_cards_of_any_batch_leave_the_round_alone(file, held, options):
    succeed("mark", entry(held, Léa="++++"))
    answers = batch("NOV")
    for number in range(10):
        remember_batch(f"LATER{number}")
    reply = succeed("mark", form(everyone(answers)), *BANK, *options)
    assert (reply["batch"], set(scores(reply)), reply.get("round") == 1) == ("NOV", {4}, False)
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("++++", "....")


def test_answers_to_an_unknown_batch_are_refused_with_the_candidates(file, held):
    succeed("mark", entry(held, Léa="++++"))
    message = said(form(everyone(listed("ELSEWHERE"))), *BANK)
    assert ("fit none" in message, '--class "6B" --round 1' in message, "--no-batch" in message) == (True,) * 3
    assert signs(file, "Léa") == "++++"


def test_a_form_finds_its_round_among_all_classes_and_rounds(file, held):
    other = a_class(OTHERS, "6A")
    theirs = stored_round(other)
    for _ in range(6):
        stored_round(file)
    assert succeed("mark", form(everyone(keys_of(held))))["round"] == 1
    assert succeed("mark", form(everyone(keys_of(theirs), OTHERS)))["class"] == str(other.path)
    assert (signs(file, "Léa", 1), signs(file, "Léa", 7), signs(other, "Max")) == ("++++", "....", "++++")
    assert "another class" in said("form.csv", "--class", "6B")


def test_a_long_file_is_judged_by_all_kinds_of_its_rows(file, held):
    """Every other pupil has another batch's keys, which no even step through the file would notice."""
    theirs = batch("NOV")
    rows = {f"Élève {rank}": theirs if rank % 2 else BASE for rank in range(200)}
    assert "Nothing is marked" in refused("mark", form(rows), *BANK)[0]["message"]


def test_a_weak_class_is_marked_with_no_question(file, held):
    rows = {
        name: [key if n == rank % 4 else f"{rank}{n}" for n, key in enumerate(keys_of(held))]
        for rank, name in enumerate(NAMES)
    }
    succeed("mark", form(rows), *BANK)
    assert signs(file, "Léa") == "+---"
    succeed("mark", form(everyone(["0", "0", "0", keys_of(held)[3]])), *BANK)
    assert signs(file, "Léa") == "---+"


def test_keys_that_two_batches_share_are_not_enough(file, held):
    assert "fit none" in said(form(everyone([*keys_of(held)[:2], *listed("ELSEWHERE")[2:]])), *BANK)


def test_keys_that_fit_as_well_are_a_question(file, held, typing):
    second = stored_round(file)
    sheet = form({"Léa Roy": keys_of(held)[:2] + keys_of(second)[2:]})
    message = said(sheet, *BANK)
    assert ("--round 1" in message, "--round 2" in message, class_round(file, 1).has_results) == (True, True, False)
    typing("9\n2\n")
    assert "1  round 2 of 6B" in jeux("mark", sheet, *BANK).out
    assert (signs(file, "Léa", 1), signs(file, "Léa", 2)) == ("++--", "....")


def test_a_pile_of_two_batches_is_not_marked_as_one(file, held):
    sheet = form({**everyone(keys_of(held)), "Tom Diallo": batch("NOV")})
    assert "Tom Diallo fit the cards of batch NOV" in said(sheet, *BANK)
    assert "Tom Diallo fit" in succeed("mark", sheet, *BANK, "--round", 1)["warnings"][0]["message"]


def test_a_sheet_of_no_class_is_marked_and_not_stored(file, held):
    for answers, score in ((BASE, 4), (["1"] * 4, 0)):
        reply = succeed("mark", form(everyone(answers, OTHERS)), *BANK)
        assert (set(scores(reply)), reply["batch"], "round" in reply) == ({score}, None, False)
    assert "Few answers are right" in reply["warnings"][0]["message"]


def test_a_damaged_class_is_not_taken_for_no_class(file, held):
    file.path.write_bytes(file.path.read_bytes()[:5000])
    assert "cannot be opened" in said(form(everyone(keys_of(held))), *BANK)
    assert "damaged" in said(entry(held, Léa="++++"))
    assert "damaged" in said(*BANK)
    assert set(scores(succeed("mark", form(everyone(BASE)), *BANK))) == {4}


def test_a_title_names_the_round_by_its_batch(file, held):
    assert succeed("mark", form(everyone(["1"] * 4), title=f"Série : {held.batch}\n"), *BANK)["round"] == 1


def test_an_entry_sheet_is_found_in_a_folder_but_not_among_other_files(file, held):
    write("pile/a.xlsx", b"")
    shutil.move(entry(held, Léa="+-+-"), "pile/a.xlsx")
    succeed("mark", "pile")
    assert signs(file, "Léa") == "+-+-"
    assert "not an entry sheet" in said("pile", form({"Tom": BASE}))


def test_ticks_without_the_title_are_not_blanks(file, held):
    succeed("mark", form({"Léa": "++++"}), "--round", 1)
    assert signs(file, "Léa") == "????"


def test_the_code_on_a_sheet_gives_its_keys_even_if_one_riddle_was_drawn_apart(file):
    planned = plan_round(file, ["bank.yaml"], RoundRequest()).round
    apart = in_batch(load_bank(["bank.yaml"]), f"{planned.batch}B").bank.by_number[1]
    hand = planned.hands[1]
    hand = replace(hand, riddles=tuple(apart if each.number == 1 else each for each in hand.riddles))
    held = replace(planned, hands={1: hand}, sheets=tuple(replace(sheet, hand=hand) for sheet in planned.sheets))
    with file.writing() as database:
        add_class_round(database, held)
    assert listed(held.batch) == keys_of(held) != keys_of(planned)
    assert scores(succeed("mark", form({"Max": keys_of(held)}), *BANK, "--batch", held.batch)) == [4]


def test_paper_sheets_are_never_marked_against_a_guess(file, held, typing):
    lines = "".join(f"{each}\n" for each in ["Léa", *keys_of(held)[:2], "."])
    typing(lines, in_a_terminal=False)
    assert "--round 1" in said("--riddles", "1,2", *BANK)
    typing(f"1\n{lines}")
    assert (jeux("mark", "--riddles", "1,2", *BANK).status, signs(file, "Léa")) == (0, "++..")
    stored_round(a_class(OTHERS, "6A"))
    typing(lines, in_a_terminal=False)
    assert ('"6A"' in (message := said()), '"6B"' in message) == (True, True)


def test_typed_answers_tell_their_batch_when_nobody_can_be_asked(file, typing):
    typing("".join(f"{each}\n" for each in ["Max", *batch("NOV")]), in_a_terminal=False)
    reply = succeed("mark", "--riddles", "1-4", *BANK)
    assert (reply["batch"], scores(reply)) == ("NOV", [4])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Zoé R.", ["Zoé Roy"]),
        ("roy zoe", ["Zoé Roy"]),
        ("Z. Roy", ["Zoé Roy"]),
        ("Zoé", ["Zoé Roy", "Zoé Martin"]),
        ("Zoé Mar.", ["Zoé Martin"]),
        ("Zoé B.", []),
        ("Z", []),
        ("Hung Nguyen", ["Hùng Nguyễn", "Hưng Nguyễn"]),
        ("hưng nguyễn", ["Hưng Nguyễn"]),
        ("Thomas Simon", ["Thomas Simon"]),
        ("Léa Petit", ["Léa"]),
    ],
)
def test_whom_a_name_can_mean(written, meant):
    names = ["Zoé Roy", "Zoé Martin", "Hùng Nguyễn", "Hưng Nguyễn", "Thomas Simon", "Simon Thomas", "Léa"]
    assert [names[each] for each in signing_as(written, dict(enumerate(names)))] == meant


def test_a_longer_name_is_not_enough_to_change_a_pupil():
    assert called("Léa Petit", {1: "Léa"}) == []


def test_an_unsure_name_is_asked_about_once(file, held, typing):
    sheet = form({"Léa R.": keys_of(held), "Tomtom": keys_of(held), "Maîtresse": keys_of(held)})
    message = said(sheet)
    assert ("“Tomtom”" in message, "“Maîtresse”" in message, class_round(file).has_results) == (True, True, False)
    typing("Personne\nTom\n-\n")
    assert (jeux("mark", sheet).status, signs(file, "Léa"), signs(file, "Tom")) == (0, "++++", "++++")
    assert "Tomtom" not in said(sheet)


def test_two_names_for_one_pupil_are_a_question_and_their_differences_a_review(file, held):
    sheet = form({"Léa Roy": [*keys_of(held)[:3], ""], "Léa": ["1", *keys_of(held)[1:]]})
    assert "“Léa” may be Léa Roy" in said(sheet)
    succeed("mark", sheet, "--pupil", "Léa=Léa Roy")
    assert signs(file, "Léa") == "?+++"


def test_answers_to_cards_invent_no_pupil_in_a_class_that_has_a_list(file, typing):
    options = (*BANK, "--class", "6B")
    assert "“Max”" in said(form({"Léa R.": BASE, "Max": BASE}), *options)
    assert succeed("mark", "form.csv", *options, "--known-only")["pupils"][0]["name"] == "Léa Roy"
    typing("Max\nTom\n1 10\n\n\n")
    assert "No pupil is called Max" in jeux("mark", *options).out
    assert sorted(pupil["name"] for pupil in succeed("class", "report")["pupils"]) == sorted(NAMES)


def test_a_corrected_file_of_card_answers_counts_once(file):
    options = (*BANK, "--class", "6B")
    succeed("mark", form({"Léa": ["1", *BASE[1:]]}), *options)
    assert succeed("mark", form({"Léa": BASE, "Tom": BASE}), *options)["round"] == 1
    assert succeed("class", "report")["total"]["right"] == 8


def test_card_answers_that_were_played_count_once(file):
    options = (*BANK, "--class", "6B")
    succeed("play", "--sheet", form(everyone(BASE, NAMES[:2])), "--auto", *options)
    assert scores(succeed("mark", form(everyone(BASE, NAMES[:3])), *options)) == [4, 4, 4]
    assert succeed("class", "report")["total"]["right"] == 12
    succeed("play", "--sheet", form(everyone(BASE, NAMES[1:4])), "--auto", *options)
    assert succeed("class", "report")["total"]["right"] == 16


def test_a_game_is_played_with_the_keys_of_its_sheets_round(file, held):
    played = succeed("play", "--sheet", entry(held, Léa=keys_of(held), Tom="++--"), "--auto", "--record", "g.yaml")
    hands = {
        player["name"]: player["tokens"]["agility"] for player in yaml.safe_load(Path("g.yaml").read_bytes())["players"]
    }
    assert (hands, played["over"]) == ({"Léa Roy": 4, "Tom Diallo": 2}, True)


def test_marking_tells_of_a_draw_that_outgrew_its_proof(file):
    proof = {"unknowns": {"k": "1..99"}, "given": ["k <= n", "k mod 5 = 0"], "count": "k"}
    write_bank(riddle(904, 10, text="De 1 à {n} ?", let={"n": 50}, vary={"n": "50..900"}, proof=proof))
    reply = succeed("mark", write("a.csv", "Élève;904\nMax;54\n"), *BANK, "--batch", "NOV")
    assert [warning["riddle"] for warning in reply["warnings"]] == [904]


def test_answers_to_a_cancelled_round_are_not_taken_for_the_base_cards(file, held):
    succeed("class", "cancel")
    for options in ((), ("--class", "6B")):
        assert "6B has cancelled rounds: 1" in said(form(everyone(keys_of(held))), *BANK, *options)
    assert succeed("class", "report")["rounds"] == []


def test_the_code_of_a_sheet_names_its_round_to_its_pupils(file, held):
    assert succeed("mark", form(everyone(keys_of(held))), *BANK, "--batch", held.batch)["round"] == 1


def test_two_rows_under_a_name_that_two_pupils_share_are_not_merged(file):
    held = stored_round(a_class(["Léa Martin", "Léa Tremblay"], "6C"))
    rows = [f"2026-11-02 10:0{n}:00;Léa;{';'.join(answers)}" for n, answers in enumerate([keys_of(held), BASE])]
    sheet = write("a.csv", "\n".join(["Horodateur;Nom;1;2;3;4", *rows]))
    assert "Several rows are signed “Léa”" in said(sheet, "--class", "6C", "--round", 1, "--pupil", "Léa=Léa Martin")


def test_a_class_list_settles_names_that_look_alike(file):
    held = stored_round(a_class(["Simon Thomas", "Thomas Simon"], "6C"))
    assert succeed("mark", entry(held, Simon="++++", Thomas="++--"))["warnings"] == []


def test_a_pupil_who_came_after_the_round_is_named_as_such(file, held):
    a_class(["Max Neuf"])
    assert "has no sheet in this round" in said(form(everyone(keys_of(held), [*NAMES, "Max Neuf"])))


@pytest.mark.parametrize(("option", "right"), [("--replace", 7), ("--add", 10)])
def test_a_row_of_card_answers_that_gets_another_name_is_a_question(file, option, right):
    options = (*BANK, "--class", "6B")
    succeed("mark", form({"Léa": BASE, "Tom": ["1", *BASE[1:]]}), *options)
    assert "Tom Diallo" in said(form({"Léa": BASE, "Noé": ["1", *BASE[1:]]}), *options)
    assert succeed("mark", "form.csv", *options, option)["round"] == 1
    assert succeed("class", "report")["total"]["right"] == right


def test_a_round_of_card_answers_is_cancelled_and_comes_back(file):
    succeed("mark", form({"Léa": BASE}), *BANK, "--class", "6B")
    refused("class", "cancel", "--round", 1)
    succeed("class", "cancel", "--round", 1, "--yes")
    assert succeed("class", "report")["total"]["right"] == 0
    succeed("class", "undo")
    assert succeed("class", "report")["total"]["right"] == 4
