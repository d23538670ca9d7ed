"""One round for several classes, in two variants, with no names, or for a pupil who came late."""

import io
import sqlite3
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from rounds import NUMBERS, form, sheet_of, signs, stored_round, varying_bank

import pdfs
from classes import a_class
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.kit import plan_for_classes, print_for_classes
from jeux.actions.classes.rounds import class_round, latest_round
from jeux.actions.classes.variants import with_variants
from jeux.actions.classes.verdicts import VerdictChange, give_verdicts, grouped_reviews
from jeux.actions.report import hardest_riddles, marked_results
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.choosing import Choice
from jeux.classroom.hands import Group
from jeux.classroom.rounds import add_class_round
from jeux.classroom.saved_games import SavedTokenGame
from jeux.classroom.seating import without_names
from jeux.classroom.worth import worth
from jeux.core.problems import InputError
from jeux.marking.verdicts import Verdict
from jeux.printing.options import PrintOptions
from support import refused, riddle, succeed, write, write_bank

BANK = ("--bank", "bank.yaml")
NAMES, OTHERS = ["Ana Roy", "Bob Lam", "Cléo Sy", "Dan Fox"], ["Noé Petit", "Lou Gagnon", "Sam Diallo"]


@pytest.fixture(autouse=True)
def _no_keyboard(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())


@pytest.fixture
def file():
    varying_bank()
    return a_class(NAMES)


def kit(*options, name="6B"):
    return succeed("class", "kit", *BANK, "--class", name, *options)


def dealt(file, *, unnamed=False):
    """Stores the round of `kit("--variants", 2)`, and prints nothing."""
    held = with_variants(plan_round(file, ["bank.yaml"], RoundRequest()), 2, ["bank.yaml"]).round
    with file.writing() as database:
        add_class_round(database, without_names(held) if unnamed else held)
    return {"entry_sheet": write("saisie.xlsx", entry_sheet(class_round(file)))}


def pages(made, name):
    return pdfs.pages(next(each["path"] for each in made["files"] if Path(each["path"]).name == name))


def keys(hand):
    by_number = {each.number: each.answer.typed for each in hand.all}
    return [by_number[number] for number in NUMBERS]


def filled(made, rows):
    """The round's entry sheet. `rows` has each pupil's cells, by heading."""
    book = openpyxl.load_workbook(made["entry_sheet"])
    for worksheet in book:
        headings = [cell.value for cell in worksheet[2]]
        for row in worksheet.iter_rows(min_row=3):
            for heading, typed in rows.get(row[0].value, {}).items():
                row[headings.index(str(heading))].value = typed
    book.save("entry.xlsx")
    return "entry.xlsx"


def all_right(hand, **more):
    return {**dict(zip(NUMBERS, keys(hand), strict=True)), **more}


@pytest.mark.usefixtures("no_combat_sheets")
def test_two_ages_get_two_sheets_that_tell_no_age(file):
    for name, age in zip(NAMES, (12, 12, 13, 13), strict=True):
        succeed("class", "pupil", name, "--age", age)
    made = kit()
    sheets, key = " ".join(pages(made, "sheets.pdf")), pages(made, "key.pdf")
    assert ("Tigre" in sheets, "Manchot" in sheets, " ans" in sheets) == (True, True, False)
    assert [("Tigre" in page, "12 ans" in page.lower()) for page in key] == [(True, True), (False, False)]
    assert openpyxl.load_workbook(made["entry_sheet"]).sheetnames == ["12 ans", "13 ans"]


