"""Equalities as teachers write them: each false one is found, and no other sentence is taken for one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeux.core.french import number, typeset_paragraphs
from jeux.riddles.equalities import false_equalities

# Each line is true with the first value in braces, and false with the second.
PAIRS = """
On calcule 20 - 8 = {12|28}.
20-8={12|28}
20 − 8 = {12|28} billes.
Il reste 20 – 8 = {12|28} billes à Lou.
Bravo, 20 - 8 = {12|28} !
7 × 6 = {42|48}
7 x 6 = {42|48}
7x6={42|48}
7 X 6 = {42|48}
7 * 6 = {42|48}
7 · 6 = {42|48}
42 ÷ 6 = {7|8}
42 : 6 = {7|8}
42:6 = {7|8}
100:25 = {4|5}
42 / 6 = {7|8}
42/6 = {7|8}
On partage : 42 : 6 = {7|8} chacun.
Étape 1 : 3 + 4 = {7|8}.
Il en reste 12 : 12 - 4 = {8|9}.
3 + 4 = {7|8} : c'est le total.
3 + 4 = 7 : 7 × 2 = {14|15}.
2 : 3 = 4 : {6|5}
{42|48} = 7 × 6
Comme {15|16} = 5 × 3, on a fini.
2 + 3 × 4 = {14|20}
(2 + 3) × 4 = {20|14}
[2 + 3] × (4 - 1) = {15|14}
Il en a assez (3 + 4 = {7|8}).
3 × 4 = {12|13} (trois par boîte).
3 × 4 = 6 + 6 = {12|13}
3 × 4 = {6|5} + 6 = 12
3 × 4 = 12 = {12|13}
3 + 4 = {5 + 2|7 × 2 = 14}
3 + 4 = 7 et 2 + 2 = {4|5}.
3 + 4 = {7|8} et 2 + 2 = 4.
3 + 4 = 7, 7 + 2 = {9|10} ; c'est tout.
3 + 4 = 7 puis 7 + 2 = {9|10}.
x = 3 + 4 = {7|8}
Total = 3 + 4 = {7|8}
La distance est donc de 6 × 3 = {18|19} m.
Il y a 6 × 3 = {18|19} cases.
Il saute 6 + 3 = {9|10} fois.
Elle a 12 + 5 = {17|18} ans.
1/2 + 1/3 = {5/6|2/5}
1/2 + 1/3 = {5/6|2/5} du serpent.
1/2 = {2/4|2/3}
3/4 = {0,75|0,34}
3 ÷ 1/2 = {6|1,5}
1 1/2 + 1/2 = {2|6}
0,1 + 0,2 = {0,3|0,4}
1.5 × 4 = {6|60}
0,5 × 0,5 = {0,25|0,2}
10 ÷ 3 = {3,33|3,43}
2 ÷ 3 = {0,67|0,68}
2 ÷ 3 = {0,666|0,665}…
1 200 + 800 = {2 000|2 100}
12 500 × 2 = {25 000|2 500}
1 000 000 - 1 = {999 999|99 999}
500 + 500 = {1.000|1.100}
3 - 5 = {-2|2}
Donc -3 + 5 = {2|8}.
3 × (-2) = {-6|6}
3² + 4² = {5²|7²}
2^5 = {32|10}
2³ = {8|6}
√144 = {12|14}
Le côté mesure √144 = {12|13} cm.
{12|14} = √144
c = √ 144 = {12|72}
√(9 + 16) = √{25|49}
√(3² + 4²) = {5|7}
√(4 x 9) = {6|18}
√9 + √16 = {7|5}
3 x √16 = {12|48}
√√16 = {2|4}
√10 000 = {100|1 000}
√0,25 = {0,5|0,05}
√(1/9) = {0,33|0,11}
√1,9881 = {1,4|1,6}
√2 = {1,41|2,41}
√2 = {1,414|0,414}…
{1,4|4} = √2
√50 = {7|25}
√2 × √2 = {2|4}
√2 × √8 - 4 = {1 - 1|1 + 1}
100 × √2 = {140|200}
√2 + √3 = {3,14|√5}
17 ÷ 5 = 3 reste {2|1}
17 ÷ 5 = {3|4}, reste 2.
17 : 5 = 3 (reste {2|3})
17 ÷ 5 = 3 r {2|3}
17 ÷ 5 = 3 R{2|3}
17/5 = 3 reste {2|1}
17 ÷ 5 = 3 et il reste {2|4}.
17 ÷ 5 = 3 avec un reste de {2|4}.
17 ÷ 5 = {3|5} boîtes, et il reste 2 œufs.
17 ÷ 5 = {3|2} boîtes pleines.
20 ÷ 4 = 5 reste {0|1}
17 = 5 × 3 + {2|1}
7 ÷ 2 = {3,5|3}.
3 cm + 4 cm = {7|8} cm
3 cm x 4 cm = {12|14} cm²
4 × 5 = {20|18} m2
2 m + 30 cm = {230|32} cm
1 m 20 + 30 cm = 1,{5|6} m
1,5 kg = {1 500|150} g
1 km = {1 000|100} m
500 + 500 = {1|2} kg
750 g + 500 g = 1 kg {250|350} g
2 × 75 cL = {1,5|15} L
2,50 € + 1,50 € = {4|3} €
3 × 2 $ = {6|5} $
3 kg × 2 € = {6|7} €
90° - 40° = {50|60}°
350° + 20° = {10|20}°
120 km ÷ 2 h = {60|50} km/h
60 km/h × 30 min = {30|20} km
1 h = {60|100} min
90 min = 1 h {30|50}
30 + 45 = 1 h {15|25}
14 h 30 + 45 min = {15 h 15|15 h 05}
14h30 + 1h45 = {16h15|16h05}
8:15 + 0:45 = {9:00|9:10}
22 h + 5 h = {3|4} h
2 h + 3 h = {5|6} h
3 × 20 minutes = {1|2} heure
2 min 30 s + 40 s = 3 min {10|20} s
80 % + 60 % = {140|120} %
1/4 = {25|40} %
15 ÷ 60 × 100 = {25|20} %
50 × 20 % = {10|15}
20 billes - 8 billes = {12|28} billes
1 bille + 8 billes = {9|10} billes
4 boîtes × 6 œufs = {24|25} œufs
- 3 + 4 = {7|8}
3 fois 4 = {12|13}
20 moins 8 = {12|28}
50 % de 80 = {40|30}
3/4 de 20 = {15|16}
1/3 = {33|35} %
Le résultat de 20 - 8 = {12|28}.
2 h × {60|3} = 120 min
N'oublie pas que 3 + 4 = {7|8}.
Sais-tu que 3 + 4 = {7|8} quand on compte bien ?
""".strip().splitlines()

LEFT_ALONE = """
x + 3 = 5
x - 3 + 1 = 5
x -3 + 1 = 5
2x + 3 = 7
2 x + 3 = 7
2 x - 3 = 5
2x-3=5
3 + 2x = 7
3 + 4 = 2x
4 + 2 = 2 a
4 + 2 = 2 × a
12 = 3 × n + 3
n × 2 + 1 = 7
3m + 2 = 11
2 t + 4 t = 12
2 L + 2 l = 20
2(3 + 4) = 14
f(3 + 1) = 8
u2 + 3 = 7
AB = 3 + 4, et 2 + 2 = 2 AB
? + 3 = 5
3 + ? = 5
3 + … = 5
3 + 4 = ?
□ + 3 + 1 = 5
🍎 + 3 + 1 = 5
2 + 4 = 2🍎
1 + 2 + 3 + … + 10 = 55
5 × 11 = 1 + 2 + 3 + … + 10
√9 + 7 = 10
2 × 2 = √16
√144 ≈ 14
√144 = 14 est faux.
√9/4 = 1,5
√9/4 = 0,75
√8 = 2√2
2√9 = 6
3√27 = 3
³√27 = 3
⁴√16 = 2
∛27 = 3
√x = 3
√(x + 9) = 5
√(-3)² = 3
√144 cm² = 12 cm
√25 = ±5
√25 = -5 ou 5
√10 = 3 reste 1
√50 ÷ 2 = 3 reste 1
√(1 ÷ 0) = 1
√( = √
2 × 3,14 = 2 π
5! = 120
3 × 2 × 1 = 3!
6 × 4 = 3! × 4
7 mod 3 + 1 = 2
3 + 4 ≠ 8
3 + 4 <= 8
3 + 4 => 8
10 ÷ 3 ≈ 3
La moitié de 12 = 6.
La moitié de 12 = 2 × 3.
Le double de 3 + 4 = 14.
Le double de 12 : 2 = 12.
3/4 de 20 = 15
15 = 3/4 de 20
10 + 5 = 25 % de 60
20 + 20 = 1/6 du serpent
2 fois 3 + 1 = 7
3 + 3 = 2 fois 3
3 + 3 = 8 moins 2
3 × 3 = 3 au carré
La somme de 3 et 4 × 2 = 11.
3 paquets de 4 + 2 = 14
3 × 4 = 2 rangées de 6
10 + 7 = 12 filles et 5 garçons
10 + 7 = 12 billes rouges + 5 billes bleues
3 × 10 = 3 dizaines
2 × 6 = 1 douzaine
500 + 500 = 1 millier
1/4 + 1/4 = 1 demi
1 + 0,5 = 1 et demi
45 min + 45 min = 1 heure et demie
7 + 7 = 2 semaines
6 + 6 = 1 an
8 h + 8 h = 2 jours
1 dizaine = 10 unités
1 case = 5 m
1 cm = 5 km
Sur la carte, 2 cm = 1 km.
1 h = 12 km
2 kg = 2 × 3 = 6 écus
10 cm × 10 cm × 10 cm = 1 L
100 m × 100 m = 1 ha
3 m × 4 m = 12 mètres carrés
3 pommes = 12 écus
3 pommes = 2 × 6
2 pommes + 3 = 11
2 pommes + 10 = 4 pommes
2 poules + 3 lapins = 16 pattes
3 × 4 = 12 pattes = 3 chats
Étape 3 = 10
Le sac 3 = 2 × 5
Figure 2 + figure 3 = 12
A = 1, B = 2, 1 = 5
1/6 = 40 cm
3/5 = 18 biscuits
20 % = 7 invités
100 % = 35
80 + 25 % = 100
80 € - 25 % = 60 €
20 ÷ 4 = 5, et il reste 3 amis à servir.
17 ÷ 5 = 3. Il reste 2 œufs.
1 ÷ 0 = 0
1500 g ÷ 1000 = 1,5 kg
125 min ÷ 60 = 2 h reste 5 min
7 + 8 = 5, je retiens 1
Environ 100 ÷ 3 = 33.
1 + 2 fois 3 = 9
Le double de 3 plus 4 = 10
9^9^9 = 1
Écrire 20 - 8 = 28 est une erreur.
20 - 8 = 28 est faux.
On aurait 3 + 4 = 8.
On a 1/2 + 1/3 = 5/6, et non 1/2 + 1/3 = 2/5.
Est-ce que 3 + 4 = 8 ?
En base 2, 1 + 1 = 10.
=
= 3 =
(((3 = 4
""".strip().splitlines()


def found(text, riddle=""):
    return false_equalities(typeset_paragraphs(text), typeset_paragraphs(riddle))


@pytest.mark.parametrize("line", PAIRS)
def test_the_false_one_is_found_and_the_true_one_is_not(line):
    before, _, rest = line.partition("{")
    values, _, after = rest.partition("}")
    true, false = (before + value + after for value in values.split("|"))
    assert found(true) == []
    assert found(false) != []


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_what_is_not_plain_arithmetic_is_left_alone(text):
    assert found(text) == []


def test_each_line_stands_alone_unless_a_sign_carries_it_on():
    assert [" ".join(each.split()) for each in found("3 + 4 = 7\n2 + 2 = 5\n1 + 1 = 2")] == ["2 + 2 = 5"]
    assert found("4 × 5 = 12\n+ 8") == found("1 +\n3 + 4 = 8") == []


def test_the_question_gives_the_context():
    assert found("Léo a écrit 20 - 8 = 28.", "Léo écrit 20 - 8 = 28. Corrige-le.") == []
    assert found("20 - 8 = 13", "Léo écrit 20 - 8 = 28. Corrige-le.") != []
    assert found("Donc 4 + 5 = 36.", "Chez les trolls, 2 + 3 = 10 et 3 + 4 = 21.") == []
    assert found("6 + 12 = 3 boîtes", "Une boîte tient 6 œufs.") == []
    assert found("2 × 1,5 = 300 cm", "Une planche mesure 1,5 m.") == []


@given(st.integers(1, 10**7), st.integers(1, 10**4), st.sampled_from("+-×x*"), st.integers(-9, 9))
def test_any_sum_is_false_exactly_when_it_is_off(first, second, sign, error):
    result = {"+": first + second, "-": first - second}.get(sign, first * second)
    assert bool(found(f"On a {number(first)} {sign} {number(second)} = {number(result + error)}.")) == bool(error)


@given(st.integers(1, 10**6), st.integers(0, 4))
def test_a_rounded_root_is_never_false(square, places):
    assert found(f"√{square} = {square**0.5:.{places}f}".replace(".", ",")) == []


@given(
    st.lists(
        st.sampled_from(
            [
                *[
                    "0",
                    "1",
                    "12",
                    "3/4",
                    "1,5",
                    "=",
                    "=",
                    "=",
                    "+",
                    "-",
                    "x",
                    ":",
                    "/",
                    "(",
                    ")",
                    "^",
                    "²",
                    "√",
                    "%",
                    "h",
                    "min",
                    "km/h",
                    "reste",
                    "de",
                    "pommes",
                ],
                "\n",
            ]
        )
    )
)
def test_any_jumble_is_read(words):
    assert all("=" in each for each in found(" ".join(words)))
