"""Mathematics is found in a text, and so are LaTeX and Markdown."""

import pytest

from jeux.core import french, notation
from jeux.core.markup import raw_markup


def drawn(text):
    """Returns the text with each notation as its kind and its parts."""
    runs = french.split_runs(text)
    nested = ("power", "root", "quotient")
    return "".join(
        f"{kind}[{'|'.join(map(drawn, notation.parts(kind, run)))}]"
        if kind in nested
        else f"<{run}>"
        if kind == "fraction"
        else run
        for kind, run in runs
    )


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("x^2 + 2^10", "x² + 2¹⁰"),
        ("2^(n+1), 2^n + 1 et 10^-3.", "2power[n+1], 2power[n] + 1 et 10power[−3]."),
        ("√(x + 1), √2 et sqrt(x^2+1)", "root[x + 1], root[2] et root[x²+1]"),
        ("(x+1)/2 et 1/(x - 1).", "quotient[x+1|2] et quotient[1|x − 1]."),
        ("2(x+1)/3, (a+b)h/2, 3x/4, a/b", "quotient[2(x+1)|3], quotient[(a+b)h|2], quotient[3x|4], quotient[a|b]"),
        ("(x+1)(x-1)/(x^2+1)", "quotient[(x+1)(x−1)|x²+1]"),
        ("(1+√5)/2, √3/2, √(3/4)", "quotient[1+root[5]|2], quotient[root[3]|2], √(<3/4>)"),
        ("x+1/2 et (3/4)^2", "x+<1/2> et (<3/4>)²"),
        ("8/2^2, 2^3/4", "8/2², 2³/4"),
        (
            "km/h, m/s^2, et/ou, n/a, 5 €/kg, élève(s)/classe, ^^, 6e/5e",
            "km/h, m/s², et/ou, n/a, 5 €/kg, élève(s)/classe, ^^, 6e/5e",
        ),
        ("x/2y, (x+1)/2/3, (voir page 3)/2", "x/2y, (x+1)/2/3, (voir page 3)/2"),
    ],
)
def test_powers_roots_and_fractions_of_expressions(typed, printed):
    assert drawn(notation.with_whole_notations(typed)).replace(french.NBSP, " ") == printed


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        ("Que vaut a + b ici", "Que vaut a~+~b ici"),
        ("si 2x - 3 = y, alors", "si 2x~−~3~=~y, alors"),
        ("Développe (x-3)(2*x+1).", "Développe (x−3)(2×x+1)."),
        ("donc (a + b)² = a² + 2ab + b²", "donc (a~+~b)² =~a²~+~2ab~+~b²"),
        ("Y a-t-il 3 + 4 billes, va-t-on de A à B - ou pas", "Y a-t-il 3 + 4 billes, va-t-on de A à B - ou pas"),
    ],
)
def test_a_short_expression_with_letters_stays_on_one_line(typed, held):
    assert notation.held_together(typed).replace(french.NBSP, "~") == held


def test_a_long_expression_can_still_break():
    for text in (" + ".join(["3x"] * 20), french.typeset(" + ".join(["3 m"] * 20))):
        assert max(map(len, notation.held_together(text).split(" "))) <= notation.SHORT


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (r"Calcule \frac{1}{2}.", "(x+1)/2"),
        (r"Calcule 3\times4.", "×"),
        (r"Soit \(x\) un nombre.", "plain text"),
        (r"Soit \lambda un nombre.", "plain text"),
        ("Que vaut 2^{10} ?", "2^(10)"),
        ("Que vaut u_{n+1} ?", "u(n+1)"),
        ("Soit $x$ un nombre.", "dollar signs"),
        ("Résous $2x + 1 = 5$.", "dollar signs"),
        ("Résous $ x + 1 = 5 $.", "dollar signs"),
        ("$$x = 3$$", "dollar signs"),
        ("Trouve le **plus grand** nombre.", "Write plus grand alone"),
        ("Il en a **12**.", "Write 12 alone"),
        ("Il a *exactement* 3 ans.", "Write exactement alone"),
        ("Il a _exactement_ 3 ans.", "Write exactement alone"),
        ("Tape `x + 1` ici.", "Write x + 1 alone"),
        ("Lis.\n## Le problème", "Write Le problème alone"),
        ("Vois [la page](https://example.org).", "Write la page alone"),
        ("| a | b |\n|---|---|", "Markdown"),
    ],
)
def test_latex_and_markdown_are_found_with_what_to_type(text, fix):
    assert fix in raw_markup(text)[0].fix.render("en")


@pytest.mark.parametrize(
    "text",
    [
        *("Léa a 5 $ et Tom 12,50 $.", "5$ + 6$ = 11$", "$5 et $6, ou $5+$6", "Il paie x $ + y $.", "En $, 3$ ou 4$ ?"),
        *(
            "De $5 à 10$",
            "3 $/kg ou 4 $/kg",
            "Prix ($) : 5$",
            "3*4*5 et a*b*c",
            "2 * x * y",
            "a * b = 2**3",
            "4*7* et *2*",
        ),
        *(
            "Le prix* est de 5 $. *Taxes comprises.",
            "Le code est 1**4 ou **** ou 2**.",
            "__ + __ = 12",
            "4_7 + _2_ = ___",
        ),
        *("c_t_ et _ _ _", "Le # 4 et # de billes", "l`eau d`été", "A\\B", "{1, 2} et [3](4)", "x^2 et 2^(n+1)"),
    ],
)
def test_ordinary_french_is_no_markup(text):
    assert raw_markup(text) == []
