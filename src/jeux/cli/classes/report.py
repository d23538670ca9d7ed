"""`jeux class report` shows a class's progress in words or as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from jeux.actions.classes import open_class
from jeux.actions.classes.progress import (
    class_marks,
    class_progress,
    is_for_marks,
    read_dates,
    topic_name,
    write_progress,
)
from jeux.actions.printer import print_options
from jeux.classroom.marks import LARGEST_SCALE, USUAL_SCALE, Mark, MarkTable, NoMark, as_written
from jeux.classroom.progress import (
    RULE,
    STRAND_NAMES,
    TOPIC_RULE,
    DatedRound,
    Progress,
    PupilProgress,
    Suggestion,
    Tallies,
    Tally,
    suggestions,
)
from jeux.cli.options import ClassOption, JsonOption, LangOption, LowInkOption, PaperOption, number_between, option
from jeux.cli.printouts import keep_paper
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, excerpt

_BAR = 10
_MOST_COLUMNS = 5
_COUNTS = {
    "blank": msg("Blank"),
    "review": msg("To review"),
    "unmarked": msg("Not marked"),
    "absent": msg("Absences"),
    "bonus": msg("Bonus"),
    "points": msg("Points"),
}
_ALWAYS_SHOWN = ("blank", "absent")
_FromOption = Annotated[str | None, option("--from", msg("The first day, such as 2027-01-12."), "DATE")]
_ToOption = Annotated[str | None, option("--to", msg("The last day, which is included."), "DATE")]
_PupilsOption = Annotated[list[str] | None, option("--pupil", msg("Only this pupil, in detail. Repeatable."), "NAME")]
_RoundsOption = Annotated[
    list[int] | None, option("--round", msg("Only this round. Repeatable."), "N", parser=number_between(1, 10**9))
]
_OutOfOption = Annotated[
    int | None,
    option("--out-of", msg("Give marks out of this; 20 in a .csv."), "1..100", parser=number_between(1, LARGEST_SCALE)),
]
_FilesOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--out",
        "--report",
        help=str(msg("Write an .xlsx, a .pdf with a page for each pupil, or a .csv of marks. Repeatable.")),
        metavar="FILE",
        show_default=False,
    ),
]


def report(
    class_name: ClassOption = None,
    first: _FromOption = None,
    last: _ToOption = None,
    pupils: _PupilsOption = None,
    rounds: _RoundsOption = None,
    out: _FilesOption = None,
    out_of: _OutOfOption = None,
    paper: PaperOption = None,
    low_ink: LowInkOption = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Shows the progress of the class or of some pupils, and writes the files that are asked for."""
    try:
        dates = read_dates(first, last)
    except InputError as error:
        raise UsageError(error.problems[0].cause, error.problems[0].fix) from None
    has_csv = any(map(is_for_marks, out or ()))
    if out_of and out and not has_csv:
        raise UsageError(msg("Only a .csv holds the marks of --out-of."), msg("Add --out notes.csv."))
    with Screen(lang, json) as screen:
        progress = class_progress(open_class(class_name), dates, pupils or (), rounds or ())
        scale, written = out_of or USUAL_SCALE, None
        marks = class_marks(progress, scale) if out_of or has_csv else None
        if out:
            written = write_progress(progress, out, print_options(paper, low_ink=low_ink), screen.language, scale)
        if marks:
            _show_marks(screen, marks)
        else:
            _show_progress(screen, progress)
        files = list(map(str, written.paths)) if written else []
        if written:
            screen.warn(written.warnings)
            screen.say()
            screen.say(msg("Wrote {file}.", file=tuple(files)))
            keep_paper(screen, paper if written.pages else None)
        found = {**_progress_as_json(progress), "marks": marks and _marks_as_json(marks)} if json else {}
        screen.finish({**found, "files": files})


