from pathlib import Path

import openpyxl
import pytest

import pdfs
from support import jeux, refused, riddle, succeed, write, write_bank


def jar(number=201, **changes):
    fields = {
        "let": {"pot": 200, "miel": 700, "plein": "pot + miel", "moitié": "pot + miel / 2", "qui": '"Léa"', "n": 2},
        "vary": {"pot": "100..400 step 10", "miel": [400, 600, 800], "qui": ["Inès", "Tom"], "n": "1..2"},
        "keep": ["pot < miel / 2", "answer != 250"],
        "text": "Le pot {qui:de} pèse {plein} g, et {moitié} g à moitié plein.",
        "explanation": "{answer} g : {n} {n|pesée suffit|pesées suffisent}.",
        "figure": {"kind": "row", "items": ["{plein} g", "{moitié} g"]},
        "proof": {
            "unknowns": {"p": "positive", "m": "positive"},
            "given": ["p + m = plein", "p + m / 2 = moitié"],
            "find": "p",
        },
    }
    return riddle(number, "200", unit="g", **{**fields, **changes})


def listed(code, bank="bank.yaml"):
    return succeed("list", "--bank", bank, "--batch", code)["riddles"]


def test_a_code_always_gives_the_same_draw():
    """Printed cards rest on these values. If this fails, mend the code and not the test."""
    write_bank(jar())
    draws = [listed(code)[0] for code in ("A", "nov-1", "NOV-1", "7")]
    assert [(" ".join(each["text"].split()), each["answer"]) for each in draws] == [
        ("Le pot d’Inès pèse 880 g, et 580 g à moitié plein.", "280"),
        ("Le pot d’Inès pèse 570 g, et 370 g à moitié plein.", "170"),
        ("Le pot d’Inès pèse 570 g, et 370 g à moitié plein.", "170"),
        ("Le pot de Tom pèse 1150 g, et 750 g à moitié plein.", "350"),
    ]


def test_a_draw_does_not_depend_on_the_other_riddles():
    alone = listed("A", write_bank(jar(202), name="one.yaml"))
    assert listed("A", write_bank(jar(201), jar(202), riddle(203), name="three.yaml"))[1] == alone[0]


def test_every_draw_meets_its_conditions_and_fills_every_text():
    write_bank(jar())
    for code in map(str, range(12)):
        (drawn,) = listed(code)
        full, half = (int(word) for word in drawn["text"].split() if word.isdecimal())
        assert int(drawn["answer"]) == 2 * half - full not in (200, 250)
        assert "d’Inès" in drawn["text"] or "de Tom" in drawn["text"]
        assert drawn["explanation"].endswith(("1 pesée suffit.", "2 pesées suffisent."))
        assert drawn["explanation"].startswith(drawn["answer"])
        assert str(full) in drawn["figure_description"]


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        (
            {"answer": "0:32", "kind": "time", "vary": {"a": "23:50..23:50 step 5"}, "proof": {"find": "a + 30"}},
            "0 h 20",
        ),
        ({"answer": "0:04", "kind": "duration", "vary": {"a": [45]}, "proof": {"find": "2 * a"}}, "1 h 30 min"),
        ({"answer": "1/2", "vary": {"a": [3]}, "proof": {"find": "a / 4"}}, "3/4"),
        ({"answer": "2.50", "vary": {"a": [4]}, "proof": {"find": "(a + 3) / 2"}}, "3,50"),
        (
            {
                "answer": [1, 2],
                "kind": "set",
                "vary": {"a": [4]},
                "proof": {"unknowns": {"d": "1..9"}, "given": ["a mod d = 0"], "all": "d"},
            },
            "1, 2, 4",
        ),
        (
            {
                "answer": "pair",
                "kind": "text",
                "vary": {"a": [3]},
                "proof": {"find": 'if(a mod 2 = 0, "pair", "impair")'},
            },
            "impair",
        ),
    ],
)
def test_a_draws_key_is_written_like_the_bases(fields, answer):
    write_bank(riddle(let={"a": 2}, text="Avec {a} ?", **fields))
    assert listed("A")[0]["answer"] == answer
    assert succeed("check", "bank.yaml", "--batch", "A", "--strict")["riddles"][0]["status"] == "proved"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"keep": ["pot > 1000"]}, "finds no numbers"),
        ({"keep": ["answer > 1000"]}, "finds no numbers"),
        ({"proof": {"unknowns": {"p": "1..plein"}, "given": ["p < moitié"], "find": "p"}}, "is ambiguous"),
        ({"keep": ["pto > 1"]}, "Did you mean “pot”?"),
        ({"vary": {"pot": "9..3"}}, "holds no value"),
        ({"vary": {"pot": "1..miel"}}, "“miel”"),
    ],
)
def test_a_riddle_with_no_valid_draw_is_named_and_never_printed(changes, said):
    (problem,) = refused("build", "--bank", write_bank(jar(207, **changes)), "--batch", "A")
    assert (problem["riddle"], said in problem["message"]) == (207, True)
    assert not Path("build").exists()


