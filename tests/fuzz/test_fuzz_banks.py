"""The shipped riddles and creatures, changed a little, then loaded, proved, drawn, varied and marked."""

from functools import cache
from xml.etree import ElementTree

from figures.figure_samples import EXAMPLES
from fuzz.fuzzing import SECONDS, assert_clear, fuzz
from fuzz.mutations import Corpus, as_yaml, load

from jeux.actions.banks import prove_bank
from jeux.core.problems import FaultError, InputError
from jeux.core.schemas import schema_faults
from jeux.figures.figure import MAX_HEIGHT, MAX_WIDTH
from jeux.figures.kinds import read_figure
from jeux.marking.judging import judge
from jeux.printing.documents.card_game import CardGame
from jeux.printing.documents.card_game.creature_cards import creature_cards
from jeux.printing.documents.card_game.riddle_cards import riddle_cards
from jeux.printing.figure_svg import figure_svg
from jeux.printing.options import Paper, PrintOptions
from jeux.printing.previews import preview
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import load_bank
from jeux.riddles.named_numbers import NamedNumbers
from support import ROOT, creature, riddle, write


@cache
def corpus(section):
    """The short run changes too few riddles to be worth reading them all."""
    shipped = sorted(ROOT.glob("content/riddles/*/*"))[:: 1 if SECONDS else 8] if section == "riddles" else []
    files = [ROOT / "templates/starter.fr.yaml", ROOT / "content/creatures.yaml", *shipped]
    return Corpus(entry for file in sorted(files) for entry in load(file.read_bytes()).get(section, ()))


@cache
def figures():
    shipped = [each for each in corpus("riddles").samples if "figure" in each]
    examples = [{"let": {"a": "5", "b": "24"}, "figure": each} for each in EXAMPLES if each["kind"] != "picture"]
    return [*shipped, *examples * 3], Corpus(each["figure"] for each in [*shipped, *examples])


def a_bank(chance):
    riddles, creatures = corpus("riddles"), corpus("creatures")
    if chance.random() < 0.1:
        return as_yaml({"riddles": [riddle()], "creatures": [creatures.changed(chance)]}, chance)
    return as_yaml({"riddles": [riddles.changed(chance)], "creatures": [creature()]}, chance)


def a_figure(chance):
    riddles, drawings = figures()
    base = chance.choice(riddles)
    return drawings.changed(chance, base["figure"]), base.get("let", {})


def sound(content):
    loaded = load_bank([write("bank.yaml", content)])
    assert_clear(loaded.warnings)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return loaded


def use(bank, *, laid_out=False):
    options = PrintOptions(Paper.A4)
    for each in bank.riddles:
        assert judge(str(each.answer), each.answer).is_right
    cards = [riddle_cards(bank.cards(level), level, options) for level in bank.levels]
    for document in [*cards, *creature_cards(CardGame(bank), options)]:
        assert_clear(document.problems)
        if laid_out:
            preview(document).png(0)


@fuzz(a_bank, examples=15, reaching="proved")
def test_a_bank_is_refused_or_can_be_used(content):
    loaded = sound(content)
    use(loaded.bank, laid_out=SECONDS and len(content) % 30 == 0)
    checked = prove_bank(loaded)
    assert_clear(checked.problems)
    if checked.problems:
        return "disproved"
    drawn = in_batch(loaded, "A")
    assert_clear(drawn.problems)
    assert prove_bank(drawn).problems == drawn.problems
    use(drawn.bank)
    return "proved"


@fuzz(a_figure, examples=80, reaching="drawn")
def test_a_figure_is_refused_or_fits_on_its_card(case):
    data, let = case
    if faults := schema_faults(data, "figure"):
        raise FaultError(*faults)
    figure = read_figure(data, NamedNumbers(let))
    assert 0 < figure.width <= MAX_WIDTH + 0.01
    assert 0 < figure.height <= MAX_HEIGHT + 0.01
    assert ElementTree.fromstring(figure_svg(figure, accent="#000", tint="#fff", low_ink=True)).tag.endswith("svg")
    return "drawn"