def _show_marks(screen: Screen, table: MarkTable) -> None:
    """Shows the marks of the latest rounds, which are all that a terminal is wide enough for, and the averages."""

    def cell(mark: Mark) -> Message | str:
        return msg("not marked yet") if mark is NoMark.WAITING else as_written(mark)

    screen.say(table.coverage, bold=True)
    columns: dict[int | None, Message] = {
        rank: msg("Round {number}", number=held.number or 0) for rank, held in enumerate(table.rounds)
    }
    if len(columns) > 1:
        columns = {**dict(list(columns.items())[-_MOST_COLUMNS:]), None: msg("Average")}
    rows = [(excerpt(each.name), *(cell(each.in_column(column)) for column in columns)) for each in table.pupils]
    screen.table([msg("Pupil"), *columns.values()], rows)
    if numbers := tuple(held.number or 0 for held in table.unmarked):
        screen.say(
            plural(
                "Round {rounds} is left out: it is not marked.",
                "Rounds {rounds} are left out: they are not marked.",
                len(numbers),
                rounds=numbers,
            )
        )
    screen.warn(table.warnings())


def _show_progress(screen: Screen, progress: Progress) -> None:
    if not progress.tallies.parts:
        screen.say(msg("There is no round to report on."))
        return
    if progress.is_whole_class:
        _show_tallies(screen, excerpt(progress.class_name), progress.tallies)
        _show_table(screen, msg("Pupil"), [(_named(pupil), pupil.tallies.total) for pupil in progress.pupils])
        screen.say(msg("--pupil NAME shows one pupil by round, level, strand and topic."))
        screen.say()
    else:
        for pupil in progress.pupils:
            _show_tallies(screen, _named(pupil), pupil.tallies)
    _show_suggestions(screen, suggestions(progress))


def _named(pupil: PupilProgress) -> str:
    return excerpt(pupil.name) + (f" ({pupil.level})" if pupil.level else "")


def _show_tallies(screen: Screen, name: str, tallies: Tallies) -> None:
    total, rounds = tallies.total, list(tallies.by_round)
    summary = plural(
        "{name}: {right} right out of {given} given, in {count} round.",
        "{name}: {right} right out of {given} given, in {count} rounds.",
        len(rounds),
        name=name,
        right=total.right,
        given=total.given,
    )
    screen.say(summary, bold=True)
    screen.say()
    if rounds:
        _show_table(screen, msg("Round"), [(_dated(held), tally) for held, tally in tallies.by_round.items()])
        _show_table(screen, msg("Level"), [(str(level), tally) for level, tally in tallies.by_level.items()])
        _show_table(screen, msg("Strand"), [(STRAND_NAMES[s], tally) for s, tally in tallies.by_strand.items()])
    if tallies.by_topic:
        _show_topics(screen, tallies)


def _show_topics(screen: Screen, tallies: Tallies) -> None:
    _show_table(
        screen, msg("Topic"), [(topic_name(t, screen.language), tally) for t, tally in tallies.by_topic.items()]
    )
    screen.say(msg("To work on") if tallies.to_work_on else msg("No topic stands out to be worked on."), bold=True)
    for topic, tally in tallies.to_work_on.items():
        said = msg(
            "{name}, {right} right of {given}: jeux class kit --topic {topic}",
            name=topic_name(topic, screen.language),
            right=tally.right,
            given=tally.given,
            topic=topic,
        )
        screen.say(f"  {screen.words(said)}")
    screen.say(TOPIC_RULE)
    screen.say()


def _dated(held: DatedRound) -> Message | str:
    return f"{held.number} · {held.day}" if held.number else msg("game of {day}", day=held.day.isoformat())


def _show_table(screen: Screen, heading: Message, rows: Sequence[tuple[Message | str, Tally]]) -> None:
    shown = [key for key in _COUNTS if key in _ALWAYS_SHOWN or any(_count(tally, key) for _, tally in rows)]
    screen.table(
        [heading, msg("Right out of given"), *(_COUNTS[key] for key in shown)],
        [(name, _score(tally), *(_count(tally, key) for key in shown)) for name, tally in rows],
    )
    screen.say()


