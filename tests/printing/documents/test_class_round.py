"""A class round's documents, and whether riddles fit on its sheets."""

from dataclasses import replace

import pikepdf
import pytest
from diskcache import Cache
from hands import by_level
from printing.printouts import printed, saved

import pdfs
from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs, Pupil
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.folders import cache_folder
from jeux.core.problems import InputError
from jeux.core.skills import Tokens
from jeux.printing.documents.class_round import CLASS_ROUND, replaced_characters
from jeux.printing.documents.class_round.combat_sheets import combat_sheets
from jeux.printing.documents.class_round.pupil_sheets import sheets_again, sheets_of_all_present
from jeux.printing.documents.class_round.round_key import round_key
from jeux.printing.documents.class_round.sheet_layout import (
    Style,
    hand_fits,
    likely_fits,
    measuring_ahead,
    printable_rows,
    sheet_pages,
)
from jeux.printing.figure_svg import with_figure_drawn
from jeux.printing.options import PrintOptions, Sides
from jeux.riddles.bank import Source
from jeux.riddles.loading import load_bank
from shipped import shipped_bank
from support import riddle, write_bank

PLAIN, LARGE, HINTS, FEWER = Needs(), Needs(large_print=True), Needs(hints=True), Needs(fewer_riddles=True)
LONG = "Le dragon compte ses écus un par un. " * 22


def written(*entries):
    loaded = load_bank([write_bank(*entries)])
    assert len(loaded.bank.riddles) == len(entries)
    return loaded.bank.riddles


def short(numbers, **fields):
    return [
        riddle(n, text=f"Question Q{n}Q ?", hint=f"Piste H{n}H.", explanation=f"Car E{n}E.", **fields) for n in numbers
    ]


def numbers(riddles):
    return [each.number for each in riddles]


def fits(riddles, needs=(PLAIN,)):
    return hand_fits(Hand(tuple(riddles)), 2, needs)


