"""After a scan, a terminal asks whose the masters are, who was absent, and what the doubts are worth."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from jeux.actions.classes.pupils import find_pupil
from jeux.actions.classes.rounds import class_round, undo_change
from jeux.actions.classes.verdicts import mark_absent
from jeux.actions.scans.doubts import DoubtGroup, crop_picture, doubt_groups, settle_doubts
from jeux.actions.scans.naming import (
    SideToName,
    ask_whose,
    discard_side,
    join_namings,
    name_picture,
    name_sides,
    sides_to_name,
)
from jeux.actions.scans.state import note_blank_sheet, scan_state
from jeux.classroom.class_file import ClassFile
from jeux.cli.marking.pictures import Viewer, viewing
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.core.problems import STALE, InputError, excerpt
from jeux.marking.verdicts import Verdict

_VERDICTS = {"+": Verdict.RIGHT, "-": Verdict.WRONG, "v": Verdict.BLANK}  # not 0, which means wrong on the page
_ONE_BY_ONE, _BACK, _NOBODY, _PROPOSED = "1", "<", "-", "+"


def ask_about_scans(screen: Screen, file: ClassFile, number: int) -> bool:
    """Asks all that a round's scans left open, and stores each answer at once. Returns False after Ctrl-C."""
    with suppress(EOFError, KeyboardInterrupt), viewing(screen) as viewer:
        _ask_names(screen, viewer, file, number)
        _ask_presences(screen, viewer, file, number)
        groups = doubt_groups(file, number)
        if groups:
            screen.tell(msg("The page Corriger of “jeux serve” shows doubts more sharply. Ctrl-C leaves them for it."))
        for rank, group in enumerate(groups, 1):
            _ask_group(screen, viewer, file, number, group, f"{rank}/{len(groups)}")
        _ask_absences(screen, file, number)
        return True
    screen.tell()
    return False


def _ask_names(screen: Screen, viewer: Viewer, file: ClassFile, number: int) -> None:
    """Asks for each side that waits. The names are undone together afterwards, and one by one meanwhile."""
    changes: list[int] = []
    later: set[int] = set()
    pictures: dict[int, bytes | None] = {}
    try:
        while sides := [side for side in sides_to_name(file, number) if side.id not in later]:
            side, left = sides[0], plural("{count} side has no name.", "{count} sides have no name.", len(sides))
            screen.tell(f"\n{screen.words(left)}", bold=True)
            screen.tell(
                msg("{place}: side {side} of “{label}”.", place=side.place, side=side.side, label=side.hand.label)
            )
            if name := pictures.setdefault(side.id, name_picture(file, side.id)):
                viewer.show([name])
            typed = _ask_name(screen, side)
            try:
                if not typed:
                    later.add(side.id)
                elif typed == _NOBODY:
                    discard_side(file, side.id)
                elif typed == _BACK:
                    if changes:
                        undo_change(file, changes.pop())
                else:
                    changes += _give_name(screen, file, number, side, typed)
            except InputError as error:
                screen.tell(error.problems[0].render(screen.language), colour="red")
    finally:
        join_namings(file, changes)


def _ask_name(screen: Screen, side: SideToName) -> str:
    if side.proposed:
        screen.tell(msg("  It follows a side of {name}: type + if it is theirs too.", name=side.proposed.name))
    return screen.ask(msg("  Whose is it? (a name; - for nobody's, < to go back, Enter for later)"))


def _give_name(screen: Screen, file: ClassFile, number: int, side: SideToName, typed: str) -> list[int]:
    """Returns the change that it made, if any."""
    everyone = [sheet.pupil for sheet in class_round(file, number).sheets]
    pupil = side.proposed if side.proposed and typed == _PROPOSED else find_pupil(everyone, typed)
    if pupil.id in side.taken:
        screen.tell(msg("{name} already had side {side}.", name=pupil.name, side=side.side), colour="yellow")
        if screen.ask_keystroke(msg("  + this is theirs too, Enter to choose again:"), "+ ") != "+":
            return []
    named = name_sides(file, number, {side.id: pupil.id})
    for news in (msg("Given to {name}.", name=pupil.name), *named.news):
        screen.tell(f"  {screen.words(news)}")
    return [named.change] if named.change else []


def _ask_presences(screen: Screen, viewer: Viewer, file: ClassFile, number: int) -> None:
    for pupil in scan_state(file, number).absent_with_answers:
        screen.tell(msg("{name} is noted absent, but the sheet has answers.", name=pupil.name), bold=True)
        typed = screen.ask_keystroke(
            msg("  + present after all, - another pupil wrote them, Enter to leave it:"), "+- "
        )
        if typed == "+":
            mark_absent(file, number, pupil.id, absent=False)
        elif typed == "-":
            ask_whose(file, number, pupil.id)
            _ask_names(screen, viewer, file, number)


def _ask_absences(screen: Screen, file: ClassFile, number: int) -> None:
    for pupil in scan_state(file, number).untouched:
        screen.tell(msg("Nothing is written on the sheet of {name}.", name=pupil.name), bold=True)
        typed = screen.ask_keystroke(msg("  a absent, 0 present with no answer, Enter to leave it:"), "a0 ")
        if typed == "a":
            mark_absent(file, number, pupil.id)
        elif typed == "0":
            note_blank_sheet(file, number, pupil.id)


def _ask_group(
    screen: Screen, viewer: Viewer, file: ClassFile, number: int, group: DoubtGroup, rank: str, most: int | None = None
) -> None:
    """Asks about as many doubts at a time as can be seen, or at `most` so many."""
    doubts = list(group.doubts)
    while doubts:
        crops = [crop_picture(file, each.crop) or b"" for each in doubts[:most]]
        count = viewer.how_many_fit(crops) if all(crops) else 1
        shown, doubts = replace(group, doubts=tuple(doubts[:count])), doubts[count:]
        _show(screen, viewer, shown, crops[:count], rank)
        typed = (
            screen.ask_keystroke(msg("  + right, - wrong, v blank, Enter to leave it:"), "+-v ")
            if count == 1
            else screen.ask_keystroke(
                msg("  For all: + right, - wrong, v blank; 1 one by one, Enter to leave them:"), "+-v1 "
            )
        )
        if typed == _ONE_BY_ONE:
            _ask_group(screen, viewer, file, number, shown, rank, most=1)
        elif typed in _VERDICTS and settle_doubts(file, number, shown.decided(_VERDICTS[typed])):
            screen.tell(STALE.cause, colour="red")


def _show(screen: Screen, viewer: Viewer, group: DoubtGroup, crops: Sequence[bytes], rank: str) -> None:
    names = [f"  {excerpt(each.pupil.name)}" for each in group.doubts]
    screen.tell()
    if all(crops):
        viewer.show(crops, names)
    else:
        screen.tell(msg("The picture was purged: look at the sheet of {name}.", name=group.doubts[0].pupil.name))
    heading = msg(
        "{rank}  Riddle {number}. Key: {key}.", rank=rank, number=group.riddle.number, key=str(group.riddle.answer)
    )
    screen.tell(heading, bold=True)
    guess = [screen.words(msg("It may read “{guess}”.", guess=group.guess))] if group.guess else []
    screen.tell(f"  {' '.join([screen.words(group.reason), *guess])}")
