"""The forms that start a game. The same set-up gets the same outcome there and in the terminal."""

import html
import io
import re
from dataclasses import replace
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from classes import a_class
from jeux.actions.classes.pupils import everyone
from jeux.actions.play.games import games_and_quests, list_games, past_games, past_quests
from support import creature, jeux, riddle, write_bank

NAMES = ["Léa Petit", "Léa Roy", "Tom Diallo", "Zoé Roy"]
ODD = '<b>"Papa" & {{7*7}}'


class Asked(NamedTuple):
    """One set-up, as the terminal and the page each take it."""

    command: list[str]
    address: str
    form: dict[str, object]


def token_game(players, target="", rounds=1, batch=""):
    """`players` has each name's level."""
    command = ["play", *(f"--player={name}:{level}" for name, level in players.items()), f"--batch={batch}"]
    form = {"target": target, "rounds": rounds, "minutes": 10, "batch": batch}
    for row, (name, level) in enumerate(players.items(), 1):
        form |= {f"name-{row}": name, f"level-{row}": level, f"age-{row}": row}
    team = [f"--coop={target}", f"--rounds={rounds}"] if target else []
    return Asked([*command, *team], "/jouer/nouvelle-partie", form)


def quest(level="1", batch="", **teams):
    """`teams` has each hero's pupils. Quest 1 has three mornings."""
    players = [f"--player={name}:{hero}:{level}" for hero, names in teams.items() for name in names]
    form = {"quest": "1", "riddles": "cards", "copies": 1, "minutes": 6, "batch": batch}
    for hero, names in teams.items():
        form |= {f"hero-{hero}": "on", f"names-{hero}": "\n".join(names), f"level-{hero}": level}
    return Asked(["adventure", "play", *players, f"--batch={batch}"], "/jouer/nouvelle-quete", form)


def pupils(count, initial="A"):
    return [f"{initial}{number}" for number in range(count)]


def bank_of(*levels):
    """Each of these levels has 24 cards, as in the shipped bank."""
    riddles = (riddle(100 * level + n, str(n), level=level) for level in levels for n in range(1, 49))
    return write_bank(*riddles, creatures=[creature()])


def alerts(response):
    found = re.findall(r'role="alert".*?</(?:ul|div)>', response.text, re.DOTALL)
    return html.unescape(re.sub("<[^>]*>", "", "".join(found)))


def setups():
    """What was stored, but for the seed, which each game draws."""
    games, quests = games_and_quests()
    return [replace(game.state.setup, seed=0) for game in (*games, *quests)]


