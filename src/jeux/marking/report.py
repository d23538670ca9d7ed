"""A class's results as tables, for a spreadsheet."""

from collections.abc import Sequence

from jeux.core.messages import Language, Message, msg
from jeux.core.skills import SKILL_NAMES, Skill
from jeux.core.tables.export import NewWorksheet
from jeux.marking.results import PupilResult, most_missed
from jeux.marking.verdicts import VERDICT_NAMES, Verdict

_ENTRY_ROWS = 40


def report_tables(pupils: Sequence[PupilResult], language: Language) -> list[NewWorksheet]:
    """The first has a row for each pupil, and stands on its own."""
    answers = [
        (pupil.name, a.riddle.number, a.typed, str(a.riddle.answer), VERDICT_NAMES[a.verdict], a.judgement.reason)
        for pupil in pupils
        for a in pupil.answers
    ]
    missed = [
        (each.riddle.number, each.riddle.title, each.wrong, each.blank, each.given, each.commonest, each.times)
        for each in most_missed(pupils)
    ]
    answer_headings = (msg("Pupil"), msg("Riddle"), msg("Answer"), msg("Key"), msg("Verdict"), msg("Reason"))
    missed_headings = (
        msg("Riddle"),
        msg("Title"),
        msg("Wrong"),
        msg("Blank"),
        msg("Given"),
        msg("Commonest mistake"),
        msg("Times"),
    )
    return [
        _table(msg("Results"), _by_pupil(pupils), language),
        _table(msg("Answers"), [answer_headings, *answers], language),
        _table(msg("Most missed"), [missed_headings, *missed], language),
    ]


def _by_pupil(pupils: Sequence[PupilResult]) -> list[Sequence[Message | str | int]]:
    """An answer follows its verdict in one cell, so that no spreadsheet takes 3/4 for a date."""
    numbers = sorted({answer.riddle.number for pupil in pupils for answer in pupil.answers})
    counts = (msg("Right"), msg("Given"), msg("Answered"), msg("To review"), msg("Not marked"), msg("Bonus"))
    rows: list[Sequence[Message | str | int]] = [(msg("Pupil"), *counts, *SKILL_NAMES.values(), *numbers)]
    for pupil in pupils:
        cells = {
            a.riddle.number: msg("{verdict}: {answer}", verdict=VERDICT_NAMES[a.verdict], answer=a.typed)
            if a.typed.strip()
            else VERDICT_NAMES[a.verdict]
            for a in pupil.answers
        }
        waiting = (len(pupil.judged(Verdict.REVIEW)), len(pupil.unmarked))
        totals = (pupil.score, pupil.given, pupil.answered, *waiting, pupil.bonus_right)
        tokens = pupil.tokens
        rows.append((pupil.name, *totals, *(tokens[s] for s in Skill), *(cells.get(n, "") for n in numbers)))
    return rows


def entry_table(numbers: Sequence[int], batch: str, language: Language) -> NewWorksheet:
    """An empty sheet to type answers in. Its title tells `jeux mark` the batch."""
    heading = (msg("Pupil").render(language), *map(str, numbers))
    return NewWorksheet(
        msg("Answers").render(language),
        [heading, *[("",) * len(heading)] * _ENTRY_ROWS],
        title=f"Série : {batch}" if batch else "",
    )


def _table(name: Message, rows: Sequence[Sequence[Message | str | int]], language: Language) -> NewWorksheet:
    rendered = [[cell.render(language) if isinstance(cell, Message) else cell for cell in row] for row in rows]
    return NewWorksheet(name.render(language), rendered)
