"""Quest files: the shipped ones, a teacher's, and all that can be wrong with one."""

import json
import re
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from jeux.actions.quests import load_quest, shipped_quests
from jeux.core.problems import InputError
from jeux.core.schemas import schema_faults
from jeux.games.adventure.checks import world_faults
from jeux.games.adventure.descriptions import describe_effects, describe_objectives
from jeux.games.adventure.quest_format import read_world
from jeux.games.adventure.world import Effect, Item, Ware, Who
from support import ROOT, jeux, refused, riddle, succeed, write, write_bank

MANUAL = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / "quests.md").read_text("utf-8"))
QUEST = """\
quest:
  title: Essai
  steps: 5
  events: [V1]
  wells: [1]
  setup:
    - {put: chapardin, at: 2}
    - {put: villager, at: 1}
  fog: {at: [1], tokens: {coins: 1}}
  hidden: {at: [2], items: [herb 2]}
  rubble: {3: [4]}
  objectives:
    - {drive_off: 1}
  story:
    1: {title: Début, picture: 🦀}
map:
  wells: [1]
  river: [[1, 2], [2, 2]]
  spaces:
    0: {name: Phare, adjacent: [1], x: 0, y: 0}
    1: {name: Dune, adjacent: [0, 2], arrow: 0, x: 1, y: 0}
    2: {name: Plage, adjacent: [1, 3], arrow: 1, x: 2, y: 0}
    3: {name: Crique, adjacent: [2], arrow: 2, x: 3, y: 0}
"""


def problems(text):
    with pytest.raises(InputError) as raised:
        load_quest(write("q.yaml", text))
    assert {problem.file for problem in raised.value.problems} == {"q.yaml"}
    return [(problem.line, problem.render("en")) for problem in raised.value.problems]


def test_the_shipped_quests_read_back_from_json():
    worlds = shipped_quests()
    assert [world.quest.number for world in worlds] == [1, 2, 3]
    assert [read_world(json.loads(json.dumps(world.written))) for world in worlds] == worlds


def test_no_shipped_story_repeats_a_number_or_the_name_of_a_space():
    for world in shipped_quests():
        quest, places = world.quest, [space.name for space in world.board.spaces.values()]
        for text in (quest.victory, quest.defeat, *(c.text for c in (*quest.story.values(), *quest.events))):
            assert text
            assert not re.search("|".join([r"\d", *places]), text)


def test_the_shipped_quests_are_checked_with_the_shipped_bank_only():
    assert [quest["number"] for quest in succeed("check")["quests"]] == [1, 2, 3]
    assert succeed("check", write_bank(riddle()))["quests"] == []
    assert len(succeed("check", ROOT / "content" / "adventure")["quests"]) == 3


@pytest.mark.parametrize("text", [QUEST, *(block for block in MANUAL if "moves:" not in block)], ids=len)
def test_the_manuals_quests_are_sound(text):
    checked = succeed("check", write("q.yaml", text))
    assert (len(checked["quests"]), checked["warnings"]) == (1, [])


def test_both_starters_are_the_same_sound_quest():
    for language in ("en", "fr"):
        assert "adventure play --quest" in jeux("new", "--quest", f"{language}.yaml", "--lang", language).out
        assert jeux("check", f"{language}.yaml") == (0, "Quest 4, Le Gâteau du Maire, is ready to play.\n", "")
    assert load_quest("en.yaml") == load_quest("fr.yaml")
    assert "commentaires" in Path("fr.yaml").read_text("utf-8")
    assert "already exists" in refused("new", "--quest", "fr.yaml")[0]["message"]
    assert ".yaml" in refused("new", "--quest", "quete.docx")[0]["message"]


def test_a_quest_among_riddles_is_checked_but_never_stops_them():
    write_bank(riddle(), name="mine/riddles.yaml")
    succeed("new", "--quest", "mine/quest.yaml")
    checked = succeed("check", "mine")
    assert (len(checked["riddles"]), len(checked["quests"])) == (1, 1)
    write("mine/quest.yaml", QUEST.replace("chapardin", "chapardeur"))
    assert [(Path(each["file"]).name, each["line"]) for each in refused("check", "mine")] == [("quest.yaml", 7)]
    assert len(succeed("list", "--bank", "mine")["riddles"]) == 1


def test_a_file_changes_only_what_it_restates():
    shipped = load_quest(1)
    own = load_quest(write("q.yaml", QUEST + "creatures: {chapardin: {strength: 9}}\nheroes: {archer: {dice: {1: 5}}}"))
    assert own.species == {**shipped.species, "chapardin": shipped.species["chapardin"]._replace(strength=9)}
    assert own.roles["archer"] == shipped.roles["archer"]._replace(dice=((1, 5),))
    assert list(own.board.spaces) == [0, 1, 2, 3]


