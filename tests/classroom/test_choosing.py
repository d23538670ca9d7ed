"""Whole years of rounds, chosen from the shipped catalogue."""

from collections import Counter

import pytest

from jeux.classroom.choosing import FAMILY_WEEKS, WEEKS_IN_A_YEAR, Chooser, Wishes
from jeux.classroom.hands import Group
from jeux.classroom.past import ClassPast, Meeting
from jeux.classroom.reasons import shortages, why_this_difficulty
from jeux.riddles.loading import open_bank

EIGHT, TEN, TWELVE = Group(1, 8), Group(1, 10), Group(2, 12)
PUPILS = 10


class Year:
    """Each group has ten pupils of its own, of whom `solving(riddle)` are right."""

    def __init__(self, *groups, solving=lambda riddle: 6, code="A7BC"):
        self.bank, self.past, self.solving, self.code = open_bank().known, ClassPast(), solving, code
        self.pupils = {group: range(rank * PUPILS, (rank + 1) * PUPILS) for rank, group in enumerate(groups)}
        self.weeks = {group: [] for group in groups}

    def chooser(self, group, **wishes):
        return Chooser(self.bank, group, self.past.of(self.pupils[group]), Wishes(**wishes), self.code)

    def run(self, weeks, **wishes):
        for _ in range(weeks):
            week, meetings = self.past.weeks + 1, list(self.past.meetings)
            for group, pupils in self.pupils.items():
                self.weeks[group].append(choice := self.chooser(group, **wishes).deal(6, 2))
                for each in self.riddles(choice.all):
                    is_bonus, right = each.number in choice.bonus, self.solving(each)
                    solved = {pupil: None if is_bonus else rank < right for rank, pupil in enumerate(pupils)}
                    meetings.append(Meeting(each.number, each.family, "", week, solved))
            self.past = ClassPast(week, meetings)
        return self

    def riddles(self, numbers):
        return [self.bank[number] for number in numbers]

    def difficulties(self, choice):
        return [riddle.difficulty for riddle in self.riddles(choice.riddles)]

    def assert_nothing_repeats(self, group):
        weeks = self.weeks[group]
        assert max(Counter(number for choice in weeks for number in choice.all).values()) == 1
        for start in range(len(weeks)):
            families = [r.family for choice in weeks[start : start + FAMILY_WEEKS] for r in self.riddles(choice.all)]
            assert len(set(families)) == len(families)


@pytest.mark.parametrize("groups", [[EIGHT], [Group(1, 9), TEN], [TWELVE]], ids=str)
def test_a_year_repeats_nothing_and_each_sheet_rises_from_an_easy_riddle(groups):
    year = Year(*groups).run(WEEKS_IN_A_YEAR)
    for group in groups:
        year.assert_nothing_repeats(group)
        for choice in year.weeks[group]:
            riddles, steps = year.riddles(choice.riddles), year.difficulties(choice)
            assert (len(steps), steps[0], steps) == (6, 1, sorted(steps))
            assert all(riddle.ages[0] <= group.age <= riddle.ages[1] for riddle in riddles)
            assert len({riddle.topics[0] for riddle in riddles}) >= 4
            assert [0 < bonus.ages[0] - group.age <= 2 for bonus in year.riddles(choice.bonus)] == [True, True]


@pytest.mark.parametrize("group", [EIGHT, TWELVE], ids=str)
@pytest.mark.parametrize(("right", "word", "sign"), [(2, "easier", -1), (9, "harder", 1)])
def test_difficulty_follows_the_results_and_the_year_still_lasts(group, right, word, sign):
    year = Year(group, solving=lambda riddle: right).run(1)
    chooser = year.chooser(group)
    second = chooser.deal(6, 2)
    assert sign * (sum(year.difficulties(second)) - sum(year.difficulties(year.weeks[group][0]))) >= 2
    said = str(why_this_difficulty(chooser, second, is_hers=False))
    assert (f"{right}0% of the answers" in said, word in said) == (True, True)
    year.run(WEEKS_IN_A_YEAR - 1).assert_nothing_repeats(group)
    assert all(year.difficulties(choice).count(3) <= 3 for choice in year.weeks[group])


def test_with_no_age_a_bonus_stays_within_the_first_level():
    year = Year(Group(1)).run(3)
    bonuses = [riddle for choice in year.weeks[Group(1)] for riddle in year.riddles(choice.bonus)]
    assert [(riddle.level, riddle.difficulty > 1) for riddle in bonuses] == [(1, True)] * 6


