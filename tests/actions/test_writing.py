from dataclasses import replace

import pytest
from babel.messages.pofile import read_po
from hypothesis import example, given
from hypothesis import strategies as st

from jeux.actions import own_bank, writing
from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.check import check_bank
from jeux.actions.new import bank_text
from jeux.actions.writing import preview_riddle
from jeux.core.problems import StaleError
from jeux.core.yaml_files import read_yaml
from jeux.proof import Status
from jeux.riddles.form import RiddleForm, entry_of, form_of
from jeux.riddles.form_faults import _REWORDED
from jeux.riddles.loading import open_bank
from support import ROOT, riddle, write, write_bank

PLAIN = RiddleForm(text="Quel âge a Lou ?", answer="6")
AGES = replace(
    PLAIN,
    proof="unknowns",
    unknowns="lou: 1..99\nines: 1..99",
    conditions="ines = 3 * lou\nines + 6 = 2 * (lou + 6)",
    target="lou",
)
AWKWARD = [*" \n\t\u00a0\u202f\r\x0b\x85\ufeff:#'\"{}[]\\|>-&*!%@,é🐉0", "non", "---", "14:05", "007", "null", "~"]


@pytest.fixture
def banks():
    return [write_bank(riddle(901)), own_bank_folder()]


@given(st.lists(st.sampled_from(AWKWARD)).map("".join) | st.text())
@example("Un : deux # trois\n\n\n  « {quatre} » \nnon")
def test_any_text_reads_back_as_typed(typed):
    form = RiddleForm.of({"kind": "text", **dict.fromkeys(("title", "text", "answer", "unit", "hint"), typed)})
    entry, faults = entry_of(form, 901)
    document = read_yaml(write("one.yaml", bank_text(entry)), ["text", "title", "hint", "answer"])
    assert (document.data, document.problems, document.warnings) == ({"riddles": [entry]}, [], [])
    assert faults or form_of(entry) == replace(form, origin="901")


def test_the_file_is_readable_and_proved(banks):
    saved = writing.add_riddle(replace(AGES, text="Inès : « 3 # 4 ».\n\nQuel âge a Lou ?"), banks)
    assert saved.path.read_text(encoding="utf-8").splitlines() == [
        "riddles:",
        "  - number: 902",
        "    level: 2",
        "    text: |-",
        "      Inès : « 3 # 4 ».",
        "",
        "      Quel âge a Lou ?",
        "    answer: 6",
        "    reward:",
        "      intelligence: 1",
        "    proof:",
        "      unknowns:",
        "        lou: 1..99",
        "        ines: 1..99",
        "      given:",
        "        - ines = 3 * lou",
        "        - ines + 6 = 2 * (lou + 6)",
        "      find: lou",
    ]
    assert saved.form.conditions == AGES.conditions
    assert check_bank(banks).statuses[902] is Status.PROVED


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"proof": "none"}, Status.UNPROVED),
        ({"proof": "calculation", "calculation": "min(6, 7)"}, Status.PROVED),
        ({"kind": "list", "answer": "6, 18", "target": "lou ; ines"}, Status.PROVED),
        ({"kind": "set", "answer": "aucun", "goal": "all", "conditions": "lou < 0"}, Status.PROVED),
        ({"unknowns": "lou : positif\nines : Réel"}, Status.PROVED),
        ({"kind": "text", "answer": "roux", "unknowns": "lou: noir ; roux", "conditions": 'lou != "noir"'}, "proved"),
        ({"goal": "count", "answer": "33", "conditions": "ines = 3 * lou"}, Status.PROVED),
        ({"answer": "7"}, Status.WRONG),
        ({"conditions": "ines = 3 * lou"}, Status.AMBIGUOUS),
        ({"conditions": "lou > 100"}, Status.IMPOSSIBLE),
        ({"unknowns": "lou: réel", "conditions": "lou < 6", "goal": "maximum"}, Status.UNDECIDED),
    ],
)
def test_statuses(changes, status):
    form = replace(AGES, **changes)
    preview = preview_riddle(form, 901)
    assert preview.status == status
    assert bool(preview.faults) == bool(preview.disproof) == (status not in (Status.PROVED, Status.UNPROVED))
    assert form_of(entry_of(form, 901)[0])


