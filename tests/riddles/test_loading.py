import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from jeux.actions.banks import true_keys
from jeux.riddles.loading import load_bank, open_bank
from support import ROOT, creature, jeux, refused, riddle, succeed, write, write_bank

HEAD = "riddles:\n  - number: 1\n    level: 1\n    text: Combien ?\n    answer: 1\n    reward: {strength: 1}\n"


def test_all_the_problems_of_all_the_files_come_at_once():
    write("bank/a.yaml", HEAD.replace("level: 1", "level: 7") + "    hnit: Regarde.\n")
    write("bank/b.yml", "riddles: [\n")
    write("bank/more/c.yaml", HEAD + HEAD[9:].replace("number: 1", "number: 3") + "    proof: {find: 2}\n")
    found = [(Path(p["file"]).name, p["line"], p["message"]) for p in refused("check", "bank")]
    assert [place[:2] for place in found] == [("a.yaml", 3), ("a.yaml", 7), ("b.yml", 2), ("c.yaml", 2), ("c.yaml", 10)]
    assert found[0][2] == "Riddle 1: “level” cannot be “7”. Write a number from 1 to 4."
    assert found[1][2] == "Riddle 1: “hnit” is not a known key. Did you mean “hint”?"
    assert "already used in" in found[3][2]
    assert "Riddle 3: The key is wrong: it says 1, and the proof finds 2." in found[4][2]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("answer:", "anwser:", 5, "Did you mean “answer”?"),
        ("riddles:", "ridles:", 1, "Did you mean “riddles”?"),
        ("strength", "strenght", 6, "Did you mean “strength”?"),
        ("    level: 1\n", "", 2, "“level” is missing. Add a line such as “level: 2”."),
        ("number: 1", "number: 1.5", 2, "Write a whole number."),
        ("number: 1", "number: 100000", 2, "from 1 to 99999"),
        ("Combien ?", "", 4, "“text” is empty."),
        ("Combien ?", "a" * 5001, 4, "too long"),
        ("strength: 1", "strength: 4, agility: 3", 6, "add up to 7"),
        ("strength: 1", "strength: 0", 6, "add up to 0"),
        ("answer: 1", "answer: 12 cm", 5, "“unit”"),
        ("answer: 1", "answer: 1\n    strand: geometrie", 6, "Did you mean “geometry”?"),
        ("answer: 1", "answer: 1\n    picture: dragon.png", 6, "not one emoji"),
        ("answer: 1", "answer: 1\n    let: {a: 1}\n    hint: Pense à {b}.", 7, "{b} names no number"),
        ("answer: 1", "answer: 1\n    let: {a: 1}\n    hint: Pense à {a:tim}.", 7, "Did you mean “time”?"),
        ("answer: 1", "answer: 1\n    let:\n      a: 1\n      b: a / 0", 8, "zero"),
        ("answer: 1", "answer: 1\n    let: {or: 1}", 6, "“or”"),
        ("answer: 1", "answer: 1\n    let: {a: 1}\n    vary: {b: 1..9}", 7, "names no number"),
        (
            "answer: 1",
            "answer: 1\n    proof:\n      unknowns: {x: 1..9}\n      given:\n        - y = 1\n      find: x",
            9,
            "“y”",
        ),
        ("answer: 1", "answer: 1\n    figure: {kind: grd}", 6, "Did you mean “grid”?"),
        (HEAD, "", 1, "neither"),
        (HEAD, "riddles:\n  - Combien ?\n", 2, "not a complete item"),
    ],
    ids=lambda value: repr(value)[:25],
)
def test_one_mistake_makes_one_problem_with_its_line(old, new, line, said):
    (problem,) = refused("check", write("a.yaml", HEAD.replace(old, new)))
    assert said in problem["message"]
    assert (problem["file"], problem["line"]) == ("a.yaml", line)


def test_named_numbers_fill_the_texts():
    let = {"prix": "2.50", "n": 4, "tout": "prix * n * 2000", "part": "3/4", "départ": "8:15", "fin": "départ + 50"}
    text = "{prix} {tout} {part} {part:number} {prix:fraction} {départ} {fin:time} {fin:duration} {1, 2} {jour}"
    bank = write_bank(riddle(1, "1.5", let={**let, "jour": '"mardi"'}, text=text, explanation="Donc {answer}."))
    (listed,) = succeed("list", "--bank", bank)["riddles"]
    assert " ".join(listed["text"].split()) == "2,50 20 000 3/4 0,75 5/2 8 h 15 9 h 05 9 h 5 min {1, 2} mardi"
    assert listed["explanation"] == "Donc 1,5."