@pytest.mark.usefixtures("no_combat_sheets")
def test_classes_that_share_a_round_are_each_marked_in_their_own(file):
    other = a_class(OTHERS, "6A")
    first, second = kit("--variants", 2), kit("--same-as", "6B", name="6A")
    assert (first["batch"], first["hands"], second["round"]) == (second["batch"], second["hands"], 1)
    assert class_round(file).creatures == class_round(other).creatures
    succeed("mark", filled(second, {"Noé Petit": all_right(sheet_of(other, "Noé").hand)}))
    assert (signs(other, "Noé"), class_round(file).has_results) == ("++++", False)
    assert "another class" in refused("mark", "entry.xlsx", "--class", "6B")[0]["message"]
    succeed("mark", form({each.pupil.name: keys(each.hand) for each in class_round(file).sheets}), *BANK)
    assert {signs(file, name) for name in NAMES} == {"++++"}
    assert signs(other, "Lou") == "...."
    assert "already" in refused("class", "kit", *BANK, "--class", "6A", "--same-as", "6B")[0]["message"]


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_group_that_the_other_class_lacks_gets_riddles_of_its_own():
    write_bank(*(riddle(n, level=2) for n in (1, 2)), *(riddle(n, level=1) for n in (11, 12)))
    a_class(NAMES), a_class(OTHERS, "6A"), a_class(OTHERS, "CE2", level=1)
    assert "no round" in refused("class", "kit", *BANK, "--class", "6A", "--same-as", "6B")[0]["message"]
    first = kit()
    assert "ages of CE2" in refused("class", "kit", *BANK, "--class", "CE2", "--same-as", "6B")[0]["message"]
    succeed("class", "pupil", "Lou", "--level", 1, "--class", "6A")
    made = kit("--same-as", "6B", name="6A")
    given = {pupil["name"]: set(pupil["riddles"]) for pupil in made["pupils"]}
    assert (given["Noé Petit"], given["Lou Gagnon"]) == (set(first["pupils"][0]["riddles"]), {11, 12})
    assert any("Niveau 1" in news for news in made["news"])


@pytest.mark.usefixtures("no_combat_sheets")
def test_several_classes_are_printed_with_one_key_or_not_at_all(file):
    files = [file, a_class(OTHERS, "6A")]
    plan = plan_round(file, ["bank.yaml"], RoundRequest())
    with closing(sqlite3.connect(files[1].path)) as database:
        database.execute("CREATE TRIGGER full BEFORE INSERT ON sheets BEGIN SELECT raise(ABORT, 'full'); END")
        with pytest.raises(InputError):
            print_for_classes(files, plan, Path("out"), PrintOptions(), banks=["bank.yaml"])
        assert (list(map(latest_round, files)), list(Path().rglob("out/**/*.pdf"))) == ([None, None], [])
        database.execute("DROP TRIGGER full")
    kits = print_for_classes(files, plan, Path("out"), PrintOptions(), banks=["bank.yaml"])
    (key,) = (each.path for made in kits for each in made.files if "key" in each.path.name)
    assert all(name in pdfs.text(key) for name in ("6A", "6B"))
    assert class_round(files[0]).hands == class_round(files[1]).hands


def test_an_age_that_only_another_class_has_gets_what_was_asked_of_the_round():
    files = [a_class(NAMES), a_class(OTHERS, "CE2", level=1)]
    entries = [riddle(n, level=1 + n % 2, topics=["fractions" if n > 9 else "addition"]) for n in range(1, 15)]
    banks = [write_bank(*entries, name="topics.yaml")]
    request = RoundRequest(("fractions",), lists={Group(2): Choice((11, 13, 1))})  # she added one on another topic
    _, other = plan_for_classes(plan_round(files[0], banks, request), files[1:], banks)
    assert {each.number for each in other.round.hands[1].riddles} == {10, 12, 14}


