"""A proved key is still refused when the card, the explanation or `accept` disagrees with it."""

import pytest

from jeux.riddles.batches import in_batch
from jeux.riddles.loading import load_bank
from support import jeux, refused, riddle, succeed, write, write_bank

MARBLES = {
    "let": {"n": "12", "g": "5"},
    "vary": {"n": "10..40", "g": "2..9"},
    "text": "Léa a {n} billes. Elle en gagne {g}. Combien en a-t-elle ?",
    "proof": {"find": "n + g"},
}
WITHOUT_N = "Léa a 12 billes. Elle en gagne {g}. Combien en a-t-elle ?"


def marbles(answer="17", **changes):
    return write_bank(riddle(901, answer, **MARBLES | changes))


def with_names(**more):
    return MARBLES["let"] | more


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"text": WITHOUT_N}, "“n” varies and changes the key"),
        ({"text": WITHOUT_N, "hint": "Pars de {n}.", "explanation": "{n} et {g}."}, "“n” varies"),
        ({"text": WITHOUT_N, "let": with_names(t="n + g"), "proof": {"find": "t"}}, "“n” varies"),
        ({"text": WITHOUT_N, "vary": {"n": ["20"], "g": "2..9"}}, "“n” varies"),
        ({"text": WITHOUT_N, "figure": {"kind": "clock", "time": "8:00", "description": "{n}"}}, "“n” varies"),
        ({"text": WITHOUT_N, "proof": {"unknowns": {"k": "1..99"}, "given": ["k - g = n"], "find": "k"}}, "“n” varies"),
        ({"text": "Léa a 12 {n|bille|billes}. Elle en gagne {g}."}, "Two draws print the same riddle"),
        ({"text": "Il y en a {t}.", "let": with_names(t="n + g"), "proof": {"find": "2*n - 7"}}, "Two draws print"),
        ({"accept": ["dix-sept"]}, "“dix-sept” right in every batch"),
        ({"accept": ["{answer} billes", "dix-sept {n|bille|billes}"]}, "right in every batch"),
        ({"accept": ["dix-sept et {c}"], "let": with_names(c="0")}, "right in every batch"),
        ({"explanation": "12 + 5 = 18."}, "“12 + 5 = 18” is false"),
        ({"hint": "{n} - {g} = 8"}, "“12 − 5 = 8” is false"),
        ({"explanation": "12 + {g} = {answer}."}, "With n = "),
        ({"explanation": "{n} + {g} = 17."}, "With n = "),
    ],
)
def test_refused_with_or_without_a_batch(changes, said):
    bank = marbles(**changes)
    for command in (["check", bank], ["check", bank, "--batch", "NOV"], ["list", "--bank", bank]):
        (problem,) = refused(*command)
        assert said in problem["message"]
        assert (problem["riddle"], problem["line"] > 1) == (901, True)


def test_nothing_is_printed_marked_or_played():
    bank, sheet = marbles(text=WITHOUT_N), write("answers.csv", "Élève,901\nLéa,17\n")
    for command in (["build"], ["mark", sheet], ["play", "--sheet", sheet, "--auto"]):
        assert "“n” varies" in refused(*command, "--bank", bank)[0]["message"]


@pytest.mark.parametrize(
    "changes",
    [
        {"explanation": "{n} + {g} = {answer}.", "accept": ["{answer} en tout"]},
        {"let": with_names(t="n + g"), "accept": ["{t} en tout"]},
        {"let": with_names(d="2 * n"), "text": "Léa a la moitié de {d} billes, et en gagne {g}."},
        {"let": with_names(t="n + g"), "text": "Combien font {t} ?"},
        {"text": "Léa gagne {g} billes de plus.", "title": "Les {n} billes"},
        {"text": "Ajoute {g}.", "figure": {"kind": "pyramid", "rows": "?\n{n} ."}},
        {"text": "Ajoute {g}.", "figure": {"kind": "clock", "time": "n + 60"}},
        {"text": "Combien font 17 et {g}, moins {g} ?", "proof": {"find": "17 + n + g - n - g"}, "accept": "dix-sept"},
        {"vary": {}, "accept": ["dix-sept"], "text": WITHOUT_N},
    ],
)
def test_sound_ones_pass(changes):
    bank = marbles(**changes)
    for batch in ([], ["--batch", "NOV"]):
        assert succeed("check", bank, *batch)["riddles"] == [{"number": 901, "status": "proved"}]


def test_a_rare_false_draw_is_refused_in_its_batch_and_not_replaced():
    bank = marbles(let=with_names(m="min(n, 38)"), explanation="{m} + {g} = {answer}.")
    sound = write_bank(riddle(901, "17", **MARBLES), name="sound.yaml")
    succeed("check", bank)
    outcomes = set()
    for code in map(str, range(40)):
        text = in_batch(load_bank([sound]), code).bank.riddles[0].text
        outcomes.add((int(text.split()[2]) > 38, bool(in_batch(load_bank([bank]), code).problems)))
    assert outcomes == {(True, True), (False, False)}


def test_an_explanation_that_keeps_the_base_key_is_warned_of():
    (warning,) = succeed("check", marbles(explanation="Elle en a 17."))["warnings"]
    assert "says 17, but the key varies" in warning["message"]


def quoted(text, quote='"'):
    entry = (
        f"  - number: 901\n    level: 2\n    text: {quote}{text}{quote}\n    answer: 1\n    reward: {{strength: 1}}\n"
    )
    return write("bank.yaml", f"riddles:\n{entry}")


@pytest.mark.parametrize(
    "text",
    [
        *(r"3 \times 4", r"3\times4", r"\times 4", r"\frac{3}{4}", r"3 \neq 4", r"3 \ne 4", r"\beta", r"8 \div 2"),
        *(r"3 \text{ cm}", r"\theta", r"a \rightarrow b", r"3 \approx 4", r"a \Leftrightarrow b", r"\sqrt{4}"),
        "3 \times 4",
    ],
)
def test_a_command_that_double_quotes_spoil_is_refused(text):
    (problem,) = refused("check", quoted(text))
    assert problem["line"] == 4
    assert jeux("check", "bank.yaml").err.count("LaTeX is not read") == 1


@pytest.mark.parametrize("text", [r"Un\ndeux", r"Un\n\nequipe", r"d) 4\ne) 5", r"Nom\tâge", r"d = 4\ne = 5", r"a\nun"])
def test_real_line_ends_and_tabs_stay(text):
    assert succeed("check", quoted(text))["warnings"] == []


def test_a_command_that_is_printed_as_typed_is_refused():
    (problem,) = refused("check", quoted(r"3 \times 4", "'"))
    assert "“\\times” would be printed as it is typed" in problem["message"]
