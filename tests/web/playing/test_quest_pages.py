"""The adventure on the projector."""

import html
import io
import re
from dataclasses import replace
from random import Random

import lxml.html
import pytest
import yaml
from playwright.sync_api import expect

from classes import NAMES, a_class
from jeux.actions.classes.pupils import change_pupil, class_pupils
from jeux.actions.play import NewQuest, begin_game, past_quests, resume_quest
from jeux.actions.quests import load_quest, own_quests_folder
from jeux.classroom.class_file import ClassFile, class_path
from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Attack, Earn, Pass, Roll, Walk
from jeux.games.adventure.rules import Team
from jeux.games.adventure.walking import shortest_paths
from jeux.games.adventure.world import Power
from jeux.games.round import TimeUp
from support import jeux, riddle, write, write_bank
from visitor import JSON, words

HOSTILE = "<img src=x onerror=alert(1)>"
REDRAW = """(html) => {
    document.querySelector("[data-board]").outerHTML = html;
    document.querySelector("[data-board]").dispatchEvent(new Event("board-drawn", { bubbles: true }));
}"""


def own_quest(name="ronde.yaml", **quest):
    """It has its own numbers, so that no tuning changes it."""
    mud = {"name": "Gadoue", "picture": "🐸", "strength": 4, "willpower": 6, "dice": 2, "reward": 2}
    usual = {"number": 9, "title": "La Ronde", "days": 2, "steps": 7, "objectives": [{"drive_off": 2}]}
    quest = {**usual, "setup": [{"put": "gadoue", "at": [2, 20]}], "story": {1: {"title": "Alerte"}}, **quest}
    written = yaml.safe_dump({"creatures": {"gadoue": mud}, "quest": quest}, allow_unicode=True)
    return write(own_quests_folder() / name, written)


def by_day(real_dice=False, **quest):
    """Timéo is to play."""
    teams = [Team(Power.CARTER), Team(Power.WARDEN)]
    game = begin_game(NewQuest(load_quest(own_quest(**quest)), teams, real_dice=real_dice, seed=1))
    game.play([TimeUp(), Earn(0, Tokens()), Earn(1, Tokens())])
    return game


@pytest.fixture
def enough_cards(_app):
    riddles = (riddle(100 * level + rank, level=level) for level in (1, 2, 3) for rank in range(1, 49))
    _app.config["BANKS"] = (write_bank(*riddles),)


def saved():
    return resume_quest(ClassFile(class_path()), 1)


def pieces(visitor):
    return "".join(each.get("aria-label") + ";" for each in visitor.all(".piece"))


def test_quest_1_is_played_to_its_end_and_each_kind_of_scene_fits(visitor, page, overflowing, monkeypatch):
    """Bérénice goes for the nearest creature, wherever the quest puts it. A hero with nothing to fight sleeps."""
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    visitor.open("/jouer")
    visitor.follow("Nouvelle quête")
    visitor.fill({"Naïla": False, "Octave": False, "Nombre d’élèves pour Timéo": 3})
    for begin in [visitor.button("Commencer")] * 2:
        visitor.submit(begin)
    page.goto("/jouer/quetes/1")
    expect(page.locator(".reading")).to_contain_text(load_quest(1).quest.story[1].title)
    assert overflowing() == []
    adventure, seen = saved().state.adventure, set()
    space = next(space for space in shortest_paths(adventure, 0) if space in adventure.creatures)
    visitor.press("Passer aux énigmes")
    assert visitor.all("[data-timer][data-left='360']")
    visitor.press("Compter les jetons")
    visitor.fill({"Timéo : Intelligence": 9})
    visitor.press("Commencer la journée", f"Case {space},")
    assert visitor.all("[data-timer][data-left='420']")
    assert visitor.all(f"[role=img][aria-label='Bérénice, case {space}']")
    wanted = re.compile(r"\d?(Suite|Voir le plateau|Passer aux|Compter|Commencer|Combattre|avec |Aller dormir)")
    while not visitor.page.xpath("//a[@download]"):
        (board,) = visitor.page.find_class("board")
        if (kind := board.xpath("string(.//*[@class='veil']/*/@class)")) not in seen:
            seen.add(kind)
            page.evaluate(REDRAW, lxml.html.tostring(board, encoding="unicode"))
            assert overflowing() == []
        buttons = board.xpath(".//button[not(@type)]")
        visitor.submit(next(each for each in buttons if wanted.match(words(each)) or "data-first" in each.attrib))
    (game,) = past_quests(ClassFile(class_path()))
    assert game.state.over
    assert {Earn(1, Tokens(9, 0, 0)), Attack(space)} <= set(game.state.moves)
    assert "arena" in seen
    assert ("gagnée" if game.state.adventure.won else "perdue") in visitor.text(".question h2")
    assert jeux("adventure", "replay", visitor.download("Télécharger le journal")).status == 0