def a_round(hands, *pupils, creatures=(), **fields):
    hands = by_level(hands, "K7PX")
    sheets = (Sheet(pupil, hands[pupil.level].given(pupil.needs), n // 4 + 1) for n, pupil in enumerate(pupils))
    return ClassRound(3, "CM1 <i>Łódź</i>", "K7PX", "2026-01-05", hands, tuple(sheets), tuple(creatures), **fields)


@pytest.fixture
def hand():
    riddles = written(*short(range(1, 7)), *short([7, 8], level=3))
    return Hand(riddles[:6], riddles[6:])


@pytest.fixture
def shipped():
    return shipped_bank()


def test_a_text_that_is_too_long_is_refused_by_the_print_and_not_while_it_is_measured_ahead():
    (endless,) = written(riddle(1, text=LONG * 6))
    with measuring_ahead() as measure:
        measure(Hand((endless,)), [LARGE])
    with pytest.raises(InputError, match="does not fit on a pupil's sheet"):
        printable_rows([(endless, Style.of(1, LARGE))])


def test_a_hand_fits_or_not_by_its_measured_heights_which_the_letters_foretell():
    riddles = written(*(riddle(n, text=LONG) for n in range(1, 7)))
    assert [fits(riddles[:count]) for count in (4, 6)] == [True, False]
    assert [likely_fits(Hand(riddles[:count]), 2, [PLAIN]) for count in (4, 6)] == [True, False]


def test_a_short_sheet_leaves_no_riddle_alone_on_its_front():
    riddles = written(*short([1]), riddle(2, text=LONG[:300]), *short([3]), riddle(4, text=LONG[:300]))
    style = Style.of(2, FEWER)
    rows = printable_rows((each, style) for each in riddles)
    for some, counts in ((riddles[:3], [2, 1]), (riddles[1:], [2, 1]), (riddles, [2, 2])):
        assert [len(page.lines) for page in sheet_pages(Hand(tuple(some)), style, rows)] == counts


def test_one_pupils_hints_count_for_the_whole_hand():
    riddles = written(*(riddle(n, hint=LONG) for n in range(1, 11)))
    assert (fits(riddles), fits(riddles, needs=[PLAIN, HINTS])) == (True, False)
    assert not likely_fits(Hand(riddles), 2, [PLAIN, HINTS])


@pytest.mark.parametrize(
    ("fields", "needs", "cause"),
    [
        ({"text": LONG * 5}, PLAIN, "text does not fit"),
        ({"text": "ligne\n" * 44}, PLAIN, "text does not fit"),
        ({"text": LONG * 3}, LARGE, "text does not fit"),
        ({"text": "m" * 70}, PLAIN, "wider than the line"),
        ({"hint": "m" * 70}, HINTS, "hint does not fit"),
        ({"text": "Combien de 龍 ?"}, PLAIN, "No font"),
        ({"unit": "très grosses boîtes de chocolats fins"}, PLAIN, "unit does not fit"),
    ],
)
def test_a_riddle_that_no_sheet_can_hold_is_named(fields, needs, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        fits(written(riddle(1), riddle(2, **fields)), needs=[needs])
    assert {problem.riddle for problem in refusal.value.problems} == {2}


@pytest.mark.parametrize(("lines", "needs"), [(34, PLAIN), (21, LARGE)], ids=["usual", "large"])
def test_a_riddle_that_fills_a_page_is_set_in_smaller_type_and_keeps_its_boxes(lines, needs):
    usual, tall = written(riddle(1), riddle(2, text="ligne\n" * lines))
    style = Style.of(2, needs)
    rows = list(printable_rows([(usual, style), (tall, style)]).values())
    assert style.points == rows[0].text.block.points > rows[1].text.block.points > 0.85 * style.points
    assert {box[2:] for box in rows[1].answer.boxes} == {box[2:] for box in rows[0].answer.boxes}
    assert likely_fits(Hand((usual,), (tall,)), 2, [needs])
    round = a_round({2: Hand((usual,), (tall,))}, Pupil(1, "Ana", 2, needs))
    assert [page.count("ligne") for page in pdfs.pages(printed(sheets_of_all_present, round))] == [0, lines]


@pytest.mark.parametrize("level", [1, 4], ids=["the larger type", "the longest riddles"])
def test_shipped_riddles_fill_one_sheet_or_two_in_large_print(shipped, level):
    hands = {level: Hand(shipped.of_level(level)[::3][:6], shipped.of_level(min(level + 1, 4))[1:3])}
    needs = [HINTS, Needs(large_print=True, hints=True)]
    round = a_round(hands, Pupil(1, "Xavière", level, needs[0]), Pupil(2, "Bob", level, needs[1]))
    assert ["Xavière" in page for page in pdfs.pages(printed(sheets_of_all_present, round))] == [True] * 2 + [False] * 4
    assert len(pdfs.pages(printed(round_key, round))) == 1


def test_each_pupil_gets_their_own_riddles_and_no_answer(hand):
    pupils = [
        Pupil(1, "Ana", 2),
        Pupil(2, "Bob", 2, HINTS),
        Pupil(3, "Cléo", 2, FEWER),
        Pupil(4, "Dan", 2, absent=True),
    ]
    pages = pdfs.pages(printed(sheets_of_all_present, a_round({2: hand}, *pupils, Pupil(5, "Ève", 2))))
    assert len(pages) == 8
    assert all(name in page for name, page in zip(sorted(["Ana", "Bob", "Cléo", "Ève"] * 2), pages, strict=True))
    ana, bob, cleo, eve = (" ".join(pages[n : n + 2]) for n in range(0, 8, 2))
    assert all(words in ana for words in ("CM1 <i>Łódź</i>", "Manche 3", "Table 1", "K7PX", "Niveau 2", "Mes jetons"))
    assert "Table 2" in eve
    assert [[n for n in range(1, 9) if f"Q{n}Q" in text] for text in (ana, cleo)] == [list(range(1, 9)), [1, 2, 3]]
    assert ("H1H" in ana, "H1H" in bob, "Bonus" in ana, "Bonus" in cleo) == (False, True, True, False)
    assert "E1E" not in ana + bob


@pytest.mark.parametrize(("level", "needs", "points"), [(1, PLAIN, 14), (2, PLAIN, 12), (2, LARGE, 18)])
def test_the_size_of_the_text(hand, level, needs, points):
    path = printed(sheets_of_all_present, a_round({level: hand}, Pupil(1, "Ana", level, needs)))
    assert {pdfs.locate(path, word).points for word in ("Q1Q", "Q8Q")} == {points}
    assert len(pdfs.pages(path)) == 2


def test_one_riddle_still_takes_a_whole_sheet_with_its_unit():
    round = a_round({2: Hand(written(riddle(unit="écus")))}, Pupil(1, "Ana", 2))
    front, back = pdfs.pages(printed(sheets_of_all_present, round))
    assert "écus" in front
    assert "Brouillon" in back


def test_a_hand_that_was_not_fitted_for_a_need_takes_more_paper_and_loses_nothing():
    hand = Hand(written(*(riddle(n, text=f"{LONG} Q{n}Q") for n in range(1, 6))))
    path = printed(sheets_of_all_present, a_round({2: hand}, Pupil(1, "Ana", 2, LARGE)))
    assert len(pdfs.pages(path)) == 6
    assert all(f"Q{n}Q" in pdfs.text(path) for n in range(1, 6))


def test_backs_follow_the_printer():
    round = a_round({2: Hand(written(*short([7, 8])))}, Pupil(1, "Ana", 2))
    spots, modes = {}, {}
    for sides in Sides:
        path = printed(sheets_of_all_present, round, sides=sides, offset=(2, 1))
        spots[sides] = pdfs.locate(path, "Q8Q")
        with pikepdf.open(path) as pdf:
            modes[sides] = str(pdf.Root.ViewerPreferences.Duplex)
    single, long, turned = spots[Sides.SINGLE], spots[Sides.LONG_EDGE], spots[Sides.SHORT_EDGE]
    assert (spots[Sides.FOLD], modes[Sides.FOLD]) == (single, "/Simplex")
    assert (long.x, long.y, long.turn) == pytest.approx((single.x + 2, single.y + 1, 0), abs=0.1)
    assert (turned.x, turned.y, turned.turn) == pytest.approx((210 - long.x, 297 - long.y, 180), abs=0.1)


def test_a_reprint_from_the_class_file_gives_the_same_pages_in_any_ink(shipped, monkeypatch):
    hand = Hand(shipped.of_level(2)[:5])
    stored = [replace(with_figure_drawn(each), proof=None, source=Source("", {})) for each in hand.riddles]
    pupils = Pupil(1, "Ana", 2), Pupil(2, "Bob", 2)
    path = printed(sheets_of_all_present, a_round({2: hand}, *pupils))
    first, last = pdfs.picture(path, 2).crop((0, 0, 420, 560)), pdfs.locate(path, str(stored[-1].number))
    monkeypatch.setattr("jeux.printing.documents.class_round.text_heights._known_heights", {})
    again = a_round({2: Hand(tuple(stored))}, *pupils)
    path = saved(sheets_again(again, again.sheets[1:], PrintOptions()), PrintOptions())
    assert pdfs.picture(path).crop((0, 0, 420, 560)) == first
    path = printed(sheets_of_all_present, again, low_ink=True)
    assert pdfs.locate(path, str(stored[-1].number)) == pytest.approx(last, abs=0.4)
    assert all(red == green == blue for _, (red, green, blue) in pdfs.picture(path).getcolors(10**6))


def test_any_name_prints_and_stays_in_its_place(hand):
    names = [
        "<b>Tom</b> & {{ Cie }}",
        "Marie-Ève Saint-Onge de la Rochefoucauld-Montmorency Gagnon",
        "W" * 60,
        "\U0010fffd Wei",
    ]
    round = a_round({2: hand}, *(Pupil(n, name, 2) for n, name in enumerate(names)))
    pages = pdfs.pages(printed(sheets_of_all_present, round))
    assert all(names[0] in page for page in pages[:2])
    assert all(names[1] in page for page in pages[2:4])
    assert pages[4].count("W") == 60
    assert "? Wei" in pages[6]
    (combat,) = pdfs.pages(printed(combat_sheets, round))
    assert names[0] in combat
    (warning,) = replaced_characters(round)
    assert "Wei”, so it is printed with “?”" in warning.render("en")


@pytest.mark.usefixtures("cold_cache")
def test_no_layout_that_names_a_pupil_is_cached(hand):
    def cached():
        with Cache(cache_folder() / "results") as cache:
            return set(cache)

    assert fits(hand.riddles)
    round = a_round({2: Hand(hand.riddles)}, Pupil(1, "Ana", 2), Pupil(2, "Bob", 2))
    before = cached()
    printed(sheets_of_all_present, round)
    printed(combat_sheets, round)
    assert cached() == before
    printed(round_key, round)
    assert cached() > before


@pytest.mark.parametrize("count", [1, 7, 12])
def test_each_table_has_its_players_and_every_creature_with_its_spaces(shipped, hand, count):
    creatures = [replace(shipped.creatures[0], needs=Tokens(4, 4, 4)), *shipped.creatures[13 : 12 + count]]
    round = a_round({2: hand}, *(Pupil(n, f"Élève{n}", 2) for n in range(6)), creatures=creatures)
    path = printed(combat_sheets, round)
    first, second = pdfs.pages(path)
    assert [[n for n in range(6) if f"Élève{n}" in page] for page in (first, second)] == [[0, 1, 2, 3], [4, 5]]
    assert "Table 2" in second
    assert all(creature.name in second for creature in creatures)
    spaces = [top for _, top, width, height in pdfs.art_of_piece(path) if 6 < width == height < 9]
    assert len(spaces) == sum(creature.needs.total for creature in creatures)


def test_a_pupil_alone_gets_no_combat_sheet(hand):
    def paths(*pupils):
        return {each.path for each in CLASS_ROUND.draft(a_round({2: hand}, *pupils), PrintOptions())}

    ana, bob = Pupil(1, "Ana", 2), Pupil(2, "Bob", 2)
    assert paths(ana, bob) - paths(ana, replace(bob, absent=True)) == {"combat.pdf"}


def test_the_key_has_a_page_a_level_in_the_order_of_the_sheet(hand):
    other = Hand(hand.bonus, hand.riddles[:1])
    round = a_round({3: other, 2: hand}, Pupil(1, "Ana", 2), unproved=frozenset([2]))
    second, third = pdfs.pages(printed(round_key, round))
    assert all(f"E{n}E" in second and f"H{n}H" in second for n in range(1, 9))
    assert third.index("E7E") < third.index("E8E") < third.index("E1E")
    assert "non prouvée" in second
    assert "non prouvée" not in third


def test_the_key_gives_up_its_hints_to_stay_on_one_page():
    riddles = written(*(riddle(n, explanation=LONG[:290], hint=f"Piste {LONG[:200]}") for n in range(1, 13)))
    (page,) = pdfs.pages(printed(round_key, a_round({2: Hand(riddles[:10], riddles[10:])})))
    assert "Piste" not in page
