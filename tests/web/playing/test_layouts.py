"""A key press has one meaning, on the keyboards of France, Canada and Switzerland and on the number pad."""

import pytest
from playwright.sync_api import expect

from jeux.actions.classes.rounds import class_round
from jeux.actions.play import NewQuest, begin_game
from jeux.actions.quests import load_quest
from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Attack, Earn, Pass, Walk
from jeux.games.adventure.rules import Team
from jeux.games.adventure.walking import shortest_paths
from jeux.games.adventure.world import Power
from jeux.games.round import TimeUp
from jeux.marking.verdicts import Verdict


def key(sign, code, **held):
    return {"key": sign, "code": code, **held}


AZERTY_6 = key("-", "Digit6")
SWISS_PLUS = key("+", "Digit1", shiftKey=True)


@pytest.fixture
def strike(page):
    def run(pressed):
        page.locator(":focus, body").last.dispatch_event("keydown", pressed)
        page.locator("[aria-busy=true]").wait_for(state="detached")

    return run


def test_in_a_quest_a_key_is_for_the_die_or_for_the_timer(page, strike):
    game = begin_game(NewQuest(load_quest(1), [Team(Power.CARTER), Team(Power.WARDEN)], real_dice=True, seed=1))
    game.play([TimeUp(), Earn(0, Tokens()), Earn(1, Tokens())])
    adventure = game.state.adventure
    space, path = next(each for each in shortest_paths(adventure, 0).items() if each[0] in adventure.creatures)
    game.play([Walk(path), Pass(), Attack(space)])
    page.goto("/jouer/quetes/1")
    for pressed, face, time in [
        (AZERTY_6, 6, "07:00"),
        (key("6", "Digit6", shiftKey=True), 6, "07:00"),
        (key("6", "Numpad6"), 6, "07:00"),
        (key("ArrowRight", "Numpad6"), None, "07:00"),
        (SWISS_PLUS, None, "08:00"),
        (key("/", "Digit3", shiftKey=True), None, "08:00"),
        (key("#", "Digit3", modifierAltGraph=True), None, "08:00"),
        (key("-", "NumpadSubtract"), None, "07:00"),
        (key("-", "Slash"), None, "06:00"),
    ]:
        strike(pressed)
        chosen = page.locator(".face.chosen .die").evaluate_all("all => all.map(die => die.ariaLabel)")
        assert (chosen, page.get_by_role("timer").text_content()) == ([f"Dé : {face}"] if face else [], time), pressed
        if face:
            strike(key("Backspace", "Backspace"))


def test_where_no_digit_is_asked_the_6_of_azerty_is_its_minus(page, strike):
    page.goto("/jouer/minuteur")
    strike(AZERTY_6)
    expect(page.get_by_role("timer")).to_have_text("09:00")


def test_in_the_grid_a_key_marks_what_it_says(page, school, strike):
    page.goto("/corriger")
    expect(page.locator("td.current")).to_be_focused()
    idle = [
        key("End", "Numpad1"),
        key("Insert", "Numpad0"),
        key("=", "Digit0", shiftKey=True),
        key("!", "Digit1", shiftKey=True),
        key("@", "Digit0", modifierAltGraph=True),
        key(" ", "Space", shiftKey=True),
    ]
    right = [key("&", "Digit1"), key("1", "Digit1", shiftKey=True), key("1", "Numpad1"), SWISS_PLUS]
    wrong = [key("à", "Digit0"), key("0", "Numpad0"), AZERTY_6]
    for pressed in [*idle, *right, *wrong]:
        strike(pressed)
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")
    verdicts = [answer.verdict for answer in class_round(school[0]).sheets[0].answers.values()]
    assert verdicts == [Verdict.RIGHT] * len(right) + [Verdict.WRONG] * len(wrong)