@pytest.mark.usefixtures("no_combat_sheets")
def test_neighbours_get_other_keys_which_the_code_on_each_sheet_gives(file, monkeypatch, tmp_path):
    made = kit("--variants", 2)
    held = class_round(file)
    first, second = held.hands.values()
    assert [each.hand.letter for each in held.tables[1]] == list("ABAB")
    assert set(keys(first)).isdisjoint(keys(second))
    for sheet, front in zip(held.sheets, pages(made, "sheets.pdf")[::2], strict=True):
        assert f"{sheet.hand.label} · série {sheet.hand.batch}" in front
    assert [hand.batch in page for hand, page in zip((first, second), pages(made, "key.pdf"), strict=True)] == [
        True
    ] * 2
    succeed("mark", filled(made, {sheet.pupil.name: all_right(sheet.hand) for sheet in held.sheets}))
    assert {signs(file, name) for name in NAMES} == {"++++"}
    monkeypatch.setenv("JEUX_HOME", str(tmp_path / "elsewhere"))
    for hand in (first, second):
        assert [each["answer"] for each in succeed("list", *BANK, "--batch", hand.batch)["riddles"]] == keys(hand)


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_riddle_with_few_keys_changes_its_key_too_and_a_fixed_one_is_named():
    few = {"let": {"n": 1}, "vary": {"n": "1..4"}, "proof": {"find": "2 * n"}, "text": "Le double de {n} ?"}
    write_bank(*(riddle(number, 2, **few) for number in (1, 2, 3)), riddle(4))
    file = a_class(NAMES)
    made = kit("--variants", 2)
    first, second = map(keys, class_round(file).hands.values())
    assert [a == b for a, b in zip(first, second, strict=True)] == [False, False, False, True]
    assert "4 has the same key in both variants." in made["news"]


def test_a_neighbours_answers_are_wrong_and_reviews_are_settled_by_variant(file):
    dealt(file)
    first, second, *_ = class_round(file).sheets
    reply = succeed("mark", form({each.pupil.name: keys(first.hand) for each in (first, second)}), "--round", 1)
    assert (signs(file, first.pupil.name), signs(file, second.pupil.name)) == ("++++", "----")
    assert any("fit variant A better" in warning["message"] for warning in reply["warnings"])
    succeed("mark", form({each.pupil.name: ["+", "", "", ""] for each in (first, second)}), "--round", 1)
    assert len(grouped_reviews(class_round(file))) == 2


def test_masters_name_nobody_and_adapted_ones_come_apart(file):
    succeed("class", "pupil", "Ana", "--large-print")
    made = kit("--unnamed")
    assert (len(pages(made, "sheets.pdf")), "Nom" in pages(made, "sheets.pdf")[0]) == (2, True)
    assert any("Ana Roy" in news for news in made["news"])
    again = succeed("class", "reprint")
    assert [each["path"] for each in again["files"]] == [each["path"] for each in made["files"]]
    assert not any(name in pdfs.text(each["path"]) for each in again["files"] for name in NAMES)
    succeed("mark", filled(made, {"Bob Lam": all_right(sheet_of(file, "Bob").hand)}))
    assert signs(file, "Bob") == "++++"


@pytest.mark.usefixtures("no_combat_sheets")
def test_nobody_guesses_who_had_which_unnamed_variant(file, monkeypatch):
    made = kit("--unnamed", "--variants", 2)
    first, second = class_round(file).hands.values()
    assert (len(pages(made, "sheets.pdf")), {pupil["variant"] for pupil in made["pupils"]}) == (4, {None})
    for answers in (filled(made, {"Ana Roy": all_right(second)}), form({"Ana Roy": keys(second)})):
        assert "which variant" in refused("mark", answers, "--round", 1)[0]["message"]
    give_verdicts(file, 1, [VerdictChange(sheet_of(file, "Ana").pupil.id, 1, Verdict.RIGHT, None)])
    assert not class_round(file).has_results

    rows = {"Ana Roy": all_right(second, Variante="b"), "Dan Fox": {"Variante": "abs"}}
    reply = succeed("mark", filled(made, rows))
    assert (signs(file, "Ana"), sheet_of(file, "Dan").pupil.absent, len(reply["warnings"])) == ("++++", True, 1)
    rows["Ana Roy"]["Variante"] = "A"
    assert "marked as variant B" in refused("mark", filled(made, rows))[0]["message"]
    assert "no variant" in refused("class", "variants", "Bob:C")[0]["message"]
    succeed("class", "variants", "Bob:A")
    succeed("mark", form({"Bob Lam": keys(first)}), "--round", 1)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(["Cléo", "B", *keys(second), "."])))
    succeed("mark")
    assert (signs(file, "Bob"), signs(file, "Cléo")) == ("++++", "++++")