def test_real_dice_by_click_and_by_key_and_the_sum_explained(page, click, press):
    game = by_day(real_dice=True)
    game.play([Walk((2,)), Pass()])
    page.goto("/jouer/quetes/1")
    click("Case 2,")
    page.get_by_role("group", name="Dé 1").get_by_role("button", name="Dé : 1").click()
    click("Effacer")
    dice = page.get_by_role("group", name=re.compile("^Dé")).count()
    press(*"5" * dice)
    expect(page.get_by_role("heading", name="Gadoue lance 2")).to_be_visible()
    for die in ("Dé 1", "Dé 2"):
        page.get_by_role("group", name=die).get_by_role("button", name="Dé : 3").click()
    expect(page.locator(".scales")).to_have_text(re.compile(r"6\s+<\s+10"))
    expect(page.locator(".sums")).to_contain_text("3 + 3")
    assert page.locator(".camp .thrown > :not(.idle)").count() == 1 + 2
    assert saved().state.moves[-3:] == (Attack(2), Roll((5,) * dice), Roll((3, 3)))
    expect(page.get_by_role("listitem", name="Timéo").get_by_title("Volonté", exact=True)).to_have_text("3")
    press("z", "z", "h")  # the program rolls when a real die is missing
    expect(page.get_by_role("heading", name="Gadoue lance 2")).to_be_visible()
    assert [type(move) for move in saved().state.moves[-2:]] == [Attack, Roll]


def test_a_day_and_its_sunrise_by_keyboard_with_the_timer_running(page, click, press):
    by_day(real_dice=True, events=["V1", "V2"])
    page.goto("/jouer/quetes/1")
    click("Démarrer")
    press("1", "Enter")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    press("ArrowDown", "ArrowRight", "Enter")
    assert saved().state.moves[-2:] == (Pass(), Walk((3, 7)))
    press("2", "2", "Enter")
    expect(page.get_by_role("heading", name="Pioche un événement")).to_be_visible()
    press("2", "Enter")
    expect(page.locator(".listing")).to_contain_text(re.compile("L’aube.*de la case 20 à la case 17", re.DOTALL))
    press("Enter", "l")
    expect(page.locator(".listing")).to_contain_text("Journée 2")


@pytest.mark.usefixtures("enough_cards", "scenery")
def test_the_class_is_shared_among_the_heroes_by_level_and_sees_its_land(page, click):
    file = a_class([HOSTILE + "'", *NAMES[:5]], level=2)
    first, absent, strong, *others = class_pupils(file)
    change_pupil(file, absent, replace(absent, absent=True))
    change_pupil(file, strong, replace(strong, level=3))
    page.goto("/jouer/nouvelle-quete")
    for hero in ("Octave", "Timéo"):
        page.get_by_role("checkbox", name=hero).uncheck()
    click("Répartir la classe (5")
    expect(page.get_by_label("Nombre d’élèves pour Naïla")).to_have_value("3")
    page.get_by_label("Cartes corrigées").check()
    page.get_by_role("button", name="Commencer").click()
    page.wait_for_url("**/quetes/*")
    assert page.locator(".map use").first.bounding_box()["width"] > 500
    (game,) = past_quests(file)
    assert [player.name for player in game.state.setup.players] == [each.name for each in (first, *others, strong)]
    assert [player[1:] for player in game.state.setup.players] == [(0, (2, 2))] * 3 + [(1, (2, 3))] * 2


def test_a_path_step_by_step_an_ally_and_undo(visitor):
    by_day(setup=[{"put": "mirabelle", "at": 0}, {"put": "gadoue", "at": [18, 20]}])
    visitor.open("/jouer/quetes/1")
    visitor.press("Guider", "Case 9,", "Pas à pas", "Case 1,", "Case 4,", "Retour", "Case 2,")
    assert len(visitor.all(".spot")) == len(saved().state.adventure.adjacent(2))
    visitor.submit(*visitor.all("[data-first]"))
    assert saved().state.moves[-1] == Walk((1, 2))
    assert [each in pieces(visitor) for each in ("Bérénice, case 2;", "Mirabelle, case 9;")] == [True, True]
    visitor.press("Annuler")
    assert "Bérénice, case 0;" in pieces(visitor)
    assert len(saved().journal.steps) == 2


