"""`jeux adventure play`, at its prompts."""

import io
import re
import sys

import pytest

from jeux.actions.play import resume_quest
from jeux.classroom.class_file import ClassFile, class_path
from jeux.games.adventure.moves import Pass
from support import jeux, refused, riddle, succeed, write, write_bank

QUEST = """
quest:
  number: 9
  title: Essai
  days: 2
  steps: 7
  setup:
    - {put: chapardin, at: [4, 20]}
  story: {1: {title: Alerte}}
  events: [V1, V2]
  rubble: {19: [9]}
  objectives:
    - {drive_off: 2}
"""
TEAMS = ("--hero", "charretier", "--hero", "archer:3", "--seed", 1)
PUPILS = ("--player", "Léa:Timéo:1", "--player", "Tom:gardienne:1+2", "--seed", 1)
NO_RIDDLES = ["", "f", "", ""]


class Keyboard(io.StringIO):
    """Types what `answer` makes of all that was said since the last line. None ends the input."""

    def __init__(self, answer):
        super().__init__()
        self.answer, self.read_to = answer, 0

    def readline(self):
        said = sys.stderr.getvalue()
        typed, self.read_to = self.answer(said[self.read_to :]), len(said)
        return "" if typed is None else f"{typed}\n"


@pytest.fixture
def play(monkeypatch):
    """`typed` is lines, among which a function is called when its turn comes; or else one function that answers all."""
    monkeypatch.setattr("jeux.cli.play.timer.monotonic", lambda: 0)

    def run(*arguments, typed=()):
        lines = iter(()) if callable(typed) else (line() if callable(line) else line for line in typed)
        monkeypatch.setattr("sys.stdin", Keyboard(typed if callable(typed) else lambda _: next(lines, None)))
        played = jeux("adventure", "play", *arguments, "--json")
        assert played.status == 0, played.out
        return played.json, " ".join(played.err.split())

    return run


@pytest.fixture
def quest():
    return "--quest", write("quest.yaml", QUEST)


def small_bank(count=12):
    riddles = (riddle(100 * level + n, str(n), level=level) for level in (1, 2) for n in range(1, count + 1))
    return "--bank", write_bank(*riddles)


def places(found):
    return [(hero["space"], hero["hours"]) for hero in found["heroes"]]


def eager_child(said):
    """Gets every riddle right, fights whatever is in reach, and otherwise runs at a creature."""
    question = said.strip().splitlines()[-1]
    if ", énigme " in question:
        return "+"
    if "la case où tu vas" not in question:
        return ""
    if ". Combattre" in said:
        return re.search(r"([a-z])\. Combattre", said)[1]
    creature = re.search(r"volonté \d+\) sur (\d+)", said)
    return creature[1] if creature else "dormir"


def test_quest_1_is_played_to_its_end_from_the_first_question(play):
    setting_up = iter(["1", "1 Timéo", "Léa, Tom:2", "léa", "Zoé", "", "n"])
    found, said = play(
        *small_bank(24), "--record", "record.yaml", typed=lambda said: next(setting_up, None) or eager_child(said)
    )
    assert found["over"]
    assert [tuple(each.values()) for each in found["players"]] == [
        ("Léa", "archer"),
        ("Tom", "archer"),
        ("Zoé", "carter"),
    ]
    for words in [
        "Deux joueurs",
        "Tom prend 2 cartes de niveau 2",
        "(force) +",
        "► La créature est repoussée",
    ]:
        assert words in said
    assert ("La quête est gagnée" in said) == found["won"]
    assert succeed("adventure", "replay", "record.yaml")["heroes"] == found["heroes"]
    listed = succeed("games")
    assert (listed["games"], listed["quests"][0]["heroes"]) == ([], found["heroes"])
    assert "Naïla (Léa, Tom), Timéo (Zoé)" in jeux("games").out
    assert "no unfinished quest" in refused("adventure", "play", "--resume")[0]["message"]


def test_a_quest_stopped_at_the_bell_ends_as_if_it_had_not_been(play):
    whole, _ = play(*TEAMS, "--class", "whole", typed=eager_child)
    lines = iter(range(9))
    found, said = play(*TEAMS, typed=lambda said: None if next(lines, None) is None else eager_child(said))
    assert not found["over"]
    assert said.endswith("jeux adventure play --resume --game 1")
    assert play("--resume", "--game", 1, typed=eager_child)[0] == whole