def labelled(heading, rows):
    """A form with one more column. `rows` has its cell and the answers, by name."""
    lines = [("Élève", heading, *map(str, NUMBERS)), *((name, *cells) for name, cells in rows.items())]
    return write("form.csv", "\n".join(map(";".join, lines)))


@pytest.mark.parametrize(("heading", "field"), [("Variante", "letter"), ("Variante", "label"), ("Série", "batch")])
def test_a_form_may_ask_for_the_letter_or_the_code_of_each_sheet(file, heading, field):
    dealt(file, unnamed=True)
    first, second = class_round(file).hands.values()
    hands = dict(zip(NAMES, (second, second, first, second), strict=True))
    rows = {name: [getattr(hand, field), *keys(hand)] for name, hand in hands.items()}
    succeed("mark", labelled(heading, rows), *BANK)
    assert {signs(file, name) for name in NAMES} == {"++++"}
    rows["Ana Roy"] = [getattr(first, field), *keys(first)]
    assert "variant A for Ana Roy" in refused("mark", labelled(heading, rows), "--round", 1)[0]["message"]
    assert signs(file, "Ana") == "++++"


def test_a_files_letter_that_the_answers_deny_waits_for_the_teacher(file):
    made = dealt(file, unnamed=True)
    _, second = class_round(file).hands.values()
    answers = labelled("Variante", {"Ana Roy": ["A", *keys(second)], "Bob Lam": ["B", *keys(second)]})
    for each in (answers, filled(made, {"Ana Roy": all_right(second, Variante="A")})):
        (problem,) = refused("mark", each, "--round", 1)
        assert "variant A for Ana Roy, but" in problem["message"]
    assert (len(class_round(file).in_doubt), class_round(file).has_results) == (4, False)
    succeed("class", "variants", "Ana:A")
    succeed("mark", answers, "--round", 1)
    assert (signs(file, "Ana"), signs(file, "Bob")) == ("----", "++++")


def test_the_rounds_own_code_on_every_row_tells_no_variant_and_a_foreign_one_is_refused(file):
    dealt(file, unnamed=True)
    first, second = class_round(file).hands.values()
    rows = {name: [first.batch, *keys(second)] for name in NAMES}
    assert "which variant" in refused("mark", labelled("Série", rows), *BANK)[0]["message"]
    rows["Dan Fox"][0] = "NOV"
    assert "two batches" in refused("mark", labelled("Série", rows), *BANK)[0]["message"]
    strangers = {name: [hand.batch, *keys(hand)] for name, hand in zip(OTHERS, (first, second), strict=False)}
    assert "two batches" in refused("mark", labelled("Série", strangers), *BANK)[0]["message"]


def test_a_changed_letter_marks_typed_answers_again_but_overrules_no_verdict_of_hers(file):
    dealt(file)
    first, second, *_ = class_round(file).sheets
    swapped = form({first.pupil.name: keys(second.hand), second.pupil.name: keys(first.hand)})
    succeed("mark", swapped, "--round", 1)
    succeed("class", "variants", f"{first.pupil.name}:B")
    assert (signs(file, first.pupil.name), signs(file, second.pupil.name)) == ("++++", "----")
    assert succeed("mark", swapped, "--round", 1)["replaced"] == []
    give_verdicts(file, 1, [VerdictChange(second.pupil.id, 1, Verdict.RIGHT, Verdict.WRONG)])
    assert "marked as variant B" in refused("class", "variants", f"{second.pupil.name}:A")[0]["message"]


def test_a_missed_riddle_is_counted_over_both_variants(file):
    dealt(file)
    held = class_round(file)
    rows = {
        each.pupil.name: ["7" if each.hand.letter == "B" else keys(each.hand)[0], *keys(each.hand)[1:]]
        for each in held.sheets
    }
    (missed,) = succeed("mark", form(rows), "--round", 1)["most_missed"]
    assert (missed["riddle"], missed["wrong"], missed["given"], missed["times"]) == (1, 2, 4, 2)
    (shown,) = hardest_riddles(marked_results(class_round(file)))
    assert (shown.batch, shown.riddle.answer.typed) == (held.hands[2].batch, keys(held.hands[2])[0])