def test_vary_needs_a_proof_and_a_code_must_be_plain():
    unproved = {key: value for key, value in jar().items() if key != "proof"}
    assert "no proof" in refused("list", "--bank", write_bank(unproved), "--batch", "A")[0]["message"]
    assert "cannot be a batch code" in refused("build", "--batch", "../x")[0]["message"]


@pytest.fixture
def built():
    """Batch NOV of three riddles is printed. Gives a row of its right answers."""
    succeed("build", "--bank", write_bank(jar(201), jar(202), jar(203)), "--batch", "nov")
    return "Léa;" + ";".join(each["answer"] for each in listed("NOV")) + "\n"


def test_the_code_is_on_every_card_the_key_and_the_answer_sheets(built):
    assert pdfs.text("build/level-2-NOV/riddles.pdf").count("Série NOV") == 3
    assert "série NOV" in pdfs.text("build/level-2-NOV/answer-key.pdf")
    assert pdfs.text("build/answer-sheets-NOV.pdf").count("Série NOV") == 2
    assert not Path("build/level-2").exists()


def mark(sheet, *options, name="a.csv"):
    return succeed("mark", write(name, sheet), "--bank", "bank.yaml", *options)


@pytest.mark.parametrize("title", ["Série : nov", "Série;NOV", "Énigmes, série NOV", "Batch: NOV"])
def test_mark_reads_the_code_from_the_sheet(built, title):
    marked = mark(f"{title}\nÉlève;201;202;203\n{built}")
    assert (marked["batch"], marked["pupils"][0]["score"], marked["warnings"]) == ("NOV", 3, [])


def test_the_code_may_be_a_column_a_line_or_a_key(built):
    first = built.split(";")[1]
    sheets = {
        "a.csv": f"Élève;Série;201\nLéa;NOV;{first}\n",
        "a.txt": f"Série : NOV\n201 : {first}\n",
        "b.yaml": f"batch: NOV\n201: {first}\n",
    }
    assert [mark(sheet, name=name)["pupils"][0]["score"] for name, sheet in sheets.items()] == [1, 1, 1]


def test_a_title_is_not_taken_for_a_code(built):
    assert mark("Série 2\nÉlève;201\nLéa;200\n")["batch"] is None


def test_the_entry_sheet_carries_its_code(built):
    succeed("mark", "--template", "t.xlsx", "--batch", "NOV", "--bank", "bank.yaml")
    book = openpyxl.load_workbook("t.xlsx")
    for column, text in enumerate(built.strip().split(";"), 1):
        book.active.cell(3, column, text)
    book.save("t.xlsx")
    assert succeed("mark", "t.xlsx", "--bank", "bank.yaml")["pupils"][0]["score"] == 3
    assert "not DEC" in refused("mark", "t.xlsx", "--bank", "bank.yaml", "--batch", "dec")[0]["message"]


def test_answers_tell_their_batch_unless_another_is_named(built):
    assert mark(f"Élève;201;202;203\n{built}")["batch"] == "NOV"
    (warning,) = mark("Élève;201;202;203\nTom;200;200;1\n", "--batch", "NOV")["warnings"]
    assert "fit the base cards better" in warning["message"]
    assert mark("Élève;201;202;203\nTom;200;1;1\n")["warnings"] == []


def test_a_game_uses_the_batchs_keys(built):
    sheet = write("a.csv", f"Élève;201;202;203\n{built}Tom;200;200;200\n")
    jeux("play", "--sheet", sheet, "--bank", "bank.yaml", "--batch", "NOV", "--auto", "--record", "g.yaml")
    assert "{name: Léa, seniority: 1, tokens: {strength: 3}}\n  - {name: Tom, seniority: 2, tokens: {}}" in Path(
        "g.yaml"
    ).read_text("utf-8")