def test_a_quest_is_read_once_until_its_file_changes(monkeypatch):
    path = write("once.yaml", QUEST)
    first = load_quest(path)
    with monkeypatch.context() as patch:
        patch.delattr("jeux.actions.quests._read_quest_files")
        assert load_quest(path) == first
    assert load_quest(write(path, QUEST.replace("Essai", "Autre"))).quest.title == "Autre"


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("quest:", "quete:", 1, "has no “quest:”"),
        ("  title: Essai\n", "", 1, "“title” is missing"),
        ("steps: 5", "stpes: 5", 3, "Did you mean “steps”?"),
        ("steps: 5", "steps: 50", 3, "from 2 to 12"),
        ("[V1]", "[V11]", 4, "Did you mean “V1”?"),
        ("[V1]", "tous", 4, "Write something like"),
        ("[V1]", "all", 4, "“V9” cannot be played: The map has no space 12."),
        ("wells: [1]", "wells: [2]", 5, "not among the “wells”"),
        ("chapardin", "Chapardins", 7, "Did you mean “chapardin”?"),
        ("chapardin", "stone green", 7, "Did you mean “stone"),
        ("at: 2}", "at: 9}", 7, "no space 9"),
        ("at: 2}", "at: 3}", 7, "(A93)"),
        (", at: 2}", "}", 7, "“put” needs “at”"),
        ("at: 2}", "at: 2, coins: 1}", 7, "“coins” does not go with “put”"),
        ("at: 2}", "at: [2, 0, 0, 0, 0, 0, 0, 0]}", 6, "falls before the first turn"),
        ("villager, at: 1", "villager, at: 2", 8, "cannot both start on 2"),
        ("villager, at: 1", "villager, at: 0", 8, "villager on the castle"),
        ("villager, at: 1", "castors, at: [1, 2]", 8, "only one “castors”"),
        ("put: villager, at: 1", "heroes: 2", 8, "does nothing"),
        ("put: villager, at: 1", "coins: 1, at: 1", 8, "“at” needs “put”"),
        ("put: villager, at: 1", "coins: 1, who: finder", 8, "Only a fog token"),
        ("put: villager, at: 1", "give: herb", 8, "Did you mean “herb 2”?"),
        ("{coins: 1}", "{coins: 2}", 9, "not as many"),
        ("{coins: 1}", "{coin: 1}", 9, "Did you mean “coins”?"),
        ("fog: {at: [1]", "fog: {at: [0]", 9, "no fog on the castle"),
        ("[herb 2]", "[herb 2, bow]", 10, "not as many"),
        ("[herb 2]", "[strength]", 10, "not known"),
        ("{3: [4]}", "{0: [4]}", 11, "(A93)"),
        ("drive_off: 1", "drive_off: 2", 13, "needs 2, and the quest brings only 1"),
        ("drive_off: 1", "villagers: 2", 13, "needs 2, and the quest brings only 1"),
        ("drive_off: 1", "carry: wick", 13, "needs 1, and the quest brings only 0"),
        ("drive_off: 1", "drive_off: 1, creature: filevent", 13, "brings only 0"),
        ("at: 2}", "at: 2, heroes: [2, 4]}", 13, "with 3 heroes."),
        ("drive_off: 1", "drive_off: 1, heroes: 2", 12, "no objective with 3, 4 heroes."),
        ("drive_off: 1", "drive_off: 1, villagers: 1", 13, "exactly one thing"),
        ("drive_off: 1", "drive_off: 1, to: 2", 13, "“to” needs “carry”"),
        ("drive_off: 1", "carry: wik", 13, "Did you mean “wick”?"),
        ("1: {title", "2: {title", 14, "no card for step 1"),
        ("map:", "    5: {title: Fin}\nmap:", 16, "never read"),
        ("Début", "Début 漢", 15, "U+6F22"),
        ("🦀", "crabe.png", 15, "no picture"),
        ("    0: {", "    4: {", 19, "no castle"),
        ("adjacent: [1], x", "adjacent: [1], arrow: 1, x", 20, "has no arrow"),
        ("[0, 2], arrow: 0", "[0, 2], arrow: 2", 21, "circle: 1 → 2 → 1"),
        ("[0, 2], arrow: 0", "[0, 2], arrow: 3", 21, "“arrow” to an adjacent space"),
        ("[0, 2], arrow: 0", "[0, 2]", 21, "“arrow” to an adjacent space"),
        ("[0, 2], arrow", "[0, 2, 3], arrow", 21, "does not lead back"),
        ("[0, 2], arrow", "[0, 1, 2], arrow", 21, "adjacent to itself"),
        ("x: 3", "x: 2", 23, "on top of space 2"),
        ("x: 3, y: 0}", "x: 3, y: 0}\n    4: {name: Îlot, adjacent: [], x: 4, y: 0}", 24, "from the castle to: 4."),
        ("map:", "allies: {wick: {name: Mèche}}\nmap:", 16, "already stands for"),
        ("map:", "creatures: {troll: {name: T, strength: 1, willpower: 1, dice: 1}}\nmap:", 16, "“reward” is missing"),
        ("map:", "items: {herb: {price: 2}}\nmap:", 16, "“price” is not a known key"),
        ("map:", "rates: {agility: 0}\nmap:", 16, "from 1 to 9"),
        ("map:", "moon_die: [[1, 2], [3, 4], [5, 1]]\nmap:", 16, "same face twice"),
        ("map:", "events: {V2: {effects: [{give: sword}]}}\nmap:", 16, "“sword” is not known"),
    ],
)
def test_one_mistake_is_one_problem_with_its_line(old, new, line, said):
    ((found, message),) = problems(QUEST.replace(old, new, 1))
    assert said in message
    assert found == line


