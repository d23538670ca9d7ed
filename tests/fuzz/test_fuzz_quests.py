"""Quest files and their records, changed a little, then played by bots, printed and replayed."""

from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from cli.adventure.test_adventure_replay import RECORD, record, saved
from fuzz.fuzzing import SECONDS, assert_clear, fuzz
from fuzz.mutations import Corpus, as_yaml, load

from jeux.actions.build_adventure import build_adventure
from jeux.actions.play.records import replay_quest_record
from jeux.actions.quests import check_quest
from jeux.core.skills import Tokens
from jeux.games.adventure import rules
from jeux.games.adventure.bots.simulation import Simulation, play_out
from jeux.games.adventure.bots.turns import Bots
from jeux.games.adventure.menus import menu
from jeux.printing.options import Paper, PrintOptions
from support import ROOT, jeux, write


@cache
def corpus():
    files = [ROOT / "templates/quest.fr.yaml", *sorted((ROOT / "content/adventure").iterdir())]
    return Corpus(load(file.read_bytes()) for file in files)


def a_quest(chance):
    """It may also restate a part of the shipped world, which is then what changes."""
    quest = chance.choice([each for each in corpus().samples if "quest" in each])
    changed = corpus().changed(chance, chance.choice([quest, chance.choice(corpus().samples)]))
    return as_yaml(quest | changed, chance)


@fuzz(a_quest, examples=8, reaching="played")
def test_a_quest_is_refused_or_can_be_played(content):
    world, warnings = check_quest(write("quest.yaml", content))
    assert_clear(warnings)
    chance = Random(content)
    opening = rules.start(
        world, [rules.Team(power) for power in chance.sample(sorted(world.roles), chance.randint(2, 4))]
    )
    for rank, (_, state) in enumerate(islice(play_out(opening, Bots(), [Tokens(1, 1, 1)], Simulation(), chance), 3000)):
        assert rank % 10 or state.over or menu(state)
    assert state.over
    if SECONDS and chance.random() < 0.02:
        build_adventure(Path("kit"), PrintOptions(Paper.A4), ["quest.yaml"])
    return "played"


@cache
def records():
    """They leave their world out, which is fuzzed as a quest."""
    played = [load(saved(quest, moves)[0].read_bytes()) for quest, moves in ((1, 30), (2, 60), (3, 120))]
    return Corpus([load(RECORD), *({key: each[key] for key in each if key != "world"} for each in played)])


@fuzz(lambda chance: as_yaml(records().changed(chance), chance), examples=10, reaching="replayed")
def test_a_record_of_a_quest_is_refused_or_replays(content):
    path = write(record(), content)
    replayed = replay_quest_record(path)
    assert_clear([replayed.illegal] if replayed.illegal else [])
    assert jeux("adventure", "replay", path).status == bool(replayed.illegal)
    return "replayed"