@pytest.mark.parametrize(
    ("changes", "fields"),
    [
        ({"text": "", "answer": "", "intelligence": "0", "picture": "chat"}, "text answer reward picture"),
        ({"text": "Très long. " * 60, "answer": "6 ans"}, "text answer"),
        ({"title": "中", "hint": "中", "unit": "中"}, "title hint unit"),
        ({"title": "x" * 201, "level": "9", "strength": "beaucoup", "kind": "?"}, "title level reward kind"),
        ({"kind": "list", "answer": "2,4"}, "answer"),
        ({"kind": "list", "answer": ";"}, "answer"),
        ({"kind": "set", "answer": "2 ; 2"}, "answer"),
        ({"unknowns": "lou"}, "unknowns"),
        ({"unknowns": "lou: 1..9\nlou: 1..99"}, "unknowns"),
        ({"unknowns": "lou: de 1 à 9\nines: 1.5..3"}, "unknowns"),
        ({"conditions": "ines = (3\nzoé = 2", "target": "lou +"}, "conditions target"),
        ({"goal": "minimum", "target": "lou ; ines"}, "target"),
        ({"youngest": "8", "oldest": "9", "figure": "new", "photo": "?", "description": "Un pré"}, "ages figure"),
        ({"kind": "choice", "choice_a": "Léa", "proof": "none"}, "choices"),
        ({"proof": "calculation", "calculation": "1 / 0"}, "calculation"),
    ],
)
def test_each_fault_is_at_its_field_and_names_no_key(changes, fields):
    preview = preview_riddle(replace(AGES, **changes), 901)
    assert set(preview.faults) == set(fields.split())
    assert preview.card.startswith(b"\x89PNG")
    said = " ".join(problem.render("fr") for problems in preview.faults.values() for problem in problems)
    assert not [word for word in ("kind", "unit\xa0", "title", "strength", "real", "[", "'\"") if word in said]


def test_each_reworded_message_is_one_that_the_program_says():
    with (ROOT / "src/jeux/locale/fr.po").open("rb") as file:
        assert set(_REWORDED) <= {message.id for message in read_po(file)}


def test_a_riddle_that_would_stop_a_build_is_not_saved(banks):
    with pytest.raises(writing.UnusableRiddleError):
        writing.add_riddle(replace(AGES, answer="7"), banks)
    assert not own_bank_folder().exists()


def test_saving_twice_saves_once_and_a_stale_edit_is_refused(banks):
    first = writing.add_riddle(PLAIN, banks)
    assert writing.add_riddle(PLAIN, banks) == first
    second = writing.replace_riddle(first.slug, first.version, AGES)
    assert writing.replace_riddle(first.slug, first.version, AGES) == second
    with pytest.raises(StaleError):
        writing.replace_riddle(first.slug, first.version, replace(PLAIN, answer="8"))
    with pytest.raises(StaleError):
        own_bank.set_aside(first.slug, first.version)
    assert [each.file for each in own_bank.own_files(banks)] == [second]


def test_a_removed_riddle_is_kept_and_so_is_its_number(banks):
    saved = writing.add_riddle(PLAIN, banks)
    earlier = write(set_aside_folder() / "902.yaml", "earlier")
    content = saved.path.read_bytes()
    assert own_bank.set_aside(saved.slug, saved.version).read_bytes() == content
    assert own_bank.set_aside(saved.slug, saved.version) is None
    assert earlier.read_text() == "earlier"
    write(own_bank_folder() / "broken.yaml", "riddles:\n- number: 903\n  text: [")
    assert writing.add_riddle(PLAIN, banks).number == 904


ONE = "riddles:\n- number: 950\n  level: 1\n  text: Combien ?\n  answer: 3\n  reward: {strength: 1, agility: 0}\n"


@pytest.mark.parametrize(
    "more",
    [
        "# Pour lundi\n",
        "  hint: | # à revoir\n    Compte.\n",
        "  answer: 4\n",
        ONE.removeprefix("riddles:\n").replace("950", "951"),
        "creatures: []\n",
        "  [",
    ],
)
def test_a_file_with_more_than_the_form_shows_is_never_overwritten(banks, more):
    path = write(own_bank_folder() / "950.yaml", ONE + more)
    (listed,) = own_bank.own_files(banks)
    assert listed.file.form is None
    with pytest.raises(StaleError):
        writing.replace_riddle("950", listed.file.version, PLAIN)
    assert path.read_text(encoding="utf-8") == ONE + more


