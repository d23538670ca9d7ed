"""What a pile that has been read does to the class file."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from piles import a_side, code_of, picture, print_sides, scan, sheet, side
from rounds import NUMBERS, entry, keys_of, sheet_of, signs, stored_round, varying_bank

from classes import a_class, give_verdict
from jeux.actions.classes import open_or_create_class, said_before_erasing
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.pupils import change_pupil, class_pupils, erase_pupil
from jeux.actions.classes.rounds import cancel_round, class_round, history, undo_change
from jeux.actions.classes.verdicts import give_variants, grouped_reviews, mark_absent, settle_review
from jeux.actions.mark import mark_sheets
from jeux.actions.scans.doubts import crop_ids, crop_picture, doubt_groups, kept_crops, purge_crops, settle_doubts
from jeux.actions.scans.naming import ask_whose, discard_side, join_namings, name_picture, name_sides, sides_to_name
from jeux.actions.scans.owners import PrintedSides
from jeux.actions.scans.state import note_blank_sheet, scan_state
from jeux.classroom.choosing import Choice
from jeux.classroom.class_file import digest
from jeux.classroom.hands import Group
from jeux.classroom.resending import Resend
from jeux.classroom.rounds import add_class_round
from jeux.classroom.seating import with_hands, without_names
from jeux.core.keys import Kind, read_answer
from jeux.core.problems import InputError, StaleError
from jeux.marking.results import most_missed
from jeux.marking.scans.names import NameInk
from jeux.marking.verdicts import Verdict
from support import riddle, write_bank

NAMES = ("Léa Roy", "Tom Diallo", "Zoé Nguyen")
RIGHT, WRONG, BLANK, REVIEW = Verdict.RIGHT, Verdict.WRONG, Verdict.BLANK, Verdict.REVIEW


def printed_round(file, **wishes):
    stored_round(file, varying_bank(), **({"riddles": NUMBERS} | wishes))
    return print_sides(file)


@pytest.fixture
def file():
    return a_class(NAMES)


@pytest.fixture
def held(file):
    return printed_round(file)


@pytest.fixture
def masters(file):
    """The hands A and B of an unnamed round, in which every key of B is 7."""
    planned = plan_round(file, [varying_bank()], RoundRequest(riddles=NUMBERS)).round
    (hand,) = planned.hands.values()
    other = [replace(each, answer=read_answer(Kind.NUMBER, "7"), batch="B") for each in hand.riddles]
    hands = replace(hand, variant=1), replace(hand, riddles=tuple(other), short=(), variant=2, batch="B")
    with file.writing() as database:
        add_class_round(database, without_names(with_hands(planned, hands)))
    held = print_sides(file)
    return held, *held.hands.values()


def id_of(file, name):
    return sheet_of(file, name).pupil.id


def count(file, table):
    with closing(sqlite3.connect(file.path)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def said(messages):
    return " ".join(each.render("en") for each in messages)


def holds(file, seed):
    return picture(seed) in file.path.read_bytes()


def test_a_page_that_pupils_share_is_stored_once_and_comes_back_whole(file, held):
    print_sides(file)
    assert (count(file, "sides"), count(file, "layouts")) == (6, 2)
    assert PrintedSides(None, None)[code_of(held, "Tom", 2)[0]] == a_side([3, 4])


def test_each_side_goes_to_its_own_class_and_round(file, held):
    second, other = printed_round(file), printed_round(other_file := a_class(["Léa Petit"], "6C"))
    pile = scan(
        side(other, "Léa", 1, "1", "+"), side(second, "Tom", 2, "+", ""), *sheet(held, "Léa", "+", "3", "", "+~")
    )
    assert (signs(file, "Léa", 1), signs(file, "Tom", 2), signs(other_file, "Léa")) == ("+-_?", "..+_", "-+..")
    assert [(each.held.class_name, each.held.number) for each in pile.rounds] == [("6B", 1), ("6B", 2), ("6C", 1)]
    missing = {each.pupil.name: (each.sides, each.is_whole) for each in pile.rounds[1].state.missing}
    assert missing == {"Léa Roy": ((1, 2), True), "Tom Diallo": ((1,), False), "Zoé Nguyen": ((1, 2), True)}
    assert "6C, round 1: These sides were not scanned: Léa Petit (side 2)." in said(pile.all_warnings)


def test_each_page_that_is_not_placed_is_named_with_its_cause(file, held):
    cancelled, later, other = printed_round(file), printed_round(file), printed_round(a_class(["Max"], "6C"))
    cancel_round(file, cancelled.number)
    erase_pupil(file, id_of(file, "Zoé"))
    code, *rest = side(held, "Léa", 1, "+", "+")
    causes = {
        "preview for 6B": (code._replace(seal="OTHER"), *rest),
        "preview for 6B,": (code._replace(round=9), *rest),
        "colleague's class": (code._replace(batch="Y9YY"), *rest),
        "round 2 of 6B, which was cancelled": side(cancelled, "Léa", 1, "+", "+"),
        "pupil of 6B who was erased": side(held, "Zoé", 1, "+", "+"),
        "another class, 6C": side(other, "Max", 1, "+", "+"),
        "another round, 3": side(later, "Léa", 1, "+", "+"),
    }
    before = digest(file)
    with pytest.raises(InputError, match="No page could be given") as refusal:
        scan(*causes.values(), class_name=file.path, number=1)
    assert digest(file) == before
    pile = scan(*causes.values(), (code, *rest), class_name=file.path, number=1)
    assert pile.unplaced == refusal.value.problems[:-1] == tuple(scan_state(file, 1).receipt.unplaced)
    for page, (cause, problem) in enumerate(zip(causes, pile.unplaced, strict=True), 1):
        assert (problem.file, f"Page {page}:" in said([problem]), cause in said([problem])) == ("scan.pdf", True, True)


def test_a_sheet_that_two_copies_of_a_class_have_goes_only_to_the_one_that_is_named(file, held):
    copy = open_or_create_class(shutil.copy(file.path, "copy.jeux"))
    with pytest.raises(InputError, match="several copies of one class"):
        scan(side(held, "Léa", 1, "+", "+"))
    scan(side(held, "Léa", 1, "+", "+"), class_name=copy.path)
    assert (signs(file, "Léa"), signs(copy, "Léa")) == ("....", "++..")


def test_a_side_seen_twice_is_a_review_where_it_differs_and_no_later_scan_decides(file, held):
    lea, tom = [side(held, "Léa", 1, "+", each) for each in ("+", "5")], side(held, "Tom", 1, "+", "5")
    pile = scan(*lea, side(held, "Tom", 1, "+~", "#"), tom, side(held, "Tom", 1, "", ""))
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+?..", "+-..")
    assert "Side 1 of Léa Roy was seen more than once: scan.pdf, page 1, scan.pdf, page 2." in said(pile.all_warnings)
    (doubt,) = doubt_groups(file, 1)[0].doubts
    assert len(crop_picture(file, doubt.crop)) > len(picture(("Léa", 2, "5"))) + 90
    scan(lea[0])
    assert (signs(file, "Léa"), count(file, "crops")) == ("+?..", 4)


def test_a_second_scan_doubles_nothing_and_undoes_no_decision(file, held):
    pile = sheet(held, "Léa", "+", "3", "4~", "5~")
    scan(*pile)
    give_verdict(file, 1, id_of(file, "Léa"), 1, WRONG, seen=RIGHT)
    give_verdict(file, 1, id_of(file, "Léa"), 2, None, seen=WRONG)
    settle_doubts(file, 1, doubt_groups(file, 1)[0].decided(RIGHT))
    again = scan(*pile).rounds[0].receipt
    assert (signs(file, "Léa"), again.change, again.replaced, again.kept) == ("-.+?", None, [], [])
    assert (count(file, "crops"), len(history(file))) == (4, 2)
    better = scan(side(held, "Léa", 2, "4", "5")).rounds[0].receipt
    assert signs(file, "Léa") == "-.+-"
    assert said(better.kept) == "Léa Roy: riddle 3 stays right, though this scan gives “4” (wrong)."
    assert said(better.replaced) == "Léa Roy: riddle 4 is “5” (wrong), and no longer to review."


@pytest.mark.parametrize(
    ("first", "second", "verdict", "is_replaced"),
    [
        ("+", "+~", "+", False),
        ("+", "#", "+", False),
        ("+", "", "+", False),
        ("3~", "", "?", False),
        ("", "#", "_", False),
        ("+", "3", "?", True),
        ("", "+", "+", True),
        ("", "3~", "?", True),
        ("#", "", "_", True),
    ],
)
def test_a_scan_that_reads_otherwise_says_so_and_is_undone_whole(file, held, first, second, verdict, is_replaced):
    scan(side(held, "Léa", 1, "+", first))
    before = class_round(file), crop_ids(file, 1), count(file, "crops")
    receipt = scan(side(held, "Léa", 1, "+", second)).rounds[0].receipt
    assert (signs(file, "Léa")[1], len(receipt.replaced), len(receipt.kept)) == (verdict, is_replaced, not is_replaced)
    if receipt.change:
        with pytest.raises(InputError, match="later one first"):
            undo_change(file, receipt.change - 1)
        undo_change(file)
    assert (class_round(file), crop_ids(file, 1), count(file, "crops")) == before


def test_undo_takes_a_scan_back_with_its_crops_and_leaves_her_decisions(file, held):
    before = digest(file)
    scan(*sheet(held, "Léa", "+", "3", "", "5~"))
    settle_doubts(file, 1, decided := doubt_groups(file, 1)[0].decided(WRONG))
    settle_doubts(file, 1, [each._replace(verdict=REVIEW, seen=WRONG) for each in decided])
    assert (holds(file, ("Léa", 2, "3")), doubt_groups(file, 1)[0].guess) == (True, "5")
    assert said(undo_change(file).news) == "Undone: A scan was marked in round 1."
    assert (digest(file), holds(file, ("Léa", 2, "3"))) == (before, False)
    scan(*sheet(held, "Léa", "+", "3", "", "5~"))
    settle_doubts(file, 1, doubt_groups(file, 1)[0].decided(RIGHT))
    assert "stays, for: Léa Roy" in said(undo_change(file).news)
    assert (signs(file, "Léa"), count(file, "crops")) == ("...+", 0)


def test_files_and_scans_do_not_trample_each_other(file, held):
    keys = ["".join(each.split()) for each in keys_of(held)]
    mark_sheets([entry(held, Léa=(keys[0], " ", "?", " "))], class_name="6B")
    receipt = scan(*sheet(held, "Léa", "3", "+", "+", ""), *sheet(held, "Tom", "+", "3", "4~", "+")).rounds[0].receipt
    assert (signs(file, "Léa"), len(receipt.kept), len(receipt.replaced)) == ("++__", 2, 1)
    typed = entry(held, Léa=(keys[0], " ", "?", " "), Tom=(keys[0], " ", "4", " "))
    assert len(mark_sheets([typed], class_name="6B").replaced) == 1
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("++__", "+--+")
    mark_sheets([entry(held, Léa=(keys[0], " ", "?", " "))], class_name="6B", resend=Resend.REPLACE)
    assert signs(file, "Tom") == "+-.+"


def test_a_scan_takes_the_place_of_a_file_that_is_undone_and_can_still_be_undone(file, held):
    mark_sheets([entry(held, Léa=("1", "1", "1", "1"))], class_name="6B")
    change = scan(*sheet(held, "Léa", "+", "3", "4~", "")).rounds[0].receipt.change
    assert signs(file, "Léa") == "----"
    undo_change(file, change - 1)
    assert signs(file, "Léa") == "+-?_"
    undo_change(file)
    assert (signs(file, "Léa"), count(file, "crops")) == ("....", 0)


def test_a_pile_with_no_writing_is_refused_unless_it_is_a_side_that_was_missing(file, held):
    empty = [each for name in ("Léa", "Tom") for each in sheet(held, name, "", "", "", "")]
    scan(side(held, "Léa", 1, "+", "3"))
    before = digest(file)
    for pile in (empty, empty[:2], empty[2:]):
        with pytest.raises(InputError, match="Nothing is written"):
            scan(*pile)
    assert digest(file) == before
    scan(*empty[:2], side(held, "Zoé", 1, "+", ""))
    assert signs(file, "Léa") == "+-.."
    scan(empty[1])
    assert signs(file, "Léa") == "+-__"


def test_an_untouched_sheet_gets_no_verdict_until_the_teacher_or_its_other_side_speaks(file, held):
    scan(*sheet(held, "Léa", "", "", "", ""), side(held, "Tom", 2, "", ""), *sheet(held, "Zoé", "", "~", "", ""))
    settle_doubts(file, 1, doubt_groups(file, 1)[0].decided(BLANK))
    assert (signs(file, "Léa"), {each.name for each in scan_state(file, 1).untouched}) == ("....", set(NAMES))
    note_blank_sheet(file, 1, id_of(file, "Léa"))
    mark_absent(file, 1, id_of(file, "Zoé"))
    state = scan(side(held, "Tom", 1, "+", "")).rounds[0].state
    assert (signs(file, "Léa"), signs(file, "Tom"), state.has_questions, state.missing) == ("____", "+___", False, ())


def test_a_sheet_whose_only_answer_may_be_hidden_waits_for_that_doubt(file, held):
    scan(*sheet(held, "Léa", "", "#", "", ""))
    assert signs(file, "Léa") == ".?.."
    settle_doubts(file, 1, doubt_groups(file, 1)[0].decided(RIGHT))
    assert signs(file, "Léa") == "_+__"


def test_answers_of_a_pupil_who_is_noted_absent_count_only_once_she_says_so(file, held):
    mark_absent(file, 1, id_of(file, "Tom"))
    pile = scan(*sheet(held, "Tom", "+", "+", "3", ""))
    assert (pile.rounds[0].pupils, "Tom Diallo is noted absent" in said(pile.all_warnings)) == ([], True)
    assert mark_absent(file, 1, id_of(file, "Tom"), absent=False).result.score == 2


def test_an_untouched_bonus_is_not_counted(file):
    held = printed_round(file, riddles=(), lists={Group(2): Choice((1, 2), (3, 4))})
    bonus = [each.number for each in held.sheets[0].hand.bonus]
    (marked,) = scan(*sheet(held, "Léa", *("" if number == bonus[0] else "+" for number in NUMBERS))).rounds
    (lea,) = marked.pupils
    assert (lea.score, lea.given, lea.bonus_right, lea.is_all_right) == (2, 2, 1, True)
    assert (bonus[0] in sheet_of(file, "Léa").answers, len(marked.state.missing)) == (False, 2)


def test_like_doubts_come_together_and_are_never_settled_unseen(file, held):
    written = {"Léa": ("12~", "#"), "Tom": ("12~", "1?#"), "Zoé": ("+~", "~")}
    scan(*(side(held, name, 1, *own) for name, own in written.items()))
    groups = {
        (each.riddle.number, *sorted(d.pupil.name[:3] for d in each.doubts)): each for each in doubt_groups(file, 1)
    }
    assert set(groups) == {(1, "Léa", "Tom"), (1, "Zoé"), (2, "Léa", "Tom"), (2, "Zoé")}
    lea = sheet_of(file, "Léa")
    settle_review(file, 1, lea.answers[1].case, is_right=True)
    assert (grouped_reviews(class_round(file)), lea.result.settled({lea.answers[1].case: True})) == ({}, lea.result)
    one, other = groups[1, "Léa", "Tom"].decided(WRONG)
    assert settle_doubts(file, 1, [one, other._replace(crop=one.crop)]) == [other._replace(crop=one.crop)]
    assert settle_doubts(file, 1, [one._replace(verdict=RIGHT), other]) == [one._replace(verdict=RIGHT)]
    settle_doubts(file, 1, groups[1, "Zoé"].decided(RIGHT))
    assert [signs(file, name) for name in written] == ["-?..", "-?..", "+?.."]
    assert [sheet_of(file, name).answers[1].typed for name in written] == ["", "", "".join(keys_of(held)[0].split())]


def test_a_misread_text_is_not_what_the_pupil_wrote(file, held):
    scan(side(held, "Léa", 1, "+", "17"), side(held, "Tom", 1, "+", "17"))
    lea = id_of(file, "Léa")
    give_verdict(file, 1, lea, 1, None, seen=RIGHT)
    give_verdict(file, 1, lea, 1, WRONG, seen=None)
    assert give_verdict(file, 1, lea, 2, RIGHT, seen=WRONG).answers[2].typed == ""

    def commonest():
        missed = most_missed(each.result for each in class_round(file).sheets)
        return {each.riddle.number: (each.commonest, each.times) for each in missed}

    assert commonest() == {1: ("", 0), 2: ("17", 1)}
    give_verdict(file, 1, lea, 2, WRONG, seen=RIGHT)
    assert commonest()[2] == ("17", 2)


def test_crops_go_with_their_pupil_or_a_purge_and_verdicts_stay(file, held):
    pile = side(held, "Léa", 1, "+", "3~"), side(held, "Tom", 1, "+", "3~"), side(held, "Zoé", 1, "+", "3~")
    scan(*pile)
    scan(side(held, "Léa", 1, "+", "3"))
    erase_pupil(file, id_of(file, "Léa"))
    assert [holds(file, seed) for seed in (("Léa", 2, "3~"), ("Léa", 2, "3"), ("Tom", 2, "3~"))] == [False, False, True]
    assert "Léa".encode() not in file.path.read_bytes()
    assert "4 pictures will be deleted for good. The verdicts stay. 2 doubts" in str(kept_crops(file).loss)
    purge_crops(file)
    assert (holds(file, ("Tom", 2, "3~")), signs(file, "Tom"), crop_ids(file, 1)) == (False, "+?..", {})
    assert [[doubt.crop for doubt in each.doubts] for each in doubt_groups(file, 1)] == [[None], [None]]
    scan(*pile[1:])
    assert (len(doubt_groups(file, 1)), kept_crops(file, 1).pictures) == (1, 4)


def test_a_master_waits_for_its_name_and_tells_its_variant(file, masters):
    held, a, b = masters
    pile = (*sheet(held, b, "7", "+", "3", "", name="one"), *sheet(held, a, "+", "7", "", "", name="two"))
    assert (scan(*pile).rounds[0].state.unnamed, class_round(file).has_results) == (4, False)
    assert (scan(*pile).rounds[0].state.unnamed, count(file, "crops")) == (4, 8)
    front, back, other, _ = sides_to_name(file, 1)
    assert (name_picture(file, front.id), back.proposed, str(back.place)) == (picture("one"), None, "scan.pdf, page 2")
    lea = next(each.pupil for each in held.sheets if each.hand.number == a.number)
    name_sides(file, 1, {front.id: lea.id})
    back, other, last = sides_to_name(file, 1)
    assert (back.proposed, other.proposed, lea in other.candidates, signs(file, lea.name)) == (lea, None, False, "++..")
    with pytest.raises(InputError, match="is marked as “Niveau 2 · B”"):
        name_sides(file, 1, {back.id: lea.id, other.id: lea.id})
    with pytest.raises(InputError, match="scanned as variant B"):
        give_variants(file, 1, {lea.id: "A"})
    name_sides(file, 1, {back.id: lea.id})
    named = sheet_of(file, lea.name)
    assert (signs(file, lea.name), named.hand.letter, named.in_doubt, holds(file, "one")) == ("++-_", "B", False, False)
    discard_side(file, last.id)
    with pytest.raises(StaleError):
        name_sides(file, 1, {last.id: other.candidates[0].id})
    assert (count(file, "crops"), holds(file, "two")) == (6, True)
    assert "1 side that has no name yet will have to be scanned again" in str(said_before_erasing(file))
    erase_pupil(file, other.candidates[0].id)
    assert (count(file, "crops"), holds(file, "two"), sides_to_name(file, 1)) == (4, False, [])


def test_a_name_is_undone_alone_or_with_its_scan(file, masters):
    held, a, _ = masters
    change = scan(*sheet(held, a, "+", "+", "3", "")).rounds[0].receipt.change
    front, back = (each.id for each in sides_to_name(file, 1))
    lea, tom = id_of(file, "Léa"), id_of(file, "Tom")
    join_namings(file, [name_sides(file, 1, {each: tom}).change for each in (front, back)])
    assert said(undo_change(file).news) == "Undone: Scanned sides of round 1 were given to: Tom Diallo."
    assert (signs(file, "Tom"), sheet_of(file, "Tom").in_doubt, len(sides_to_name(file, 1))) == ("....", True, 2)
    name_sides(file, 1, {front: lea, back: lea})
    assert (signs(file, "Léa"), len(crop_ids(file, 1))) == ("++-_", 4)
    undo_change(file, change)
    assert (signs(file, "Léa"), len(class_round(file).in_doubt), len(history(file))) == ("....", 3, 1)
    assert [count(file, table) for table in ("crops", "readings", "unnamed_sides")] == [0, 0, 0]


def test_a_scan_whose_sides_are_all_set_aside_leaves_nothing_to_undo(file, masters):
    held, a, _ = masters
    scan(side(held, a, 1, "+", ""))
    discard_side(file, sides_to_name(file, 1)[0].id)
    assert (scan_state(file, 1).receipt.change, len(history(file)), count(file, "crops")) == (None, 1, 0)


def test_two_pupils_sides_under_one_name_make_reviews(file, masters):
    held, a, _ = masters
    scan(side(held, a, 1, "+", "", name="one"), side(held, a, 1, "+", "+", name="two"))
    first, second, lea = *sides_to_name(file, 1), id_of(file, "Léa")
    name_sides(file, 1, {first.id: lea})
    assert sides_to_name(file, 1)[0].taken == {lea}
    assert "Léa Roy already had side 1." in said(name_sides(file, 1, {second.id: lea}).news)
    assert signs(file, "Léa") == "+?.."


def name_all(file, name):
    return said(name_sides(file, 1, {each.id: id_of(file, name) for each in sides_to_name(file, 1)}).news)


def test_undoing_one_round_of_a_pile_says_that_the_other_stays(file, held):
    scan(side(held, "Léa", 1, "+", "+"), side(printed_round(file), "Léa", 1, "+", "3"))
    assert "The same pile stays marked in round 1" in said(undo_change(file).news)
    assert (signs(file, "Léa", 1), signs(file, "Léa", 2), len(undo_change(file).news)) == ("++..", "....", 1)


def test_a_borrowed_sheet_goes_to_its_writer_with_her_decisions_and_never_back_by_itself(file, held):
    before, pile = digest(file), sheet(held, "Tom", "+", "3", "4~", "")
    change = scan(*pile, *sheet(held, "Léa", "", "", "", "")).rounds[0].receipt.change
    settle_doubts(file, 1, doubt_groups(file, 1)[0].decided(RIGHT))
    ask_whose(file, 1, id_of(file, "Tom"))
    front, back = sides_to_name(file, 1)
    assert (signs(file, "Tom"), str(front.place), front.taken, back.follows) == (
        "....",
        "Printed for Tom Diallo",
        set(),
        front.id,
    )
    name_all(file, "Léa")
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+-+_", "....")
    assert scan(*pile).rounds[0].state.unnamed == 2
    name_all(file, "Léa")
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+-+_", "....")
    undo_change(file, next(each.number for each in history(file) if each.kind == "scan"))
    undo_change(file, change)
    assert digest(file) == before


def test_the_crops_of_a_borrowed_sheet_are_erased_with_its_writer(file, held):
    scan(*sheet(held, "Tom", "+", "3", "", ""))
    scan(*sheet(held, "Tom", "+", "4", "", ""))
    mark_sheets([entry(held, Tom=("1",))], class_name="6B")
    ask_whose(file, 1, id_of(file, "Tom"))
    assert signs(file, "Tom") == "-..."
    undo_change(file)
    with pytest.raises(InputError, match="No scanned side of round 1 is given to Tom"):
        ask_whose(file, 1, id_of(file, "Tom"))
    name_all(file, "Léa")
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("+?__", "....")
    erase_pupil(file, id_of(file, "Léa"))
    assert (count(file, "crops"), holds(file, ("Tom", 1, "+"))) == (0, False)


def test_a_wrong_name_is_taken_back_alone_and_its_line_comes_back_with_the_same_scan(file, masters):
    held, a, b = masters
    pile = (*sheet(held, b, "7", "3", "", "", name="one"), *sheet(held, a, "+", "+", "+", "", name="two"))
    scan(*pile)
    name_sides(file, 1, {each.id: id_of(file, "Tom" if each.hand == b else "Zoé") for each in sides_to_name(file, 1)})
    ask_whose(file, 1, id_of(file, "Tom"))
    assert (signs(file, "Tom"), sheet_of(file, "Tom").in_doubt, signs(file, "Zoé")) == ("....", True, "+++_")
    assert said(each.description for each in history(file)[:1]).endswith("given to: Zoé Nguyen.")
    scan(*pile)
    assert [name_picture(file, each.id) for each in sides_to_name(file, 1)] == [picture("one")] * 2
    name_all(file, "Léa")
    assert signs(file, "Léa") == "+-__"


@pytest.mark.parametrize("unnamed", [True, False], ids=["master", "named"])
def test_another_groups_sheet_is_marked_against_its_own_keys_until_that_is_undone(file, unnamed):
    lea = next(each for each in class_pupils(file) if each.name == "Léa Roy")
    change_pupil(file, lea, replace(lea, level=3))
    bank = write_bank(*(riddle(n, 7 if n < 5 else 8, level=2 if n < 5 else 3) for n in range(1, 9)))
    planned = plan_round(file, [bank], RoundRequest(riddles=range(1, 9))).round
    with file.writing() as database:
        add_class_round(database, without_names(planned) if unnamed else planned)
    held, own = print_sides(file), sheet_of(file, "Léa")
    scan(*sheet(held, sheet_of(file, "Tom").hand if unnamed else "Tom", "7", "8", "", ""))
    if not unnamed:
        ask_whose(file, 1, id_of(file, "Tom"))
    assert [each.name[:3] for each in sides_to_name(file, 1)[0].candidates] == ["Tom", "Zoé", "Léa"]
    assert name_all(file, "Léa") == "Léa Roy is marked on the sheet “Niveau 2”, in place of “Niveau 3”."
    assert signs(file, "Léa") == "+-__"
    undo_change(file)
    assert sheet_of(file, "Léa") == own


@pytest.mark.parametrize(
    ("order", "followers"),
    [("121212", 3), ("212121", 0), ("111222", 0), ("122112", 0), ("121212121xx2", 4)],
    ids=["in order", "reversed", "fronts first", "shuffled", "with a gap"],
)
def test_a_back_is_only_proposed_for_the_front_before_it_in_an_orderly_pile(file, masters, order, followers):
    held, a, _ = masters
    sides = [side(held, a, 1 + (each == "2"), "+", "", name=f"n{rank}") for rank, each in enumerate(order)]
    scan(
        *(
            (code._replace(seal="?") if each == "x" else code, *rest)
            for each, (code, *rest) in zip(order, sides, strict=True)
        )
    )
    assert sum(each.follows is not None for each in sides_to_name(file, 1)) == followers


def test_a_sheet_with_writing_beside_its_name_waits_for_her_word(file, held):
    def with_names(who, *ends):
        sides = sheet(held, who, "+", "+", "+", "+")
        return [(*each, frozenset(), False, NameInk(end, 1)) for each, end in zip(sides, ends, strict=True)]

    pile = scan(*with_names("Léa", 30, 31), *with_names("Tom", 50, 30))
    assert [pupil.name for pupil in pile.rounds[0].pupils] == ["Léa Roy"]
    assert ["Tom Diallo" in str(each.cause) for each in pile.warnings] == [True]
    assert [each.side for each in sides_to_name(file, held.number)] == [1, 2]


def test_the_blanks_of_a_black_and_white_pile_are_told_once(held):
    lea, tom = sheet(held, "Léa", "+", "", "", "+"), sheet(held, "Tom", "+", "", "+", "+")
    [warning] = scan(*((*each, frozenset(), True) for each in lea), *tom).warnings
    assert "black and white" in str(warning.cause)
    assert "2 answers look blank" in str(warning.cause)
