"""What `jeux class import` says of each line of a list."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from jeux.classroom.enrolment import Line, Plan
from jeux.classroom.rosters import Reason, Roster
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem, excerpt

_LONGEST_RUN = 5
_HARMLESS = (Reason.TITLE, Reason.HEADER, Reason.DECLINED)


def account_for(screen: Screen, roster: Roster, plan: Plan, *, every_line: bool = False) -> list[dict[str, object]]:
    """Shows the lines that are left out, or all of them. Returns all of them for JSON."""
    shown = [line for line in plan.lines if every_line or not line.is_taken]
    counts = msg(
        "Lines taken: {taken}. Left out: {others}.", taken=len(plan.taken), others=len(plan.lines) - len(plan.taken)
    )
    screen.say(counts, bold=True)
    if shown:
        rows = [(_place(line), line.listed.name, _fate(line)) for line in shown] if every_line else _runs(shown)
        screen.table([msg("Line"), msg("Holds"), msg("Taken?") if every_line else msg("Why it is left out")], rows)
        screen.say()
    if screen.as_json and not plan.is_repeat:
        screen.warn(_warnings(roster, plan))
    return [_as_json(screen, line) for line in plan.lines]


def _runs(lines: Sequence[Line]) -> Iterator[tuple[str, Message | str, Message]]:
    """The other classes of a school's export take one row, and not hundreds."""
    for (reason, _), found in groupby(lines, lambda line: (line.listed.left_out, line.listed.worksheet)):
        run = list(found)
        if reason and len(run) > _LONGEST_RUN:
            yield (
                f"{_place(run[0])}–{run[-1].listed.line}",
                plural("{count} line", "{count} lines", len(run)),
                reason.words,
            )
        elif reason:
            yield from ((_place(line), line.listed.name, reason.words) for line in run)


def _place(line: Line) -> str:
    return " ".join(filter(None, (excerpt(line.listed.worksheet), str(line.listed.line or ""))))


def _fate(line: Line) -> Message:
    if reason := line.listed.left_out:
        return msg("no: {reason}", reason=reason.words)
    if line.pupil:
        return msg("yes: {name}, who is in the class", name=line.name)
    return msg("yes: a newcomer") if line.is_settled else msg("to be decided")


def _warnings(roster: Roster, plan: Plan) -> Iterator[Problem]:
    """A script sees no table, so it is told once of each reason for which someone may be missing."""
    for reason in (each for each in Reason if each not in _HARMLESS):
        if lines := [line for line in plan.lines if line.listed.left_out is reason and not line.listed.is_doubtful]:
            names = tuple(line.name or _place(line) for line in lines[:_LONGEST_RUN])
            cause = msg(
                "Left out ({reason}): {names}.", reason=reason.words, names=names + ("…",) * (len(lines) > len(names))
            )
            yield Problem(cause, msg("To take a line, add --take and its number."), roster.file, lines[0].listed.line)


def _as_json(screen: Screen, line: Line) -> dict[str, object]:
    listed = line.listed
    return {
        "line": listed.line,
        "worksheet": listed.worksheet or None,
        "text": listed.name,
        "taken": line.is_taken,
        "pupil": line.name if line.is_taken and line.is_settled else None,
        "left_out": listed.left_out,
        "reason": screen.words(listed.left_out.words) if listed.left_out else None,
    }