def test_without_let_braces_are_ordinary_text():
    bank = write_bank(riddle(text="{a} et {{ 7 * x }} {answer}"))
    assert succeed("list", "--bank", bank)["riddles"][0]["text"] == "{a} et {{ 7 * x }} {answer}"


def test_a_bank_replaces_the_shipped_riddles_unless_builtin_is_named():
    bank = write_bank(riddle(901))
    assert [r.number for r in load_bank([bank, bank]).bank.riddles] == [901]
    assert {201, 901} <= open_bank([bank, "builtin"]).known.keys()


def test_the_shipped_creatures_serve_when_the_bank_has_none():
    assert len(load_bank([write_bank(riddle())]).bank.creatures) == 24
    assert [c.name for c in load_bank([write_bank(riddle(), creatures=[creature()])]).bank.creatures] == ["Troll"]


def test_a_creatures_problem_names_it():
    (problem,) = refused("check", write_bank(creatures=[creature(7, needs={"strength": 12, "agility": 1})]))
    assert problem["message"] == "Creature 7: The tokens add up to 13. Give from 1 to 12 in all."


def test_riddles_pair_up_in_number_order_within_a_level():
    bank = load_bank([write_bank(riddle(9), riddle(2), riddle(3, level=1), riddle(5))]).bank
    assert [[r.number for r in card.riddles] for card in bank.cards(2)] == [[2, 5], [9]]


def test_a_folder_reads_nothing_outside_itself():
    write_bank(riddle(1), name="bank/own.yaml")
    write("bank/._own.yaml", b"\x00\x05")
    secret = write("outside/secret.yaml", "password: hunter2")
    try:
        Path("bank/link.yaml").symlink_to(secret.resolve())
    except OSError:
        pytest.skip("this system does not let users make links")
    Path("bank/folder").symlink_to(secret.parent.resolve())
    assert ["leads out" in problem["message"] for problem in refused("check", "bank")] == [True, True]
    assert "password" not in jeux("check", "bank").err


@pytest.mark.parametrize(
    ("path", "said"), [("nowhere.yaml", "no such file"), (".", "no .yaml"), ("a" * 5000, "")], ids=str.__len__
)
def test_a_path_that_holds_no_bank(path, said):
    (problem,) = refused("check", path)
    assert said in problem["message"]
    assert problem["file"] == path


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda path: path.name)
def test_schemas_are_valid(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))


_KEYS = st.sampled_from(
    ["number", "text", "answer", "kind", "let", "proof", "find", "unknowns", "reward", "a", "vary", "unit"]
)
_VALUES = st.recursive(
    st.sampled_from(["", "1", "a", "{a}", "1..3", "set", "-1", "1/0", "٣"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_KEYS, inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=100)
@given(st.dictionaries(_KEYS, _VALUES, max_size=2))
def test_no_shape_of_riddle_breaks_the_loader(changes):
    loaded = load_bank([write("a.yaml", yaml.dump({"riddles": [{**riddle(), **changes}], "creatures": [creature()]}))])
    assert len(loaded.bank.riddles) == 1 or loaded.problems


@pytest.mark.parametrize(
    ("key", "accepted", "warns"), [("12", "13", True), ("1/3", "0,33", False), ("12", "douzaine", False)]
)
def test_accept_that_contradicts_the_key_is_a_warning(key, accepted, warns):
    assert len(succeed("check", write_bank(riddle(1, key, accept=[accepted])))["warnings"]) == warns


def test_a_shipped_riddle_is_read_drawn_and_proved_once_whatever_is_chosen_with_it(cold_cache, monkeypatch):
    first = true_keys(open_bank(), "A", [201, 202, 203]).by_number
    banks = ["builtin", write_bank(riddle(901))]
    opened = open_bank(banks)
    for costly in ("loading.read_yaml", "draws._draw", "proving.conclusion_of"):
        monkeypatch.setattr(f"jeux.riddles.{costly}", lambda *_: pytest.fail("it was done again"))
    assert true_keys(opened, "A", [201, 203]).riddles == (first[201], first[203])
