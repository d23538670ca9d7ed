"""No draw is explained by the key of another."""

from jeux.riddles.batches import in_batch
from jeux.riddles.loading import load_bank
from support import riddle, write_bank

CODES = ("A", "B", "C", "D")


def draws(written):
    loaded = load_bank([write_bank(written)])
    return [in_batch(loaded, code).bank.riddles[0] for code in CODES]


def test_an_explanation_that_gives_the_base_key_is_left_out_of_draws():
    varying = {"let": {"n": 5}, "vary": {"n": "10..90"}, "proof": {"find": "2 * n"}, "text": "Le double de {n} ?"}
    assert {each.explanation for each in draws(riddle(1, 10, explanation="On trouve 10.", **varying))} == {""}
    assert {each.explanation for each in draws(riddle(1, 10, explanation="On double.", **varying))} == {"On double."}


def test_choices_keep_their_order_only_when_a_text_names_a_letter():
    choice = {"kind": "choice", "choices": ["Léa", "Tom", "Zoé", "Noé"]}
    named = draws(riddle(1, "B", explanation="La réponse B.", **choice))
    assert {(each.answer.written, each.explanation) for each in named} == {("B", "La réponse B.")}
    assert len({each.answer.written for each in draws(riddle(1, "B", **choice))}) > 1
