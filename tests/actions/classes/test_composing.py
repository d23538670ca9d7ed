"""The teacher composes a round: she sees it, changes it, searches the bank, and prints what she saw."""

import pytest

from classes import a_class, a_round
from jeux.actions.banks import own_bank_folder, with_own_bank
from jeux.actions.classes.composing import RoundRequest, compose_round, plan_round, swap_riddle
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.classes.searching import Search, search_bank
from jeux.actions.classes.verdicts import VerdictChange, give_verdicts
from jeux.actions.flags import Flag, flag_riddles
from jeux.classroom.choosing import Choice
from jeux.classroom.hands import Group
from jeux.classroom.rounds import add_class_round
from jeux.classroom.worth import worth
from jeux.core.problems import InputError
from jeux.marking.verdicts import Verdict
from jeux.printing.documents.class_round.sheet_layout import hand_fits
from support import jeux, refused, riddle, succeed, write_bank

GROUP, DEFAULT, BANKS = Group(2), RoundRequest(), ["bank.yaml"]
LONG = "Le dragon compte ses écus un par un. " * 22


def entry(number, **fields):
    """Difficulties go round with each number, and topics with each three."""
    step, topic = 1 + number % 3, ("fractions", "area", "logic", "time")[number // 3 % 4]
    usual = {"difficulty": step, "topics": [topic], "family": f"idea-{number}", "reward": {"strength": step}}
    return riddle(number, **usual | {"text": f"Combien d’écus dans le sac n{number}n ?"} | fields)


@pytest.fixture
def file():
    write_bank(*map(entry, range(1, 37)), *(entry(number, level=3) for number in range(51, 57)))
    return a_class()


def choice_of(file, request=DEFAULT, banks=BANKS):
    return compose_round(file, banks, request).hands[GROUP].choice


def stored(file, request=DEFAULT):
    held = plan_round(file, BANKS, request).round
    with file.writing() as database:
        add_class_round(database, held)
    return held


def test_without_changes_only_those_riddles_one_after_another(file):
    seen, without = choice_of(file), ()
    for place in (2, 0, 2, 7):
        without += (seen.all[place],)
        now = choice_of(file, RoundRequest(without=without))
        assert [rank for rank in range(8) if now.all[rank] != seen.all[rank]] == [place]
        assert not set(now.all) & set(without)
        seen = now


def test_a_swap_keeps_her_order_and_no_swapped_riddle_comes_back(file):
    request = DEFAULT.with_list(GROUP, Choice((5, 3, 4), (51,)))
    seen = [3]
    for _ in range(3):
        request = swap_riddle(file, BANKS, request, GROUP, seen[-1])
        first, new, last = choice_of(file, request).riddles
        assert (first, last, new % 3, new in seen) == (5, 4, 0, False)
        seen.append(new)
    assert seen[1] == 15


def test_a_swap_is_refused_when_nothing_can_take_the_place(file):
    write_bank(entry(1))
    with pytest.raises(InputError, match="No other riddle"):
        swap_riddle(file, BANKS, DEFAULT, GROUP, 1)
    with pytest.raises(InputError, match="not on this sheet"):
        swap_riddle(file, BANKS, DEFAULT, GROUP, 2)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        (Choice(()), "1 to 10"),
        (Choice(tuple(range(1, 12))), "1 to 10"),
        (Choice((1,), (2, 3, 4)), "up to 2"),
        (Choice((1, 2), (1,)), "twice"),
        (Choice((999,)), "no riddle 999"),
    ],
)
def test_a_list_that_no_sheet_can_bear_is_refused(file, choice, cause):
    with pytest.raises(InputError, match=cause):
        choice_of(file, DEFAULT.with_list(GROUP, choice))


@pytest.mark.usefixtures("no_combat_sheets")
def test_the_print_holds_what_she_saw_or_nothing(file):
    request = DEFAULT.with_list(GROUP, Choice((8, 3), (51,)))
    seal = compose_round(file, BANKS, request).seal
    original = write_bank(entry(3), entry(8), entry(51), name="other.yaml")
    write_bank(entry(3, answer="2"), entry(8), entry(51))
    with pytest.raises(InputError, match="riddles that you saw"):
        a_round(file, banks=BANKS, request=request, seal=seal)
    assert class_rounds(file) == []
    write_bank(entry(3), entry(8), entry(51, level=3), name=original)
    held = a_round(file, banks=[original], request=request, seal=seal)
    assert [each.number for each in held.sheets[0].hand.all] == [8, 3, 51]


def test_every_sheet_of_a_double_grade_class_is_worth_the_same(file):
    write_bank(*map(entry, range(1, 9)), *(entry(number, level=1, reward={"agility": 1}) for number in range(11, 19)))
    succeed("class", "pupil", "Léa", "--level", 1)
    succeed("class", "pupil", "Tom", "--fewer-riddles")
    stored(file)
    sheets = class_rounds(file)[0].sheets
    worths = {worth(sheet.hand.riddles) for sheet in sheets}
    assert (max(worths) - min(worths) <= 2, sorted({len(sheet.hand.riddles) for sheet in sheets})) == (True, [3, 6])