@pytest.mark.usefixtures("hurried")
def test_a_double_click_plays_once_and_the_page_follows_the_terminal(page, monkeypatch):
    by_day()
    page.goto("/jouer/quetes/1")
    page.get_by_role("button", name="Attendre").dblclick(delay=200)
    expect(page.get_by_role("heading", name="À Bérénice de jouer")).to_be_visible()
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert jeux("adventure", "play", "--resume", "--json").status == 0
    expect(page.get_by_role("img", name="Bérénice, case 1")).to_be_visible()
    assert saved().journal.steps[1:] == ((Pass(),), (Walk((1,)),))


def test_a_stale_page_plays_nothing_and_night_falls(visitor):
    game = by_day()
    visitor.open("/jouer")
    visitor.follow("Continuer")
    game.play([Pass()])
    visitor.press("Case 1,")
    assert "autre fenêtre" in visitor.text("[role=alert]")
    assert "À Bérénice de jouer" in visitor.text(".question h2")
    assert saved().journal.steps[1:] == ((Pass(),),)
    visitor.press("Tombée de la nuit")
    assert visitor.all("[alt='Gadoue, sur un créneau']")
    assert "de la case 20 à la case 17" in visitor.text("[aria-label='Ce qui vient de se passer']")
    assert saved().state.adventure.day == 2


@pytest.mark.usefixtures("enough_cards")
def test_named_pupils_take_cards_and_all_names_stay_text(visitor):
    own_quest(title=HOSTILE, story={1: {"title": HOSTILE, "text": HOSTILE}})
    visitor.open("/jouer/nouvelle-quete")
    visitor.fill({HOSTILE: True, "Cartes corrigées": True, "Élèves pour Naïla": HOSTILE, "Élèves pour Octave": "Léa"})
    visitor.press("Commencer")
    assert "Bérénice en a 0" in visitor.text("[role=alert]")
    visitor.fill({"Bérénice": False, "Timéo": False})
    visitor.press("Commencer")
    assert visitor.text(".reading").count(HOSTILE) == 2
    visitor.press("Passer aux énigmes")
    assert visitor.texts(".board h2") == [HOSTILE]
    visitor.press("Prendre les cartes", "Prendre les cartes", "Passer à la correction", *["Juste"] * 8)
    assert "À Naïla de jouer" in visitor.text(".question h2")
    earned = [move.tokens for move in saved().state.moves if isinstance(move, Earn)]
    assert earned == list(map(saved().state.rounds[0].tokens, (0, 1)))
    assert all(tokens.total >= 4 for tokens in earned)


def test_a_broken_quest_file_shows_its_line_and_hides_no_other(client):
    own_quest()
    own_quest("abime.yaml", setup=[{"put": "dragon", "at": 2}])
    for address in ("/jouer/nouvelle-quete", "/imprimer/aventure"):
        shown = client.get(address).text
        assert re.search(r"abime\.yaml, ligne \d+.*dragon", shown)
        assert re.findall('name="quest" value="(.*?)"', shown) == ["1", "2", "3", "ronde.yaml"]


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"play": '{"move": "walk", "path": [21]}'}, 422),
        ({"play": '{"move": "roll", "faces": [6, 6]}'}, 422),
        ({"move": "earn"}, 422),
        ({"move": "chance"}, 400),
        ({"play": "[1]"}, 400),
        ({"view": "3"}, 400),
        ({"view": '[null, null, [99], "", [], [], false, ""]'}, 400),
        ({"view": '[null, null, null, "", [99], [], false, ""]'}, 400),
    ],
)
def test_what_no_button_sends_changes_nothing(client, sent, status):
    revision = by_day().revision
    assert client.post("/jouer/quetes/1/coups", data={"revision": revision, **sent}, headers=JSON).status_code == status
    assert saved().revision == revision


@pytest.mark.parametrize("real_dice", [False, True])
def test_any_button_of_quest_3_is_accepted(client, real_dice):
    begin_game(NewQuest(load_quest(3), list(map(Team, Power)), real_dice=real_dice, seed=2))
    chance, board = Random(real_dice), client.get("/jouer/quetes/1/plateau").json["board"]
    for _ in range(40):
        buttons = re.findall(r'<button[^>]* name="(\w+)" value="([^"]*)"(?![^>]*disabled)', board)
        name, value = chance.choice([each for each in buttons if "nightfall" not in each[1] and each[1] != "undo"])
        sent = {"revision": re.search(r'data-revision="(\d+)"', board)[1], name: html.unescape(value)}
        answer = client.post("/jouer/quetes/1/coups", data=sent, headers=JSON)
        assert answer.status_code == 200, (sent, answer.json)
        board = answer.json["board"]
    assert len(saved().journal.steps) > 10