def test_with_no_options_it_offers_to_go_on_and_lays_the_table_out(play, quest):
    play(*quest, *TEAMS, typed=["", "f", "0 0 5", "", "2", "a", "quitter"])
    found, said = play(typed=[""])
    for words in [
        "Reprendre « Essai », à la journée 1, avec Timéo, Naïla",
        "► Timéo : case 2, heure 0, force 1, volonté 7, ",
        "► Chapardin : cases 4 et 20",
        "► Rochers : 9 (case 19)",
    ]:
        assert words in said
    assert found["game"] == 1


def test_undo_says_what_to_put_back_and_reaches_the_morning(play, quest):
    found, said = play(*quest, *TEAMS, typed=[*NO_RIDDLES, "0 3", "b", "a", "<", "<", "attendre"])
    assert (
        "ainsi : ► Timéo : case 0, heure 0, force 1, volonté 7 ► Naïla : case 0, heure 0, force 1, volonté 7 ─" in said
    )
    assert said.count("1 coup est annulé") == 1
    assert places(found) == [(0, 1), (0, 0)]
    assert "4 coups sont annulés." in (said := play("--resume", typed=["<99"])[1])
    assert "── Les énigmes ──" in said


def test_real_dice_are_typed_and_each_sum_is_explained(play, quest):
    def sixes():
        return "6" * int(re.findall(r"Chapardin lance (\d) dé", sys.stderr.getvalue())[-1])

    riding = [*NO_RIDDLES, "1", "b"]
    _, said = play(*quest, *TEAMS, "--dice", "real", typed=[*riding, "combattre 4", "7", "x", "2", "5", "", sixes])
    for words in ["Il n’y a pas de 7 sur un dé", "Tape ce que montre chaque dé", "Naïla fait 2.", "Naïla fait 5."]:
        assert words in said
    assert "Naïla : 1 (force) + 5 (dernier dé) = 6." in said
    assert re.search(r"Chapardin : \d+ \(force\) \+ 6 \+ 6.*chaque combattant perd", said)


def test_a_fight_resumes_with_the_dice_on_the_table(play, quest):
    play(*quest, *TEAMS, "--dice", "real", typed=[*NO_RIDDLES, "1", "b", "combattre", "2"])
    said = play("--resume")[1]
    assert re.search(r"► Combat en cours : Naïla \(case 4\) ; .* ► Dés déjà lancés : Naïla 2 ", said)


def test_an_illegal_move_names_its_rule_and_changes_nothing(play, quest):
    far = " ".join(["1", "0"] * 6)
    typos = ["4 8", "21", "combattre", "combattre 4", "déblayer", far, "99", "0", "zz", ""]
    found, said = play(*quest, *TEAMS, typed=[*NO_RIDDLES, *typos])
    assert re.findall(r"\(règle (A\d+)\)", said) == ["A1", "A93", "A22", "A22", "A95", "A12"]
    assert "Aucun chemin ne relie la case 0 à la case 4" in said
    assert "Il n’y a pas de case 99" in said
    assert places(found) == [(0, 0), (0, 0)]


def test_nightfall_brings_the_sunrise_and_a_whole_new_timer(play, quest):
    morning = ["", "p", "-", "nuit", "f", "1 2", "", ""]
    found, said = play(*quest, *TEAMS, "--dice", "real", typed=[*morning, "?", "état", "NUIT", "V3", "2", ""])
    for words in ["(règle A105)", "Tapez trois nombres", "V1, V2.", "► Chapardin va de la case 4 à la case 1."]:
        assert words in said
    assert "06:00" in said.partition("Journée 2 sur 2")[2]
    assert found["day"] == 2


def test_the_play_timer_ends_nothing(play, quest, monkeypatch):
    def much_later():
        monkeypatch.setattr("jeux.cli.play.timer.monotonic", lambda: 7 * 60)
        return "attendre"

    found, said = play(*quest, *TEAMS, typed=[*NO_RIDDLES, much_later, "attendre"])
    assert "Le temps de jeu est écoulé" in said.partition("encore 00:00 de jeu")[2]
    assert (found["day"], places(found)) == (1, [(0, 1), (0, 1)])