@pytest.mark.parametrize("cells", [4, 1])
def test_columns_that_count_along_one_ages_sheet_mark_no_other_age(file, cells):
    for name, age in zip(NAMES, (12, 12, 13, 13), strict=True):
        succeed("class", "pupil", name, "--age", age)
    lists = {Group(2, 12): Choice(NUMBERS, ()), Group(2, 13): Choice(NUMBERS[::-1], ())}
    held = plan_round(file, ["bank.yaml"], RoundRequest(lists=lists)).round
    with file.writing() as database:
        add_class_round(database, held)

    def counted(*names):
        rows = ([name, *(each.answer.typed for each in sheet_of(file, name).hand.all[:cells])] for name in names)
        lines = [
            "Élève;Question 1;Question 2;Question 3;Question 4",
            *(";".join(row) + ";" * (4 - cells) for row in rows),
        ]
        return write("form.csv", "\n".join(lines))

    (problem,) = refused("mark", counted("Ana", "Dan"), "--round", 1, "--riddles", "1-4")
    assert ("another sheet: Dan Fox." in problem["message"], class_round(file).has_results) == (True, False)
    succeed("mark", counted("Dan"), "--round", 1, "--riddles", "4,3,2,1")
    assert sheet_of(file, "Dan").result.score == cells


def test_each_pupil_earns_the_tokens_of_their_own_age_variant_and_length(file):
    for name, age in zip(NAMES, (12, 12, 13, 13), strict=True):
        succeed("class", "pupil", name, "--age", age)
    succeed("class", "pupil", "Ana", "--fewer-riddles")
    made, sheets = dealt(file), class_round(file).sheets
    rows = {each.pupil.name: {r.number: r.answer.typed for r in each.hand.all} for each in sheets}
    export = form({name: [own.get(number, "") for number in NUMBERS] for name, own in rows.items()})
    succeed("play", "--sheet", export, "--class", "6B", *BANK)
    assert [seat.tokens.total for seat in SavedTokenGame(file, 1).state.setup.seats] == [12] * 4
    pupils = succeed("mark", filled(made, rows))["pupils"]
    assert sorted((each["score"], sum(each["tokens"].values())) for each in pupils) == [(2, 12), *[(4, 12)] * 3]


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_short_sheet_in_another_class_is_worth_as_much_as_a_rich_whole_one():
    write_bank(*(riddle(number, reward={"intelligence": 2, "strength": 2}) for number in range(1, 7)))
    stored_round(a_class(NAMES))
    other = a_class(OTHERS, "6A")
    succeed("class", "pupil", "Lou", "--fewer-riddles", "--class", "6A")
    kit("--same-as", "6B", name="6A")
    short, whole = (sheet_of(other, name).hand.riddles for name in ("Lou", "Sam"))
    assert (len(short), worth(short), worth(whole)) == (4, 24, 24)


def test_a_pupil_who_joins_late_is_given_a_sheet(file):
    stored_round(file)
    succeed("class", "import", write("list.txt", "\n".join([*NAMES, "Eva New"])), "--class", "6B", "--level", 2)
    Path("bank.yaml").unlink()
    (front, _) = pages(succeed("class", "reprint", "--pupil", "Eva"), "sheets-again.pdf")
    late = sheet_of(file, "Eva")
    assert ("Eva New" in front, late.table, late.hand) == (True, 1, sheet_of(file, "Ana").hand)
    succeed("mark", form({"Eva New": keys(late.hand)}), "--round", 1)
    assert signs(file, "Eva") == "++++"


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_newcomer_of_another_level_gets_a_hand_and_its_key():
    write_bank(*(riddle(n, level=2) for n in (1, 2)), *(riddle(n, level=1) for n in (11, 12)))
    stored_round(file := a_class(NAMES))
    succeed("class", "import", write("list.txt", "\n".join([*NAMES, "Eva New"])), "--class", "6B", "--level", 1)
    made = succeed("class", "reprint", "--pupil", "Eva", *BANK)
    assert ({each.number for each in sheet_of(file, "Eva").hand.riddles}, len(pages(made, "key.pdf"))) == ({11, 12}, 2)