def test_the_story_must_last_long_enough_for_the_creatures_to_drive_off():
    text = QUEST.replace("steps: 5", "steps: 2").replace("villager", "filevent").replace("off: 1", "off: 2")
    assert [(line, "ends too soon" in said) for line, said in problems(text)] == [(13, True)]


def test_mistakes_of_shape_and_of_sense_come_at_once():
    text = QUEST.replace("steps: 5", "steps: x").replace("chapardin", "troll").replace("at: 1}", "at: un}")
    text = text.replace("Début", "漢").replace("arrow: 2", "arrow: 0")
    assert [line for line, _ in problems(text)] == [3, 7, 8, 15, 23]


@pytest.mark.parametrize(("which", "said"), [(9, "no quest 9"), ("0", "no quest 0"), ("absent.yaml", "")])
def test_a_quest_that_is_not_there(which, said):
    with pytest.raises(InputError, match=said or None):
        load_quest(which)


def _paths(data, where=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*where, key)
        yield from _paths(value, (*where, key)) if isinstance(value, dict | list) else ()


@settings(max_examples=30)
@given(st.data())
def test_no_shape_of_data_breaks_the_checks(data):
    written = deepcopy(load_quest(write("q.yaml", QUEST)).written)
    section = data.draw(st.sampled_from(["quest", "quest", "map", "events", "fog"]))
    *parents, last = data.draw(st.sampled_from([(section,), *_paths(written[section], (section,))]))
    holder = written
    for key in parents:
        holder = holder[key]
    holder[last] = data.draw(st.sampled_from(["", "0", "3", "all", "x", [], ["1"], [[]], {}, {"put": "x"}]))
    faults = world_faults(written, schema_faults(written, "adventure"))
    assert faults or read_world(written).quest.objectives


def test_effects_and_objectives_are_put_in_words_from_the_data():
    data = yaml.load(QUEST, yaml.BaseLoader)
    data["quest"]["setup"] += [{"put": "wick", "at": [1, 2], "heroes": [3, 4]}, {"give": "herb 3", "who": "on-castle"}]
    data["quest"]["objectives"] += [{"carry": "wick", "to": 2, "heroes": 4, "at_the_end": True}]
    world = load_quest(write("q.yaml", yaml.dump(data)))
    wick = world.articles["wick"].name
    assert list(map(str, describe_effects(world, world.quest.setup))) == [
        "Put on space 2: Chapardin.",
        "Put on space 1: a villager.",
        f"With 3 or 4 heroes — Put on each of the spaces 1, 2: {wick}.",
        "Each hero on the castle receives: Plante 3.",
    ]
    assert len(describe_effects(world, world.quest.setup, heroes=2)) == 3
    assert [said.render("fr").replace("\xa0", " ") for said in describe_objectives(world)] == [
        "Repoussez au moins 1 créature.",
        f"À 4 héros — Apportez sur la case 2 : {wick}. Tenez bon jusqu’à la fin de la quête.",
    ]
    effect = Effect(Who.FINDER, least_willpower=5, willpower=-2, coins=1, item=Item(Ware.BOW), space=0)
    assert str(*describe_effects(world, [effect])) == (
        "Your hero who has 5 willpower or more loses 2 points of willpower. "
        "Your hero who has 5 willpower or more gains 1 coin. Put on the castle: Arc."
    )
    assert str(*describe_effects(world, [])) == "Nothing happens."
