"""This module marks a pile for `jeux mark`, and says what it gave and what it leaves to do."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.classes.rounds import class_round
from jeux.actions.mark import Marking
from jeux.actions.printed_keys import Keys
from jeux.actions.scans.piles import MarkedPile, MarkedRound, mark_pile
from jeux.actions.scans.state import ScanState, scan_state
from jeux.actions.sheet_keys import SheetOptions
from jeux.cli.marking.display import results_as_json, show_keys, show_results
from jeux.cli.marking.scan_questions import ask_about_scans
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg


def mark_scans(screen: Screen, paths: Sequence[Path], told: SheetOptions) -> MarkedPile:
    """Marks and stores a pile, and in a terminal asks what it leaves open. Returns it as it then stands."""
    with screen.progress() as progress:
        pile = mark_pile(paths, told.class_name, progress, round_number=told.round)
    for each in pile.rounds if screen.interactive else ():
        if each.state.has_questions:
            show_keys(screen, Keys.of_round(each.file, each.held))
            if not ask_about_scans(screen, each.file, each.held.number):
                break
    return replace(pile, rounds=tuple(map(_as_it_stands, pile.rounds))) if screen.interactive else pile


def show_pile(screen: Screen, pile: MarkedPile) -> dict[str, object]:
    """Shows each round's results, then all that needs a look. Returns the same for JSON."""
    for each in () if screen.as_json else pile.rounds:
        screen.say()
        show_keys(screen, Keys.of_round(each.file, each.held))
        show_results(screen, each.pupils)
        _show_list(
            screen, msg("This scan replaced what follows. “jeux class undo” brings it back."), each.receipt.replaced
        )
        _show_list(screen, msg("These verdicts were kept:"), each.receipt.kept)
        screen.say()
        screen.say(msg("Stored as round {number} in {file}.", number=each.held.number, file=str(each.file.path)))
        if len(pile.rounds) > 1 and each.receipt.change:
            screen.say(
                msg(
                    "Each round is undone by itself. This one is change {change} of {name}.",
                    change=each.receipt.change,
                    name=each.held.class_name,
                )
            )
    placed = sum(each.receipt.sides for each in pile.rounds)
    screen.say(
        msg(
            "Pages: {pages}. Placed: {placed}. Blank: {blank}. Not placed: {unplaced}.",
            pages=pile.pages,
            placed=placed,
            blank=pile.blank,
            unplaced=len(pile.unplaced),
        ),
        bold=True,
    )
    screen.warn(pile.all_warnings)
    return (
        _pile_as_json(screen, pile) | {"pages": pile.pages, "placed": placed, "blank": pile.blank}
        if screen.as_json
        else {}
    )


def state_as_json(state: ScanState) -> dict[str, object]:
    """Returns what a round's scans leave open."""
    return {
        "missing": [{"name": each.pupil.name, "sides": each.sides} for each in state.missing],
        "untouched": [pupil.name for pupil in state.untouched],
        "absent_with_answers": [pupil.name for pupil in state.absent_with_answers],
        "unnamed": state.unnamed,
        "doubts": state.doubts,
    }


def _as_it_stands(marked: MarkedRound) -> MarkedRound:
    """The masters that were just given a name count among the pile's sheets."""
    held = class_round(marked.file, marked.held.number)
    named = {sheet.pupil.id for sheet in held.sheets if sheet != marked.held.sheet_of(sheet.pupil.id)}
    return replace(marked, held=held, ids=marked.ids | named, state=scan_state(marked.file, held.number))


def _show_list(screen: Screen, heading: Message, lines: Sequence[Message]) -> None:
    if lines:
        screen.say()
        screen.say(heading, bold=True)
        screen.say("\n".join(f"  {screen.words(each)}" for each in lines))


def _pile_as_json(screen: Screen, pile: MarkedPile) -> dict[str, object]:
    """Returns the keys that a file gives, over the whole pile, and under `rounds` the same for each round."""
    rounds = [
        results_as_json(screen, Marking.of_scans([each]))
        | {"name": each.held.class_name, "change": each.receipt.change}
        | {"kept": list(map(screen.words, each.receipt.kept)), "twice": list(map(screen.words, each.receipt.twice))}
        | state_as_json(each.state)
        for each in pile.rounds
    ]
    whole = Marking.of_scans(pile.rounds)
    several = {"batch": None, "round": None, "class": None, "replaced": list(map(screen.words, whole.replaced))}
    unplaced = [{"file": each.file, "message": each.render(screen.language)} for each in pile.unplaced]
    return (
        results_as_json(screen, whole) | (several if len(rounds) > 1 else {}) | {"rounds": rounds, "unplaced": unplaced}
    )
