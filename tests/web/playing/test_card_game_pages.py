"""Games with the printed cards, which go from the terminal to the page and back."""

import io

import pytest
from playwright.sync_api import expect

from jeux.actions.play import past_games, resume_game
from jeux.classroom.class_file import ClassFile, class_path
from jeux.core.skills import Skill
from jeux.games.tokens.combat import Place, Roll, Stop, TurnUp
from jeux.marking.verdicts import Verdict
from support import creature, jeux, riddle, write_bank

PLAYERS = ("--player", "Léa:1", "--player", "Tom:1")


@pytest.fixture
def terminal(monkeypatch):
    """Types these lines at the real prompts, and leaves. Returns what was said. The terminal's clock stands still."""
    monkeypatch.setattr("jeux.cli.play.timer.monotonic", lambda: 0)

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        played = jeux("play", *arguments, "--json")
        assert played.status == 0, played.out
        return played.err

    return run


@pytest.fixture
def bank(_app):
    """The pages do not know it, so its creatures have no picture there."""
    _app.config["BANKS"] = (write_bank(riddle(999), name="served.yaml"),)
    riddles = [
        riddle(100 * level + n, str(n), level=level, reward={"agility" if n % 2 else "strength": 1})
        for level in (1, 2)
        for n in range(1, 23)
    ]
    creatures = [creature(1, needs={"strength": 2, "agility": 1}), creature(2, name="Hydre", needs={"agility": 4})]
    return "--bank", write_bank(*riddles, creatures=creatures)


def saved():
    return resume_game(ClassFile(class_path()), 1)


def enter(page, press, text):
    page.keyboard.insert_text(text)
    press("Enter")


def test_every_phase_goes_to_the_page_and_back(visitor, page, press, terminal, bank):
    terminal(*PLAYERS, *bank, typed=["101 103 105 107 109"])
    visitor.open("/jouer")
    page.goto(visitor.link("Continuer"))
    page.get_by_role("textbox").fill("101")
    press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("101")
    expect(page.get_by_role("textbox")).to_have_value("101")
    page.get_by_role("textbox").fill("111 113 115 117 119")
    press("Enter")
    with page.expect_response("**/temps*"):
        press("-")
    assert saved().seconds_left == 9 * 60
    terminal("--resume", typed=["", "-", "-"])
    assert saved().seconds_left == 7 * 60

    press("+")  # on a page that has not seen the terminal's time
    expect(page.get_by_role("timer")).to_have_text("07:00")
    page.get_by_label("Numéro de la carte bonus pour Tom").fill("202")
    press("Enter")
    page.get_by_role("button", name="Passer à la correction").click()
    expect(page.get_by_role("textbox", name="Léa, ta réponse")).to_be_focused()
    longest = "7".rjust(200, "0")
    for typed in ("un", f"{longest}2", "3 ou 4"):
        enter(page, press, typed)
    expect(page.get_by_text("Un adulte décide")).to_be_visible()
    press("+")
    marks = [(mark.verdict, mark.typed) for mark in saved().state.round.marks]
    assert marks == [(Verdict.RIGHT, "un"), (Verdict.WRONG, longest), (Verdict.RIGHT, "3 ou 4")]

    terminal("--resume", typed=["+" * 7, "+" * 12, "1", "2"])
    expect(page.get_by_role("heading", name="Tom pose 2 jetons")).to_be_visible()
    press("f")
    assert "Pose 1 jeton" in terminal("--resume", typed=["a"]).replace("\xa0", " ")
    expect(page.get_by_role("heading", name="Léa lance le dé")).to_be_visible()
    press("6", "f")
    page.get_by_role("textbox").fill("2")
    press("Enter", "a", "s")
    strength, agility = Place(Skill.STRENGTH), Place(Skill.AGILITY)
    played = [Roll(2), strength, agility, Roll(6), strength, TurnUp(2), agility, Stop()]
    assert saved().journal.moves[-8:] == played
    terminal("--resume", typed=["3"])
    expect(page.get_by_role("heading", name="Léa et Tom gagnent")).to_be_visible()


def test_time_that_runs_out_starts_the_marking_and_can_be_undone(page, terminal, bank):
    terminal(*PLAYERS, *bank, typed=["", ""])
    page.clock.install()
    page.goto("/jouer/parties/1")
    page.get_by_role("button", name="Démarrer").click()
    page.clock.fast_forward("10:01")
    expect(page.get_by_role("button", name="Vérifier")).to_be_visible()
    page.get_by_role("button", name="Annuler").click()
    expect(page.get_by_role("timer")).to_have_text("01:00")


def test_a_team_plays_two_rounds_from_the_form(visitor, page, terminal):
    riddles, creatures = (riddle(number, level=1) for number in range(101, 125)), map(creature, range(1, 9))
    visitor.client.application.config["BANKS"] = (write_bank(*riddles, creatures=creatures),)
    visitor.open("/jouer/nouvelle-partie")
    visitor.fill({"Joueur 1": "Léa"})
    visitor.press("Commencer")
    assert "1 joueur" in visitor.text("[role=alert]")
    visitor.fill({"Façon de jouer": "35", "Manches": "2"})
    for begin in [visitor.button("Commencer")] * 2:
        visitor.submit(begin)
    visitor.press("Prendre les cartes")
    (first,) = visitor.all("[data-timer]")
    visitor.client.post(first.get("data-keep"), data={"seconds": 540, "revision": saved().revision})
    assert saved().seconds_left == 540
    visitor.press("Passer à la correction", *["Juste"] * 10)
    assert visitor.text(".board h2") == "Léa"
    visitor.press("Prendre les cartes")
    (second,) = visitor.all("[data-timer]")
    assert (second.get("data-left"), second.get("data-timer") == first.get("data-timer")) == ("600", False)
    terminal("--resume", typed=["", "f", "+" * 10])
    visitor.reload()
    assert "Il faut dépasser 35" in visitor.text(".team")
    for _ in range(25):
        if not visitor.all(".ended"):
            visitor.submit(*visitor.all("[data-first]"))
    (game,) = past_games(ClassFile(class_path()))
    assert game.state.over
    page.goto(visitor.address)
    expect(page.locator(".total")).to_have_text(str(game.state.combat.score))