def test_a_plain_file_written_by_hand_can_be_edited(banks):
    write(own_bank_folder() / "sous-dossier/à moi.yml", ONE + "  kind: number\n  hint: 'Case #3'\n")
    (listed,) = own_bank.own_files(banks)
    assert writing.replace_riddle(listed.file.slug, listed.file.version, PLAIN).number == 950


@pytest.mark.parametrize(
    "more",
    [
        "  let: {a: 3}\n",
        "  accept: [trois]\n",
        "  title: |\n    Deux\n    lignes\n",
        "  proof: {start: {a: 0}, moves: [{set: {a: a + 1}}], until: a = 3, minimum: cost}\n",
    ],
)
def test_an_edit_keeps_all_that_it_leaves_alone(banks, more):
    write(own_bank_folder() / "950.yaml", ONE + more)
    file = own_bank.own_file("950")
    saved = writing.replace_riddle("950", file.version, replace(file.form, hint="Compte."))
    assert saved.entries == ({**file.entries[0], "hint": "Compte."},)


def test_a_removed_riddle_comes_back_on_its_card_or_under_a_free_number():
    for answer in "1234":
        writing.add_riddle(replace(PLAIN, answer=answer), ())
    own_bank.set_aside("902", own_bank.own_file("902").version)
    writing.add_riddle(replace(PLAIN, answer="5"), ())
    assert own_cards() == [[901], [903, 904], [905]]
    assert own_bank.put_back("902", ()).form.answer == "2"
    assert own_bank.put_back("902", ()) is None
    assert own_cards() == [[901, 902], [903, 904], [905]]
    own_bank.set_aside("905", own_bank.own_file("905").version)
    write_bank(riddle(905), name=own_bank_folder() / "autre.yaml")
    restored = own_bank.put_back("905", ())
    assert (restored.number, restored.path.name, restored.form.answer) == (906, "906.yaml", "5")


def own_cards():
    return [[side.number for side in card.riddles] for card in open_bank().bank.cards(2)]


@pytest.mark.parametrize(
    ("changes", "answer"),
    [
        ({"answer": "3/4", "lowest_terms": "true", "calculation": "18/24"}, "3/4 (irréductible)"),
        ({"answer": "31", "within": "1", "calculation": "3,14 x 10"}, "31 (à 1 près)"),
        ({"kind": "expression", "answer": "4x+6", "within": "1", "calculation": "2(x + 3) + 2x"}, "4x + 6"),
        ({"kind": "choice", "choice_a": "13 cm", "choice_c": "42 cm", "right": "C", "calculation": "7 x 6"}, "B"),
    ],
)
def test_other_keys(changes, answer):
    preview = preview_riddle(replace(PLAIN, proof="calculation", **changes), 901)
    assert (preview.faults, preview.status) == ({}, Status.PROVED)
    assert str(preview.riddle.answer).replace("\xa0", " ") == answer


def copy_of(number):
    return form_of(own_bank.find_entry(number, ())[0])


def test_a_shipped_riddle_is_found_by_its_number_or_its_words():
    assert [each.number for each in writing.find_riddles("n° 111")] == [111]
    assert 111 in [each.number for each in writing.find_riddles("DEPART bateaux montre")]
    assert writing.find_riddles("zzz (") == writing.find_riddles("") == []


@pytest.mark.parametrize("number", [111, 2314])
def test_a_copy_is_the_same_riddle_and_an_edit_of_its_text_is_asked_about(number):
    form = copy_of(number)
    assert writing.add_riddle(form, ()).entries == ({**own_bank.find_entry(number, ())[0], "number": "901"},)
    edited = replace(form, text=f"Vite ! {form.text}")
    assert (preview := preview_riddle(edited, 902)).status is None
    assert set(preview.faults) == {"checked"}
    assert len(preview.draws) == 3
    assert writing.add_riddle(replace(edited, checked="yes"), ()).number == 902


def test_a_copy_cannot_lose_a_number_that_its_proof_keeps():
    form = replace(copy_of(111), checked="yes")
    assert "text" in preview_riddle(replace(form, text=form.text.replace("{avance}", "20")), 901).faults
    rows = tuple(replace(row, value="5") if row.name == "avance" else row for row in form.numbers)
    assert preview_riddle(replace(form, numbers=rows), 901).status is Status.WRONG
    assert not preview_riddle(replace(form, numbers=rows, answer="40"), 901).faults
    unproved = preview_riddle(replace(form, proof="none"), 901)
    assert (unproved.faults, unproved.draws, set(unproved.warnings)) == ({}, (), {"numbers"})