@pytest.mark.parametrize("late", ["dormir", "<"])
def test_a_move_made_elsewhere_is_picked_up(play, quest, late):
    def elsewhere():
        resume_quest(ClassFile(class_path())).play([Pass()])
        return late

    found, said = play(*quest, *TEAMS, typed=[*NO_RIDDLES, elsewhere, "3"])
    assert "► Timéo : case 0, heure 1" in said.partition("autre fenêtre")[2]
    assert places(found) == [(0, 1), (3, 1)]


def test_the_mornings_count_in_progress_and_outlive_a_pupil(play, quest):
    succeed("class", "import", write("list.csv", "Prénom\nLéa\nTom\n"), "--class", "6B")
    morning = ["101 103", "105 201", "", "f", "987654", "nuit", "-", "++", "+---"]
    _, said = play(*quest, *PUPILS, *small_bank(), "--class", "6B", typed=morning)
    assert '--resume --game 1 --class "6B"' in said

    def rights():
        return {pupil["name"]: pupil["total"]["right"] for pupil in succeed("class", "report")["pupils"]}

    assert rights() == {"Léa": 2, "Tom": 1}
    succeed("class", "pupil", "Tom", "--rename", "Thomas")
    succeed("class", "erase", "Léa", "--yes")
    assert b"987654" not in class_path("6B").read_bytes()
    found, _ = play("--resume", typed=["<", "++++"])
    assert [each["name"] for each in found["players"]] == ["#1", "Thomas"]
    assert rights() == {"Thomas": 4}


def test_piles_too_small_for_all_the_mornings(play, quest, monkeypatch):
    _, said = play(*quest, *PUPILS, *small_bank(10), typed=["n", "o", "101 103", "101 201"])
    assert "Le niveau 1 a 5 cartes, et il en faut 6" in said
    assert "Tom a les cartes 101/102" in said
    monkeypatch.setattr("sys.stdin", io.StringIO("n\nn\n"))
    assert "not enough cards" in refused("adventure", "play", *quest, *PUPILS, *small_bank(10))[0]["message"]


def test_heroes_go_by_power_title_or_name(play):
    found, _ = play("--hero", "L'ARCHERE:2", "--hero", "bérénice", "--hero", "Juggler", "--hero", "timeo : 7")
    teams = [(hero["hero"], hero["pupils"]) for hero in found["heroes"]]
    assert teams == [("archer", 2), ("warden", 1), ("juggler", 1), ("carter", 7)]


def test_each_game_sends_the_other_to_its_own_command(play):
    play(*TEAMS)
    for options in (["--resume"], ["--game", 1]):
        assert "jeux adventure play --resume --game 1" in refused("play", *options)[0]["message"]
    assert "Game 2 is no quest" in refused("adventure", "play", "--game", 2)[0]["message"]


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--hero", "archer"], 1, "two to four different heroes"),
        (["--hero", "archer", "--hero", "Naïla"], 1, "two to four different heroes"),
        (["--hero", "archr"], 2, "Did you mean “archer”"),
        (["--hero", "archer:0"], 2, "archer:6"),
        (["--player", "Léa:2"], 2, "Léa:archer"),
        (["--player", "Léa:archer:5"], 2, "Léa:archer"),
        (["--player", "Léa:archer:1:2"], 2, "Léa:archer"),
        (["--player", "Léa:archer", "--hero", "carter"], 2, "not both"),
        (["--resume", "--dice", "real"], 2, "Leave out --resume"),
        (["--dice", "wooden"], 2, "virtual"),
        (["--quest", 8], 1, "no quest 8"),
        (["--record", "record.pdf"], 1, "record.pdf"),
        (["--quest", "quest.yaml", "--record", "quest.yaml"], 1, "quest.yaml"),
    ],
)
@pytest.mark.usefixtures("quest")
def test_bad_options_are_refused_before_anything_is_saved(options, status, words):
    run = jeux("adventure", "play", *options)
    assert (run.status, words in run.err) == (status, True), run.err
    assert succeed("games")["quests"] == []
