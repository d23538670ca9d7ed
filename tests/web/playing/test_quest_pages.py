"""The adventure on the projector."""

import html
import io
import re
from dataclasses import replace
from random import Random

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
from support import jeux, write

HOSTILE = "<img src=x onerror=alert(1)>"
JSON = {"Accept": "application/json"}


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


def saved():
    return resume_quest(ClassFile(class_path()), 1)


def test_quest_1_is_played_to_its_end_by_clicks(page, click, overflowing, monkeypatch):
    """Bérénice goes for the nearest creature, wherever the quest puts it. A hero with nothing to fight sleeps."""
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    page.goto("/jouer")
    page.get_by_role("link", name="Nouvelle quête").click()
    page.get_by_role("checkbox", name="Naïla").uncheck()
    page.get_by_role("checkbox", name="Octave").uncheck()
    page.get_by_label("Nombre d’élèves pour Timéo").fill("3")
    page.get_by_role("button", name="Commencer").dblclick()
    page.wait_for_url("**/quetes/1*")
    expect(page.locator(".reading")).to_contain_text(load_quest(1).quest.story[1].title)
    assert overflowing() == []
    adventure, seen = saved().state.adventure, set()
    space = next(space for space in shortest_paths(adventure, 0) if space in adventure.creatures)
    click("Passer aux énigmes")
    expect(page.get_by_role("timer")).to_have_text("06:00")
    click("Compter les jetons")
    page.get_by_label("Timéo : Intelligence").fill("9")
    click("Commencer la journée", f"Case {space},")
    expect(page.get_by_role("timer")).to_have_text("07:00")
    expect(page.get_by_role("img", name=f"Bérénice, case {space}")).to_be_visible()
    wanted = "^(Suite|Voir le plateau|Passer aux|Compter|Commencer|Combattre|avec |Aller dormir)"
    while not page.get_by_role("link", name="Télécharger le journal").count():
        if (kind := page.locator(".veil > *").evaluate_all("all => all[0]?.className")) not in seen:
            seen.add(kind)
            assert overflowing() == []
        page.get_by_role("button", name=re.compile(wanted)).or_(page.locator(".menu [data-first]")).first.click()
        page.locator("[aria-busy=true]").wait_for(state="detached")
    (game,) = past_quests(ClassFile(class_path()))
    assert game.state.over
    assert {Earn(1, Tokens(9, 0, 0)), Attack(space)} <= set(game.state.moves)
    assert "arena" in seen
    expect(page.get_by_role("heading", name="gagnée" if game.state.adventure.won else "perdue")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Télécharger le journal").click()
    assert jeux("adventure", "replay", download.value.path()).status == 0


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


@pytest.mark.usefixtures("scenery")
def test_a_day_and_its_sunrise_by_keyboard_with_the_timer_running(page, click, press):
    by_day(real_dice=True, events=["V1", "V2"])
    page.goto("/jouer/quetes/1")
    assert page.locator(".map use").first.bounding_box()["width"] > 500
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


def test_the_class_is_shared_among_the_heroes_by_level(page, click):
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
    click("Commencer")
    page.wait_for_url("**/quetes/*")
    (game,) = past_quests(file)
    assert [player.name for player in game.state.setup.players] == [each.name for each in (first, *others, strong)]
    assert [player[1:] for player in game.state.setup.players] == [(0, (2, 2))] * 3 + [(1, (2, 3))] * 2


def test_a_path_step_by_step_an_ally_and_undo(page, click, press):
    by_day(setup=[{"put": "mirabelle", "at": 0}, {"put": "gadoue", "at": [18, 20]}])
    page.goto("/jouer/quetes/1")
    click("Guider", "Case 9,", "Pas à pas", "Case 1,", "Case 4,", "Retour", "Case 2,")
    assert page.locator(".spot").count() == len(saved().state.adventure.adjacent(2))
    press("Enter")
    assert saved().state.moves[-1] == Walk((1, 2))
    expect(page.get_by_role("img", name="Bérénice, case 2")).to_be_visible()
    expect(page.get_by_role("img", name="Mirabelle, case 9")).to_be_visible()
    press("z")
    expect(page.get_by_role("img", name="Bérénice, case 0")).to_be_visible()
    assert len(saved().journal.steps) == 2


def test_a_double_click_and_a_stale_tab_play_once(page):
    by_day()
    other = page.context.new_page()
    other.route("**/revisions*", lambda route: route.abort())
    for tab in (other, page):
        tab.goto("/jouer/quetes/1")
    page.get_by_role("button", name="Attendre").dblclick(delay=200)
    expect(page.get_by_role("heading", name="À Bérénice de jouer")).to_be_visible()
    page.reload()
    other.get_by_role("button", name="Case 1,").click()
    expect(other.get_by_role("alert")).to_contain_text("autre fenêtre")
    expect(other.get_by_role("heading", name="À Bérénice de jouer")).to_be_visible()
    assert saved().journal.steps[1:] == ((Pass(),),)


@pytest.mark.usefixtures("hurried")
def test_a_quest_goes_to_the_terminal_and_back_and_night_falls(page, click, monkeypatch):
    by_day()
    page.goto("/jouer")
    page.get_by_role("link", name="Continuer").click()
    page.wait_for_url("**/quetes/1*")
    click("Attendre")
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert jeux("adventure", "play", "--resume", "--json").status == 0
    expect(page.get_by_role("img", name="Bérénice, case 1")).to_be_visible()
    click("Tombée de la nuit")
    expect(page.get_by_role("img", name="Gadoue, sur un créneau")).to_be_visible()
    expect(page.get_by_role("list", name="Ce qui vient de se passer")).to_contain_text("de la case 20 à la case 17")
    assert saved().state.adventure.day == 2


def test_named_pupils_take_cards_and_all_names_stay_text(page, click, press):
    own_quest(title=HOSTILE, story={1: {"title": HOSTILE, "text": HOSTILE}})
    page.goto("/jouer/nouvelle-quete")
    page.get_by_label(HOSTILE).check()
    page.get_by_label("Cartes corrigées").check()
    page.get_by_label("Élèves pour Naïla", exact=True).fill(HOSTILE)
    page.get_by_label("Élèves pour Octave", exact=True).fill("Léa")
    click("Commencer")
    expect(page.get_by_role("alert")).to_contain_text("Bérénice en a 0")
    for hero in ("Bérénice", "Timéo"):
        page.get_by_role("checkbox", name=hero).uncheck()
    click("Commencer")
    page.wait_for_url("**/quetes/1*")
    expect(page.locator(".reading").get_by_text(HOSTILE)).to_have_count(2)
    click("Passer aux énigmes")
    expect(page.get_by_role("heading", name=HOSTILE, level=2)).to_be_visible()
    press("Enter", "Enter")
    click("Passer à la correction")
    for _ in range(8):
        press("+", "Enter")
    expect(page.get_by_role("heading", name="À Naïla de jouer")).to_be_visible()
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
    for _ in range(50):
        buttons = re.findall(r'<button[^>]* name="(\w+)" value="([^"]*)"(?![^>]*disabled)', board)
        name, value = chance.choice([each for each in buttons if "nightfall" not in each[1] and each[1] != "undo"])
        sent = {"revision": re.search(r'data-revision="(\d+)"', board)[1], name: html.unescape(value)}
        answer = client.post("/jouer/quetes/1/coups", data=sent, headers=JSON)
        assert answer.status_code == 200, (sent, answer.json)
        board = answer.json["board"]
    assert len(saved().journal.steps) > 10