@pytest.fixture
def terminal(monkeypatch):
    def run(asked, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return jeux(*asked.command, "--bank", "bank.yaml", "--lang", "fr", "--json")

    return run


@pytest.fixture
def send(client):
    """Sends a form, and waits for the job that it starts, if any."""
    client.application.config["BANKS"] = ("bank.yaml",)

    def run(asked, **answers):
        response = client.post(asked.address, data=asked.form | answers)
        client.application.extensions["jobs"].do(lambda: None)
        return response

    return run


@pytest.mark.parametrize(
    ("asked", "levels", "words"),
    [
        (token_game({"Léa": 1}), [1], "1 joueur"),
        (token_game(dict.fromkeys(pupils(5), 1), target=35), [1], "5 joueurs"),
        (token_game({"Léa": 1, "LE\N{COMBINING ACUTE ACCENT}A": 1}), [1], "Deux joueurs"),
        (token_game({"Léa": 1, "T" * 61: 1}), [1], "60 caractères"),
        (token_game({"Léa": 1, "Tom": 1}, batch="é"), [1], "série"),
        (token_game({"Léa": 1, "Tom": 1}), [], "aucune énigme"),
        (quest(archer=["Léa"]), [1], "A6"),
        (quest(archer=["Léa"], carter=["léa"]), [1], "Deux joueurs"),
        (quest(archer=["Léa"], carter=["T" * 61]), [1], "60 caractères"),
        (quest(archer=["Léa"], carter=pupils(100)), [1], "Timéo en a 100"),
        (quest(archer=["Léa"], carter=["Tom"], batch="é"), [1], "série"),
        (quest(archer=["Léa"], carter=["Tom"]), [], "aucune énigme"),
    ],
)
def test_a_fault_is_refused_in_the_same_words(terminal, send, asked, levels, words):
    bank_of(*levels)
    run, response = terminal(asked), send(asked)
    (problem,) = run.json["problems"]
    assert (run.status, response.status_code, setups()) == (1, 422, [])
    assert words in problem["message"].replace("\xa0", " ")
    assert problem["message"] in alerts(response)


EIGHT_PUPILS = quest(archer=pupils(4), carter=pupils(4, "B"))
SIX_PLAYERS = token_game(dict.fromkeys(pupils(6), 1))


@pytest.mark.parametrize(
    ("asked", "levels", "needed", "remedies"),
    [
        (EIGHT_PUPILS, [1, 2], 48, ["nearest", "copies"]),
        (EIGHT_PUPILS, [1], 48, ["reshuffle", "copies"]),
        (quest(archer=pupils(13), carter=["Léa"]), [1, 2], 84, ["nearest", "copies"]),
        (quest(archer=pupils(13), carter=["Léa"]), [1], 84, ["copies"]),
        (quest(archer=["Léa"], carter=["Tom"]), [2], 12, ["nearest"]),
        (SIX_PLAYERS, [1, 2], 30, ["mix", "copies"]),
        (token_game({"Léa": 1, "Tom": 1}, target=55, rounds=3), [1], 30, ["copies"]),
        (token_game({"Léa": 1, "Tom": 1}), [2], 10, ["mix"]),
    ],
)
def test_a_pile_that_is_too_small_gets_the_same_question_and_each_answer_the_same_game(
    terminal, send, asked, levels, needed, remedies
):
    bank_of(*levels)
    run, response = terminal(asked, ["n"] * len(remedies)), send(asked)
    cause = run.err.splitlines()[0]
    assert re.findall("[0-9]+", cause) == ["1", "24" if 1 in levels else "0", str(needed)]
    assert cause in alerts(response)
    assert re.findall('name="remedy" value="(.*?)"', response.text) == remedies
    assert (run.status, response.status_code, setups()) == (1, 422, [])
    for refused, remedy in enumerate(remedies):
        assert (terminal(asked, [*"n" * refused, "o"]).status, send(asked, remedy=remedy).status_code) == (0, 303)
    stored = setups()
    assert len(stored) == 2 * len(remedies)
    assert stored[::2] == stored[1::2]
    assert (len(stored[-1].cards) > 24 * len(levels)) == (remedies[-1] == "copies")


@pytest.mark.parametrize(
    "asked", [token_game({"zoe": "1+2", "Tom": 2}, batch="nov-1"), quest("1+2", archer=["zoe"], carter=["Tom"])]
)
def test_a_sound_set_up_begins_the_same_game(terminal, send, asked):
    bank_of(1, 2)
    a_class(NAMES, name=None)
    assert (terminal(asked).status, send(asked).status_code) == (0, 303)
    first, second = setups()
    assert first == second
    assert "Zoé Roy" in str(first)


def test_a_quest_asks_who_a_name_is_before_it_asks_about_the_piles(send):
    bank_of(1)
    file, asked = a_class(NAMES), quest(archer=["Léa", "Tom", "Zoé R."], carter=["Papa", "Maman"])
    assert re.findall('select name="(who-.*?)"', send(asked).text) == ["who-Léa", "who-Papa", "who-Maman"]
    answers = {"who-Léa": "Léa Petit", "who-Papa": "-", "who-Maman": "-"}
    assert 'name="who-Léa" value="Léa Petit"' in send(asked, **answers).text
    assert list_games(file) == {}
    send(asked, **answers, remedy="copies")
    names = [player.name for player in past_quests(file)[0].state.setup.players]
    assert (names, len(everyone(file))) == (["Léa Petit", "Tom Diallo", "Zoé Roy", "Papa", "Maman"], len(NAMES))


@pytest.mark.parametrize(
    ("changes", "said"), [({"quest": "../ronde.yaml"}, "ne peut plus être lue"), ({"names-carter": ""}, "Timéo en a 0")]
)
def test_a_refused_form_keeps_what_was_typed(send, changes, said):
    bank_of(1)
    refused = send(quest(archer=["Léa"], carter=["Tom"]), **changes)
    assert (refused.status_code, said in alerts(refused)) == (422, True)
    assert ">Léa</textarea>" in refused.text


def test_the_answers_hold_through_the_next_question_and_six_players_fit_a_projector(visitor, page, press, overflowing):
    file = a_class(NAMES)
    visitor.client.application.config["BANKS"] = (bank_of(1, 2),)
    visitor.open("/jouer/nouvelle-partie")
    names = ["Léa", "zoe", ODD, "Tom", "Bleus", "Rouges"]
    visitor.fill({f"Joueur {row}": name for row, name in enumerate(names, 1)} | {"Rang d’âge du joueur 1": "6"})
    visitor.press("Commencer")
    assert len(visitor.all("[role=alert] select")) == 4
    visitor.fill({"Qui est « Léa »": "Léa Roy", f"Qui est « {ODD} »": "Un invité", "Qui est « Bleus »": "Un invité"})
    visitor.press("Continuer")
    assert len(visitor.all("[role=alert] select")) == 1
    visitor.fill({"Qui est": "Un invité"})
    visitor.press("Continuer", "Mélanger")
    seats = past_games(file)[0].state.setup.seats
    assert [seat.name for seat in seats] == ["Léa Roy", "Zoé Roy", ODD, "Tom Diallo", "Bleus", "Rouges"]
    assert ([seat.seniority for seat in seats], len(everyone(file))) == ([5, 1, 2, 3, 4, 6], len(NAMES))
    visitor.press(*["Prendre les cartes"] * 5)
    page.goto(visitor.address)
    expect(page.get_by_role("textbox", name="Un numéro")).to_be_focused()
    press("Enter")
    expect(page.get_by_role("timer")).to_be_visible()
    assert overflowing() == []
