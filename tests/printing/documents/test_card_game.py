"""The card game's documents but for the riddle cards, read back from their PDFs."""

from printing.printouts import card_game, printed

import pdfs
from jeux.printing.documents.card_game.answer_key import answer_keys
from jeux.printing.documents.card_game.answer_sheets import answer_sheets
from jeux.printing.documents.card_game.creature_cards import creature_cards
from jeux.printing.documents.card_game.rule_sheet import rule_sheet
from jeux.printing.documents.card_game.token_sheet import token_sheet
from jeux.printing.options import Sides
from support import creature, refused, riddle, write_bank


def test_a_creature_has_one_token_sized_space_for_each_need():
    troll = {"name": "Troll des marais", "points": 17, "legend": "Il dort."}
    rows = {1: [1], 4: [4], 5: [3, 2], 10: [4, 3, 3], 12: [4, 4, 4]}
    for some in ([1, 4, 5, 10], [12]):
        creatures = [creature(spaces, needs={"agility": spaces}, **troll) for spaces in some]
        path = printed(creature_cards, card_game(creatures=creatures))
        assert all(words in pdfs.pages(path)[0] for words in ("Troll des marais", "17", "Il dort."))
        for piece, spaces in enumerate(some):
            tops = [top for _, top, *size in pdfs.art_of_piece(path, piece) if size == [16, 16]]
            assert [tops.count(top) for top in sorted(set(tops))] == rows[spaces]
            assert max(tops) + 16 < 119


def test_the_creature_deck_follows_the_sides_and_all_have_the_same_back():
    game = card_game(creatures=[creature(number, name=f"Troll {number}") for number in range(1, 9)])
    pages = {sides: len(pdfs.pages(printed(creature_cards, game, sides=sides))) for sides in Sides}
    assert pages == {"long-edge": 4, "short-edge": 4, "fold": 4, "single": 2}
    path = printed(creature_cards, game)
    assert len({pdfs.picture(path, page).crop((0, 0, 420, 555)).tobytes() for page in (1, 3)}) == 1


def test_a_creature_that_cannot_print_is_named():
    creatures = [creature(1, name="Le très long nom " * 8), creature(2, name="漢"), creature(3)]
    problems = refused("build", "--bank", write_bank(riddle(), creatures=creatures))
    assert [problem["message"][:11] for problem in problems] == ["Creature 1:", "Creature 2:"]


def test_the_key_is_sorted_and_says_what_is_unproved():
    proved = riddle(207, "1.5", unit="kg", hint="Pèse le pot.", explanation="Il est lourd.", proof={"find": "3 / 2"})
    key = pdfs.text(printed(answer_keys, card_game(riddle(209, "14:05", kind="time"), proved)))
    assert "207 1,5 kg 209 14 h 05 non prouvée" in key
    assert "Indice. Pèse le pot. Solution. Il est lourd." in key


def test_the_key_shows_a_rewards_tokens_side_by_side_at_the_end_of_its_row():
    path = printed(answer_keys, card_game(riddle(1, reward={"strength": 2, "agility": 1})))
    tokens = [(round(left, 1), top) for left, top, width, _ in pdfs.art_of_piece(path) if round(width, 1) == 5.4]
    assert [left for left, _ in tokens] == [76.8, 82.2, 87.6]
    assert all(27 < top < 27 + 8.2 - 5.4 for _, top in tokens)


def test_a_long_key_loses_nothing_between_pages():
    explanation = "Une longue explication. " * 200
    riddles = (riddle(n, str(n + 7000), hint=f"Zorg{n}.", explanation=explanation * (n == 30)) for n in range(1, 61))
    key = pdfs.text(printed(answer_keys, card_game(*riddles)))
    assert all(key.count(str(n + 7000)) == 2 and f"Zorg{n}." in key for n in range(1, 61))
    assert key.count("longue") == 200


def test_tokens_are_as_large_as_the_spaces():
    assert [box[2:] for box in pdfs.art_of_piece(printed(token_sheet, card_game()))].count((16, 16)) == 120


def test_t19_the_rules_fit_one_page_with_a_worked_turn_the_credits_and_a_word_for_the_adult():
    (page,) = pdfs.pages(printed(rule_sheet, card_game()))
    assert "un adulte lit quelques énigmes" in page
    assert all(
        words in page for words in ("Un tour, pas à pas", "35, 55 ou 75", "4 pour 1 joueur", "OpenMoji", "CC BY-SA 4.0")
    )


def test_a_page_holds_two_answer_sheets():
    path = printed(answer_sheets, card_game())
    assert pdfs.pieces(path) == [(9, 21.5, 96, 254), (105, 21.5, 96, 254)]
    assert pdfs.text(path).count("Mes réponses") == 2