def test_marked_results_change_the_next_round_which_says_why(file):
    held = stored(file)
    changes = [VerdictChange(s.pupil.id, r.number, Verdict.WRONG, None) for s in held.sheets for r in s.hand.riddles]
    give_verdicts(file, held.number, changes)
    composed = compose_round(file, BANKS, DEFAULT).hands[GROUP]
    assert [each.difficulty for each in composed.hand.riddles] == [1, 1, 1, 1, 2, 2]
    assert "0% of the answers were right in the last marked round, so this sheet is easier" in str(composed.reason)
    assert composed.reason in plan_round(file, BANKS, DEFAULT).news


def test_a_crowded_sheet_loses_its_bonuses_then_riddles_unless_she_gave_their_count(file):
    write_bank(*(entry(number, text=LONG) for number in range(1, 10)))
    usual, counted = (compose_round(file, BANKS, each).hands[GROUP] for each in (DEFAULT, RoundRequest(count=6)))
    assert (len(usual.hand.riddles) < 6, usual.hand.bonus, hand_fits(usual.hand, 2)) == (True, (), True)
    assert (len(counted.hand.riddles), counted.fits, "second sheet" in str(counted.news[-1])) == (6, False, True)


def test_her_own_riddles_lead_the_sheet(file):
    write_bank(riddle(901, reward={"strength": 3}), riddle(902), name=own_bank_folder() / "hers.yaml")
    composed = compose_round(file, with_own_bank(), DEFAULT).hands[GROUP]
    assert (composed.choice.riddles[:2], list(composed.notes)) == ((901, 902), [901, 902])
    assert hand_fits(composed.hand, 2)


def test_flags_hold_for_every_class_and_show_in_the_list(file):
    first = choice_of(file).riddles[0]
    succeed("flag", first, "--never", "--bank", "bank.yaml")
    assert succeed("flag", 35, "--favourite", "--bank", "bank.yaml")["favourites"] == [35]
    for each in (file, a_class(name="6C")):
        assert (first in choice_of(each).all, 35 in choice_of(each).riddles) == (False, True)
    assert first not in choice_of(file, DEFAULT.with_list(GROUP, Choice((first, 20)))).all
    assert "never" in refused("class", "kit", "--class", "6B", "--bank", "bank.yaml", "--riddles", first)[0]["message"]
    listed = succeed("list", "--bank", "bank.yaml")["riddles"]
    assert {each["number"]: each["flag"] for each in listed if each["flag"]} == {first: "never", 35: "favourite"}
    assert "favourite" in jeux("list", "--bank", "bank.yaml").out
    assert succeed("flag", first, "--clear")["never"] == []


def test_a_flag_needs_a_known_riddle_and_one_option():
    assert "no riddle 99999" in refused("flag", 99999, "--never")[0]["message"]
    wrong = [(201,), ("--never",), (201, "--never", "--clear")]
    assert [jeux("flag", *arguments).status for arguments in wrong] == [2, 2, 2]


def test_a_backup_brings_flags_back_and_keeps_todays():
    flag_riddles([201, 202], Flag.NEVER)
    succeed("backup", "copy.zip")
    flag_riddles([201], None)
    flag_riddles([202, 203], Flag.FAVOURITE)
    succeed("restore", "copy.zip", "--yes")
    flags = succeed("flag")
    assert (flags["never"], flags["favourites"]) == ([201], [202, 203])


@pytest.mark.usefixtures("no_combat_sheets")
def test_the_command_takes_a_topic_by_its_french_name_a_count_and_swaps(file):
    options = ("--bank", "bank.yaml", "--topic", "Fractions", "--count", 3)
    seen = succeed("class", "kit", *options, "--preview")["pupils"][0]["riddles"]
    made = succeed("class", "kit", *options, "--without", seen[1])["pupils"][0]["riddles"]
    assert ([number // 3 % 4 for number in made], made[::2], made[1] != seen[1]) == ([0] * 3, seen[::2], True)
    assert "no topic" in refused("class", "kit", "--topic", "fraktion")[0]["message"]
    assert jeux("class", "kit", "--count", 11).status == 2


def test_a_search_tells_what_the_class_has_met(file):
    stored(file, DEFAULT.with_list(GROUP, Choice((3,))))
    found = search_bank(file, BANKS, Search(words="ECUS sac", topic="area", difficulty=1, level=2))
    assert [(hit.riddle.number, hit.met) for hit in found.hits] == [(15, None), (27, None), (3, 1)]
    last = search_bank(file, BANKS, Search(), page=99)
    assert (last.total, last.page, last.pages, len(last.hits)) == (42, 4, 4, 6)


def test_a_search_finds_shipped_riddles_by_their_words_and_figures(file):
    def numbers(**criteria):
        return [hit.riddle.number for hit in search_bank(file, ["builtin"], Search(**criteria)).hits]

    assert 406 in numbers(words="TORTUES baguette pattes", age=16)
    assert (numbers(words="406"), numbers(words="406", with_figure=True)) == ([406], [])
    (hit,) = search_bank(file, ["builtin"], Search(topic="angles", age=10, with_figure=True)).hits
    assert hit.riddle.has_picture
