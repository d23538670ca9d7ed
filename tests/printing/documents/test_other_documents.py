import pytest

import pdfs
from support import creature, refused, riddle, succeed, write_bank

pytestmark = pytest.mark.usefixtures("warm_cache")


def build(*options, riddles=(), creatures=()):
    succeed("build", "--bank", write_bank(*(riddles or [riddle()]), creatures=creatures), "--paper", "a4", *options)


@pytest.mark.parametrize(("spaces", "rows"), [(1, [1]), (4, [4]), (5, [3, 2]), (10, [4, 3, 3]), (12, [4, 4, 4])])
def test_a_creature_has_one_token_sized_space_for_each_need(spaces, rows):
    build(creatures=[creature(name="Troll des marais", points=17, needs={"agility": spaces}, legend="Il dort.")])
    assert all(words in pdfs.pages("build/creatures.pdf")[0] for words in ("Troll des marais", "17", "Il dort."))
    tops = [top for _, top, *size in pdfs.art_of_piece("build/creatures.pdf") if size == [16, 16]]
    assert [tops.count(top) for top in sorted(set(tops))] == rows
    assert max(tops) + 16 < 119


@pytest.mark.parametrize(("sides", "pages"), [("long-edge", 12), ("short-edge", 12), ("fold", 12), ("single", 6)])
def test_the_creature_deck_follows_the_sides(sides, pages):
    build("--sides", sides)
    assert len(pdfs.pages("build/creatures.pdf")) == pages


def test_all_creatures_have_the_same_back():
    build()
    backs = {pdfs.picture("build/creatures.pdf", page).crop((0, 0, 420, 555)).tobytes() for page in range(1, 12, 2)}
    assert len(backs) == 1


def test_a_creature_that_cannot_print_is_named():
    creatures = [creature(1, name="Le très long nom " * 8), creature(2, name="漢"), creature(3)]
    problems = refused("build", "--bank", write_bank(riddle(), creatures=creatures))
    assert [problem["message"][:11] for problem in problems] == ["Creature 1:", "Creature 2:"]


def test_the_key_is_sorted_and_says_what_is_unproved():
    proved = riddle(207, "1.5", unit="kg", hint="Pèse le pot.", explanation="Il est lourd.", proof={"find": "3 / 2"})
    build(riddles=[riddle(209, "14:05", kind="time"), proved])
    key = pdfs.text("build/level-2/answer-key.pdf")
    assert "207 1,5 kg 209 14 h 05 non prouvée" in key
    assert "Indice. Pèse le pot. Solution. Il est lourd." in key


def test_a_long_key_loses_nothing_between_pages():
    explanation = "Une longue explication. " * 200
    build(
        riddles=[riddle(n, str(n + 7000), hint=f"Zorg{n}.", explanation=explanation * (n == 30)) for n in range(1, 61)]
    )
    key = pdfs.text("build/level-2/answer-key.pdf")
    assert all(key.count(str(n + 7000)) == 2 and f"Zorg{n}." in key for n in range(1, 61))
    assert key.count("longue") == 200


def test_tokens_are_as_large_as_the_spaces():
    build()
    assert [box[2:] for box in pdfs.art_of_piece("build/tokens.pdf")].count((16, 16)) == 120


def test_the_rules_fit_one_page_with_a_worked_turn_and_the_credits():
    build()
    (page,) = pdfs.pages("build/rules.pdf")
    assert all(
        words in page for words in ("Un tour, pas à pas", "35, 55 ou 75", "4 pour 1 joueur", "OpenMoji", "CC BY-SA 4.0")
    )


def test_a_page_holds_two_answer_sheets():
    build()
    assert pdfs.pieces("build/answer-sheets.pdf") == [(9, 21.5, 96, 254), (105, 21.5, 96, 254)]
    assert pdfs.text("build/answer-sheets.pdf").count("Mes réponses") == 2


def test_t19_the_rules_invite_an_adult_to_read_a_few_riddles_first():
    build()
    assert "un adulte lit quelques énigmes" in pdfs.text("build/rules.pdf")
