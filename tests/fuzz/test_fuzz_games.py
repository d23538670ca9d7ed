"""The token game's records, and what players type at the prompts of either game."""

import io
from pathlib import Path
from unittest.mock import patch

from cli.test_play import small_bank
from cli.test_replay import RECORD
from fuzz.fuzzing import assert_clear, fuzz
from fuzz.mutations import NUMBERS, Corpus, as_yaml, changed_text, load

from jeux.actions.play.records import replay_record
from support import jeux, succeed, write

TYPED = [
    *"o n oui x f b p + - ++ +-+-+ a c d e g i ff ifa aa 0 1 2 3 4 5 6 12 19 35 201 305 v1 < << <3 annuler".split(),  # noqa: SIM905
    *("4 0 2", "6 6 6", "3 5", "201 203", "Léa", "Tom:2", "Zoé, Max", "1 Timéo", "9 ans", "dormir", "douze"),
]
TEAM = RECORD[: RECORD.index("turns:")].replace("competitive", "cooperative\ntarget: 5")
RECORDS = Corpus(map(load, [RECORD, RECORD, TEAM]))


@fuzz(lambda chance: as_yaml(RECORDS.changed(chance), chance), examples=25, reaching="replayed")
def test_a_record_is_refused_or_replays(content):
    replayed = replay_record(write("game.yaml", content))
    assert_clear([replayed.illegal] if replayed.illegal else [])
    assert jeux("replay", "game.yaml").status == bool(replayed.illegal)
    return "illegal" if replayed.illegal else "replayed"


def a_typed_game(chance):
    """Enter alone always moves the game on, and `f` ends the riddles."""

    def line():
        typed = chance.choice(["", "", "", "f", *chance.choices(TYPED, k=4), chance.choice(NUMBERS)])
        return changed_text(typed, chance, TYPED) if chance.random() < 0.15 else typed

    pair = ["--player", "Léa:2", "--player", "Tom:1"]
    quest = ["adventure", "play", "--quest", chance.choice("123")]
    teams = ["--hero", "archer", "--hero", chance.choice(["juggler", "carter:2"])]
    command = chance.choice([["play"], ["play", *pair], ["play", *pair], quest, [*quest, *teams], [*quest, *teams]])
    return [*command, "--seed", chance.randrange(99)], [line() for _ in range(250)]


@fuzz(a_typed_game, examples=3, reaching="recorded")
def test_whatever_is_typed_the_game_goes_on_and_its_record_replays(game):
    command, typed = game
    Path("game.yaml").unlink(missing_ok=True)
    with patch("sys.stdin", io.StringIO("\n".join(typed))):
        played = succeed(*command, *small_bank(), "--record", "game.yaml")
    if not Path("game.yaml").exists():
        return "not begun"
    replayed = succeed(*command[: command.index("play")], "replay", "game.yaml")
    assert all(replayed[key] == played[key] for key in ("over", "points", "heroes") if key in replayed)
    return "recorded"