@pytest.mark.parametrize("group", [Group(3), Group(3, 14), Group(3, 18), Group(4), Group(4, 14)], ids=str)
def test_older_pupils_get_their_own_level(group):
    year = Year(group).run(2)
    for choice in year.weeks[group]:
        assert ([riddle.level for riddle in year.riddles(choice.riddles)], len(choice.bonus)) == ([group.level] * 6, 2)


def test_a_missed_idea_returns_after_its_rest_as_another_riddle():
    usual = Year(TEN).run(FAMILY_WEEKS + 1)
    left = {r.family for r in usual.bank.values() if r.ages[0] <= 10 <= r.ages[1] and r.number not in usual.past.keys}
    ninth = {riddle.family for riddle in usual.riddles(usual.weeks[TEN][-1].all)}
    missed = next(r for r in usual.riddles(usual.weeks[TEN][0].riddles) if r.family in left - ninth)
    year = Year(TEN, solving=lambda riddle: 1 if riddle.number == missed.number else 6).run(FAMILY_WEEKS + 1)
    year.assert_nothing_repeats(TEN)
    assert missed.family in {riddle.family for riddle in year.riddles(year.weeks[TEN][-1].riddles)}


def test_a_missed_riddle_that_is_alone_in_its_family_returns_as_another_on_its_topic():
    usual = Year(TEN).run(13)
    left = {r.family for r in usual.bank.values() if r.ages[0] <= 10 <= r.ages[1] and r.number not in usual.past.keys}
    last, following = (usual.riddles(choice.riddles) for choice in usual.weeks[TEN][-2:])
    absent = {riddle.topics[0] for riddle in last} - {riddle.topics[0] for riddle in following}
    missed = next(r for r in last if r.topics[0] in absent and r.family not in left)
    year = Year(TEN, solving=lambda riddle: 1 if riddle.number == missed.number else 6).run(12)
    chooser = year.chooser(TEN)
    (again,) = (riddle for riddle in year.riddles(chooser.deal(6, 2).riddles) if chooser.takes_up(riddle))
    assert (chooser.takes_up(again), again.topics[0]) == (missed.number, missed.topics[0])


def test_a_topic_that_runs_out_says_so_and_repeats_no_riddle():
    year, said = Year(TEN), []
    for _ in range(7):
        chooser = year.chooser(TEN, topics=["fractions"])
        said.append(" ".join(map(str, shortages(chooser, chooser.deal(6, 2), None))))
        year.run(1, topics=["fractions"])
    assert all("fractions" in riddle.topics for riddle in year.riddles(year.weeks[TEN][0].riddles))
    assert (said[0], "eight weeks" in " ".join(said), "have run out" in said[-1]) == ("", True, True)
    assert len(year.past.keys) == 7 * 8


def test_favourites_come_early_and_barred_riddles_never():
    plain = Year(EIGHT).run(12).weeks[EIGHT]
    late, barred = plain[-1].riddles[::3], plain[0].all
    weeks = Year(EIGHT).run(12, favourites=late, barred=barred).weeks[EIGHT]
    assert set(late) <= set(weeks[0].riddles)
    assert not {number for choice in weeks for number in choice.all} & set(barred)


def test_a_like_riddle_is_as_hard_on_the_same_topic_and_of_a_new_family():
    year = Year(TEN)
    chooser = year.chooser(TEN)
    choice = chooser.deal(6, 2)
    for old in year.riddles(choice.riddles):
        new = year.bank[chooser.like(old.number, choice)]
        assert (new.difficulty, old.topics[0] in new.topics) == (old.difficulty, True)
        assert len({riddle.family for riddle in year.riddles(choice.swapped(old.number, new.number).all)}) == 8


def test_the_classs_code_fixes_its_riddles():
    first, again, other = (Year(TEN, code=code).run(3).weeks[TEN] for code in ("A7BC", "A7BC", "K3MN"))
    assert first == again != other


def test_what_other_pupils_met_is_still_new_to_a_group():
    past = ClassPast(1, [Meeting(201, "family", "7", 1, {1: True})])
    assert (list(past.of([1]).riddles), list(past.of([2]).riddles)) == ([201], [])
    assert past.of([1]).results == (1, 1, 1)
