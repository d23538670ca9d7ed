"""What pupils type: each ordinary way of writing a key is right, and another value written that way never is."""

from fractions import Fraction

from fuzz.fuzzing import assert_readable, fuzz
from fuzz.mutations import changed_text, some
from marking.test_judging import KEYS, PIECES, key_of, labelled_rows

from jeux.marking.judging import judge

ROWS = list(labelled_rows())
SMALL = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
TENS = {20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante", 80: "quatre vingt"}
FRAMES = ["{}", "{}", " {} ", "{}.", "{} !", "R : {}", "Réponse: {}", "C'est {}", "c’est {}.", "La réponse est {}."]
WORDS = ["mardi", "Léa", "Noé", "Marie-Ève", "vert clair", "cœur", "l'ogre", "B", "D", "triangle", "nord", "🍎"]
SMALLER = {"m": ("cm", 100), "kg": ("g", 1000), "L": ("mL", 1000), "km": ("m", 1000), "h": ("min", 60)}


def in_words(number):
    """Up to 999 999, with spaces. It owes nothing to the marker's own vocabulary."""
    for size, name in ((1000, "mille"), (100, "cent")):
        if number >= size:
            count, rest = divmod(number, size)
            return " ".join([in_words(count)] * (count > 1) + [name] + [in_words(rest)] * (rest > 0))
    if number <= 16:
        return SMALL.split()[number]
    tens = max((each for each in TENS if each <= number), default=10)
    joint = " et " if number - tens in (1, 11) and tens != 80 else " "
    return TENS.get(tens, "dix") + (joint + in_words(number - tens) if number > tens else "")


def in_digits(value, comma=","):
    whole, rest = divmod(int(value * 1000), 1000)
    return f"{whole}{comma}{rest:03}".rstrip("0").rstrip(comma)


def forms_of_whole(value):
    whole = int(value)
    grouped = [f"{whole:,}".replace(",", space) for space in " \u00a0\u202f"]
    return [str(whole), *grouped, f"{whole},0", in_words(whole), in_words(whole).replace(" ", "-")]


def forms_of_decimal(value):
    whole, decimals = divmod(int(value * 100), 100)
    spelt = f"{in_words(whole)} virgule {'zéro ' * (decimals < 10)}{in_words(decimals)}"
    return [in_digits(value), in_digits(value, "."), f"{whole},{decimals:02}", str(value), spelt]


def forms_of_fraction(value):
    top, bottom = value.as_integer_ratio()
    mixed = f"{top // bottom} {top % bottom}/{bottom}" if top > bottom > 1 else str(value)
    return [f"{top}/{bottom}", f"{top} / {bottom}", f"{2 * top}/{2 * bottom}", f"{top} sur {bottom}", mixed]


def a_number(chance):
    bottom, forms = chance.choice([(1, forms_of_whole)] * 2 + [(100, forms_of_decimal), (42, forms_of_fraction)])
    value = Fraction(chance.randrange(1, chance.choice([20, 120, 3000, 90_000])), bottom)
    other = value + Fraction(chance.choice([1, 10, 20, 60, 100, 1000]), bottom) if chance.random() < 0.8 else value * 10
    value, other = chance.sample([value, other], 2)
    unit, sign = chance.choice(["", "", "billes", "ans", "écus", "cm²", "%", "$", "°", *SMALLER]), ""
    typed = [[f"{form} {unit}" for form in forms(each)] + forms(each) for each in (value, other)]
    if unit in SMALLER and bottom < 42:
        typed = [
            [*ways, f"{each * SMALLER[unit][1]} {SMALLER[unit][0]}"]
            for ways, each in zip(typed, (value, other), strict=True)
        ]
    elif not unit and chance.random() < 0.3:
        sign = chance.choice(["-", "−", "moins "])
    key = key_of("number", "-" * bool(sign) + (in_digits(value) if bottom == 100 else str(value)), unit)
    return key, *([sign + form for form in ways] for ways in typed)


def forms_of_minutes(minutes, kind):
    hours, rest = divmod(minutes, 60)
    spelt = f"{in_words(hours)} heures {in_words(rest) if rest else ''}".replace("un heures", "une heure")
    both = [f"{hours}:{rest:02}", f"{hours}h{rest:02}", f"{hours} h {rest} min", f"{hours} heures {rest:02}", spelt]
    if kind == "duration":
        return [*both, f"{minutes} min", f"{minutes} minutes", f"{hours} heures et {rest} minutes"]
    part = "du matin" if hours < 12 else "de l'après-midi" if hours < 18 else "du soir"
    to_go = f"{hours + 1} h moins {60 - rest}" if rest > 30 and hours < 23 else both[0]
    return [*both, f"{hours:02}:{rest:02}", to_go, f"{hours % 12} h {rest:02} {part}" if hours % 12 else both[0]]


def a_time(chance):
    kind, minutes = chance.choice(["time", "duration"]), chance.randrange(1440)
    other = (minutes + chance.choice([1, -5, 15, 60, -60, 720])) % 1440
    key = key_of(kind, f"{minutes // 60}:{minutes % 60:02}")
    return key, forms_of_minutes(minutes, kind), forms_of_minutes(other, kind)


def a_word(chance):
    words = chance.sample(WORDS, 2)
    return key_of("text", words[0]), *([word, word.upper(), word.replace("é", "e"), f"« {word} »"] for word in words)


def several(chance):
    pool = chance.choice(
        [WORDS, [*map(str, range(-3, 30))], [*map(str, range(1, 2000, 37))], ["1,5", "2", "0,25", "7", "12,75"]]
    )
    kind, (spare, *items) = chance.choice(["list", "set"]), chance.sample(pool, chance.randint(3, 5))
    other = chance.choice([[*items, spare], items[1:], [spare, *items[1:]], *[items[::-1]] * (kind == "list")])
    same = chance.sample(items, len(items)) if kind == "set" else items

    def forms(each):
        spoken = " et ".join(filter(None, [", ".join(each[:-1]), each[-1]]))
        return [spoken, f"({' ; '.join(each)})", *(joint.join(each) for joint in (", ", ";", " ; ", " et ", " puis "))]

    return key_of(kind, "|".join(items)), forms(same), forms(other)


def a_key_and_two_answers(chance):
    key, *ways = chance.choice([a_number, a_number, a_time, a_word, several])(chance)
    return key, *(chance.choice(FRAMES).format(chance.choice(forms)) for forms in ways)


@fuzz(a_key_and_two_answers, examples=200, reaching="wrong")
def test_the_key_is_right_however_it_is_written_and_another_value_never_is(case):
    key, same, other = case
    assert judge(same, key).is_right, f"{judge(same, key).reason} {same} for {key}"
    assert not judge(other, key).is_right, f"{other} is right for {key}"
    return judge(other, key).verdict.value


def a_garbled_answer(chance):
    *key, typed, _, _ = chance.choice(ROWS)
    for _ in some(chance):
        typed = changed_text(typed, chance, [chance.choice(PIECES), chance.choice(ROWS)[3]])
    if chance.random() < 0.3:
        typed += chance.choice([" ", "", " = "]) + chance.choice(ROWS)[3]
    return typed, key_of(*key) if chance.random() < 0.7 else chance.choice(KEYS)


@fuzz(a_garbled_answer, examples=200, reaching="wrong")
def test_a_garbled_answer_gets_a_verdict_and_a_reason(case):
    judgement = judge(*case)
    assert_readable(judgement.reason)
    return judgement.verdict.value
