"""The adventure's tokens and figurines, read back from their PDFs."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from printing.printouts import printed

import pdfs
from jeux.actions.quests import load_quest, shipped_quests
from jeux.games.adventure.world import Effect, QuestCard, Who
from jeux.printing.documents.adventure.figurines import figurines
from jeux.printing.documents.adventure.square_tokens import square_tokens
from jeux.printing.options import Paper, Sides

ISLAND = Path(__file__).with_name("island.yaml")


def both_sides(worlds):
    """Returns the text of all the tokens' fronts, and that of their backs."""
    pages = pdfs.pages(printed(square_tokens, worlds))
    return " ".join(pages[::2]), " ".join(pages[1::2])


def spots(path, page, word, turn=0):
    """Yields the middle of each place where the word is written, in millimetres."""
    with pypdfium2.PdfDocument(path) as document:
        document[page].set_rotation(turn)
        letters = document[page].get_textpage()
        for start, count in iter(letters.search(word, match_case=True).get_next, None):
            boxes = [letters.get_charbox(index) for index in (start, start + count - 1)]
            x, y = (sum(box[axis] + box[axis + 2] for box in boxes) / 4 for axis in (0, 1))
            yield x / pdfs.MM, (document[page].get_height() - y) / pdfs.MM


@pytest.mark.parametrize(
    ("sides", "paper"), [(Sides.LONG_EDGE, Paper.A4), (Sides.SHORT_EDGE, Paper.LETTER), (Sides.FOLD, Paper.A4)]
)
def test_each_token_has_its_own_back_behind_it(sides, paper):
    path = printed(square_tokens, shipped_quests(), sides=sides, paper=paper, offset=(6, -5))
    width, height = paper.size
    through_the_paper = {
        Sides.LONG_EDGE: lambda x, y: (width - x + 6, y - 5),
        Sides.SHORT_EDGE: lambda x, y: (x - 6, height - y + 5),
        Sides.FOLD: lambda x, y: (width - x, y),
    }[sides]
    for front, back in (("Puits plein", "Puits vide"), ("Chapardin", "Brume"), ("Joyau", "Objet caché")):
        fronts = list(spots(path, 0, front))
        backs = list(spots(path, int(sides.duplex), back, turn=180 * (sides is Sides.SHORT_EDGE)))
        assert fronts
        for x, y in (through_the_paper(*spot) for spot in fronts):
            assert any(abs(x - across) < 0.5 and abs(y - down) < 1.5 for across, down in backs), front


def test_one_sided_tokens_have_their_other_state_beside_them_and_no_common_back():
    text = pdfs.text(printed(square_tokens, [load_quest(3)], sides=Sides.SINGLE))
    assert text.count("Puits plein") == text.count("Puits vide") == 3
    assert "fatigué" in text
    assert "Objet caché" not in text


def test_there_are_enough_tokens_for_each_shipped_quest():
    worlds = shipped_quests()
    fronts, backs = both_sides(worlds)
    for world in worlds:
        quest = world.quest
        assert backs.count("Brume") >= len(quest.fog_spaces)
        assert backs.count("Objet caché") >= len(quest.hidden_spaces)
        assert fronts.count("Puits plein") >= len(quest.wells)
        assert fronts.count("Rochers") >= sum(map(len, quest.rubble.values()))
        assert all(fronts.count(article.name) >= (article.stock or 0) for article in world.articles.values())
    assert fronts.count("Potion") == 1 + max(numbers.potions for numbers in worlds[2].by_heroes.values())
    assert all(fronts.count(name) == 1 for name in ("Clochette", "Marque-page", "Journée"))
    assert [box[2:] for box in pdfs.art_of_piece("tokens.pdf")].count((20, 20)) == 4 * 11


def test_a_teachers_gifts_hidden_items_and_slots_are_counted():
    world = load_quest(ISLAND)
    fronts, backs = both_sides([world])
    assert fronts.count("Bouclier") == world.articles["shield"].stock + 4
    assert fronts.count("Gourde") == backs.count("Gourde") + 1 == world.articles["flask"].stock + 2
    assert fronts.count("Créneau fermé") == (5 + 2) - 1


def test_a_fog_token_says_its_effect_unless_it_has_conditions():
    world = load_quest(1)
    sting = Effect(Who.FINDER, willpower=-3, coins=1)
    fog = (
        QuestCard("a", "Guêpes", effects=(sting,)),
        QuestCard("b", "Orage", effects=(sting._replace(least_willpower=9),)),
    )
    text = pdfs.text(printed(square_tokens, [replace(world, quest=replace(world.quest, fog_tokens=fog))]))
    assert "Guêpes −3 volonté, +1 sou Orage Voir la fiche de quête" in text


def test_a50_figurines_cover_the_set_up_and_an_event_that_comes_round_again():
    world = load_quest(ISLAND)
    wave = QuestCard("wave", "Vague", effects=(Effect(creature="crabe", space=5),) * 6)
    text = pdfs.text(printed(figurines, [replace(world, quest=replace(world.quest, events=(wave,)))]))
    faces = Counter(text.split())  # the upright ones
    assert faces["Pince-Mollet"] == 3 + 6 * world.quest.days
    assert faces["Villageois"] == 2
    assert all(faces[role.name] == 1 for role in world.roles.values())
    assert "Chapardin" not in faces


def test_the_moon_die_has_its_pairs_opposite_and_markers_fit_the_tracks():
    world = replace(load_quest(1), moon_die=((21, 26), (22, 25), (23, 24)))
    path = printed(figurines, [world])
    last = len(pdfs.pages(path)) - 1
    assert "1 donne 21, 2 donne 22, 3 donne 23, 4 donne 24, 5 donne 25, 6 donne 26" in pdfs.text(path)
    for pair in world.moon_die:
        (x, y), (other_x, other_y) = (max(spots(path, last, str(n)), key=lambda spot: spot[1]) for n in pair)
        assert sorted((round(abs(x - other_x), -1), round(abs(y - other_y), -1))) == [0, 40]
    assert [box[2:] for box in pdfs.art_of_piece(path)].count((9, 9)) >= 3 * 4
