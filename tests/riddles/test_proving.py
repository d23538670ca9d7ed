import pytest

from support import jeux, refused, riddle, succeed, write_bank

SQUARE = {"unknowns": {"x": "-9..9"}, "given": ["x * x = 9"]}


@pytest.mark.parametrize(
    ("fields", "status", "said"),
    [
        ({"answer": "0.3", "proof": {"find": "0.1 * 3"}}, "proved", None),
        ({"answer": "0:30", "kind": "time", "proof": {"find": "23 * 60 + 90"}}, "proved", None),
        ({"answer": "12", "kind": "text", "proof": {"find": "3 * 4"}}, "proved", None),
        ({"answer": [3, -3], "kind": "set", "proof": {**SQUARE, "all": "x"}}, "proved", None),
        ({}, "unproved", None),
        ({"answer": "1/4", "proof": {"find": "3 / 4"}}, "wrong", "it says 1/4, and the proof finds 3/4"),
        ({"answer": "9:00", "kind": "time", "proof": {"find": "545"}}, "wrong", "finds 9 h 05"),
        ({"answer": "0:30", "kind": "duration", "proof": {"find": "24 * 60 + 30"}}, "wrong", "finds 24 h 30 min"),
        ({"answer": [2, 1], "kind": "list", "proof": {"find": ["1", "2"]}}, "wrong", "finds [1 ; 2]"),
        ({"answer": [3], "kind": "set", "proof": {**SQUARE, "all": "x"}}, "wrong", "finds {−3 ; 3}"),
        ({"answer": "1.41", "proof": {"find": "sqrt(2)"}}, "wrong", "finds √2"),
        ({"answer": "3", "proof": {**SQUARE, "find": "x"}}, "ambiguous", "both fit"),
        ({"proof": {**SQUARE, "given": ["x * x = 8"], "find": "x"}}, "impossible", "impossible"),
        (
            {"proof": {"start": {"a": 1}, "moves": [{"set": {"a": "2 * a^2"}}], "until": "a = 0", "minimum": "cost"}},
            "undecided",
            "undecided",
        ),
    ],
)
def test_each_status_reaches_the_teacher(fields, status, said):
    run = jeux("check", write_bank(riddle(7, **fields)), "--json")
    assert run.json["riddles"] == [{"number": 7, "status": status}]
    assert run.status == (1 if said else 0)
    assert [(p["riddle"], said in " ".join(p["message"].split())) for p in run.json["problems"]] == [(7, True)] * bool(
        said
    )


def test_strict_refuses_a_riddle_without_a_proof():
    (problem,) = refused("check", write_bank(riddle(7)), "--strict")
    assert "Riddle 7: It has no proof" in problem["message"]


def test_a_proof_that_breaks_down_is_a_problem_at_its_line():
    (problem,) = refused("check", write_bank(riddle(7, proof={"unknowns": {"x": "0..0"}, "find": "1 / x"})))
    assert "zero" in problem["message"]
    assert problem["line"] == 11


@pytest.mark.parametrize(
    ("text", "formula", "let", "unused"),
    [
        ("Léa a 12 billes et en perd 5.", "12 - 4", {}, "5"),
        ("Léa a 12 billes et en perd 5.", "12 - 5", {}, None),
        ("{a} billes, puis {b}.", "a + 1", {"a": 2, "b": 3}, "{b}"),
        ("{a} billes, puis {b}.", "c", {"a": 2, "b": 3, "c": "a + b"}, None),
        ("{a} billes, soit {c} demis.", "a", {"a": 2, "c": "2 * a"}, None),
        ("À 13 h 29, pour 2,50 écus.", "809 + 250", {}, None),
        ("À 13 h 29.", "13 * 60 + 28", {}, "13 h 29"),
        ("Moins 20 % sur 12 500 cm2, aux 3/4.", "12500 * 0.8 * 0.75", {}, None),
    ],
)
def test_a_number_that_the_proof_lacks_is_a_warning(text, formula, let, unused):
    bank = write_bank(riddle(text=text, let=let, proof={"find": f"({formula}) * 0 + 1"}))
    warned = [warning["message"] for warning in succeed("check", bank)["warnings"]]
    assert [f"the number {unused}, which" in message for message in warned] == [True] * bool(unused)


def test_a_kept_verdict_never_outlives_an_edit():
    def status(answer):
        return jeux("check", write_bank(riddle(7, answer, proof={"find": "2 + 2"})), "--json").json["riddles"][0][
            "status"
        ]

    assert [status(answer) for answer in "4454"] == ["proved", "proved", "wrong", "proved"]