def _count(tally: Tally, key: str) -> str:
    """Returns the cell for one count, which is empty for 0. No points is not the same as 0 points, which are shown."""
    count = getattr(tally, key)
    return str(count) if count or (key == "points" and count is not None) else ""


def _score(tally: Tally) -> Message | str:
    if tally.percent is not None:
        filled, percent = round(_BAR * tally.right / tally.given), f"{'≥' if tally.may_rise else ''}{tally.percent}%"
        return f"{'█' * filled:·<{_BAR}} {percent:>4} {tally.right}/{tally.given}"
    return msg("not marked yet") if tally.unmarked else msg("was absent") if tally.absent else msg("no round")


def _show_suggestions(screen: Screen, suggested: Sequence[Suggestion]) -> None:
    screen.say(msg("Who might change level") if suggested else msg("No change of level to suggest."), bold=True)
    for each in suggested:
        name, pupil, why = excerpt(each.pupil.name), each.pupil, each.grounds
        said = msg(
            "{name}, from level {old} to {new}: {grounds}.", name=name, old=pupil.level, new=each.level, grounds=why
        )
        if pupil.age and each.age and each.changes_age:
            said = msg(
                "{name}, from age {old} to {new}: {grounds}.", name=name, old=pupil.age, new=each.age, grounds=why
            )
        screen.say(f"  {'↑' if each.is_up else '↓'} {screen.words(said)}")
    screen.say(RULE)


def _progress_as_json(progress: Progress) -> dict[str, object]:
    first, last = (day and day.isoformat() for day in progress.dates)
    return {
        "class": progress.class_name,
        "from": first,
        "to": last,
        **_tallies_as_json(progress.tallies),
        "pupils": [
            {"name": p.name, "age": p.age, "level": p.level, **_tallies_as_json(p.tallies)} for p in progress.pupils
        ],
        "suggestions": [
            {"name": s.pupil.name, "level": s.pupil.level, "suggested": s.level}
            | {"age": s.pupil.age, "suggested_age": s.age}
            | {"rounds": [held.number for held in s.rounds]}
            | {key: getattr(s.tally, key) for key in ("right", "given", "blank", "review")}
            for s in suggestions(progress)
        ],
    }


def _tallies_as_json(tallies: Tallies) -> dict[str, object]:
    return {
        "total": _tally_as_json(tallies.total),
        "rounds": [
            {"round": held.number, "date": held.day.isoformat(), "kind": held.kind, **_tally_as_json(tally)}
            for held, tally in tallies.by_round.items()
        ],
        "levels": [{"level": level, **_tally_as_json(tally)} for level, tally in tallies.by_level.items()],
        "strands": [{"strand": strand or None, **_tally_as_json(tally)} for strand, tally in tallies.by_strand.items()],
        "topics": [{"topic": topic, **_tally_as_json(tally)} for topic, tally in tallies.by_topic.items()],
        "to_work_on": [{"topic": key, "right": t.right, "given": t.given} for key, t in tallies.to_work_on.items()],
    }


def _marks_as_json(table: MarkTable) -> dict[str, object]:
    def plain(mark: Mark) -> float | str:
        return float(mark) if isinstance(mark, Decimal) else mark

    return {
        "out_of": table.out_of,
        "rounds": [held.number for held in table.rounds],
        "unmarked_rounds": [held.number for held in table.unmarked],
        "pupils": [
            {"name": p.name, "marks": [*map(plain, p.marks)], "average": plain(p.average)} for p in table.pupils
        ],
    }


def _tally_as_json(tally: Tally) -> dict[str, object]:
    return {**asdict(tally), "attempted": tally.attempted, "percent": tally.percent, "may_rise": tally.may_rise}
