"""What a synthetic voice is given to say."""

import pytest

from jeux.core.french import typeset_paragraphs
from jeux.core.spoken import spoken_sentences


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("1/2, 2/3, 3/4, 7/10 et 4/20", "un demi, 2 tiers, 3 quarts, 7 dixièmes et 4 sur 20"),
        ("2 1/2 L en 3/4 h", "2 et un demi de litre en 3 quarts d’heure"),
        ("12 500 - 3,05 x 2 = ?", "12500 moins 3 virgule 05 fois 2 égale combien"),
        ("12 : 4 = 3 < π", "12 divisé par 4 égale 3 est plus petit que pi"),
        ("x² + 2³ + 2³⁰ + 5^21", "x au carré plus 2 au cube plus 2 puissance 30 plus 5 puissance 21"),
        ("3(x + 1) = 2x - 5", "3 fois ouvre la parenthèse, x plus 1, ferme la parenthèse, égale 2 x moins 5"),
        ("x/2 + sqrt(x) + 2^n", "x sur 2 plus racine carrée de (x) plus 2 puissance n"),
        ("√9 (le grand - le petit) en (2 ; 7)", "racine carrée de 9 (le grand - le petit) en (2 ; 7)"),
        ("28 cm², 1 m, 6 km/h, 45°", "28 centimètres carrés, 1 mètre, 6 kilomètres par heure, 45 degrés"),
        ("De 1 h à 8 h 45, 20 % en cm", "De une heure à 8 heures 45, 20 pour cent en centimètres"),
        ("2 s’il a 3 tours, y a-t-il 2m ?", "2 s’il a 3 tours, y a-t-il 2 m ?"),
        ("🍌🍌 + ☂️ = 🦩", "banane banane plus parapluie égale 🦩"),
        ('VRAI : ABC est marqué "?" →', "VRAI : A B C est marqué point d’interrogation flèche à droite"),
    ],
)
def test_signs_are_said_in_words(written, said):
    assert spoken_sentences(typeset_paragraphs(written)) == [said]


def test_a_text_is_said_sentence_by_sentence():
    said = spoken_sentences("Lis bien !\n\nQui gagne ? Choix A : 1/4. Choix B : 3.")
    assert said == ["Lis bien !", "Qui gagne ?", "Choix A : un quart.", "Choix B : 3."]
