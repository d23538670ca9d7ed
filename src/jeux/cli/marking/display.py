"""This module shows verdicts and results, on the screen and as JSON."""

from collections.abc import Sequence
from functools import cache

import typer

from jeux.actions.mark import Marking
from jeux.actions.printed_keys import Keys
from jeux.actions.report import hardest_riddles
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.marking.results import MarkedAnswer, Missed, PupilResult, most_missed
from jeux.marking.verdicts import VERDICT_NAMES, Verdict

_COLOURS = {Verdict.RIGHT: "green", Verdict.WRONG: "red", Verdict.REVIEW: "yellow", Verdict.BLANK: None}
_MOST_BLANKS_SHOWN = 12


def show_keys(screen: Screen, keys: Keys) -> None:
    """Says which round or batch the answers are marked against."""
    if held := keys.round:
        title = msg(
            "Round {number} of {name}, batch {code}.", number=held.number, name=held.class_name, code=held.batches
        )
        screen.tell(title, bold=True)
    elif keys.batch:
        screen.say(msg("Marked against batch {code}.", code=keys.batch), bold=True)


def show_verdict(screen: Screen, answer: MarkedAnswer) -> None:
    """Shows a verdict, with the tokens that it earns or the key that was missed."""
    key = screen.words(msg("Key: {key}.", key=str(answer.riddle.answer)))
    detail = {
        Verdict.RIGHT: screen.words(answer.riddle.reward.in_words()),
        Verdict.WRONG: key,
        Verdict.REVIEW: f"{screen.words(answer.judgement.reason)} {key}",
    }.get(answer.verdict, "")
    name = screen.words(VERDICT_NAMES[answer.verdict])
    screen.tell(f"    {answer.riddle.number} {name}  {detail}".rstrip(), colour=_COLOURS[answer.verdict])


def earned(screen: Screen, pupil: PupilResult) -> str:
    """Returns a pupil's score and tokens, in one line."""
    if not (pupil.given or pupil.answers):
        return screen.words(msg("nothing written"))
    parts = [plural("{count} right of {given}", "{count} right of {given}", pupil.score, given=pupil.given)]
    if pupil.unmarked:
        parts.append(plural("{count} not marked yet", "{count} not marked yet", len(pupil.unmarked)))
    if pupil.bonus_right:
        parts.append(plural("plus {count} bonus", "plus {count} bonuses", pupil.bonus_right))
    return f"{', '.join(map(screen.words, parts))}  →  {screen.words(pupil.tokens.in_words())}"


def describe_review(screen: Screen, answer: MarkedAnswer) -> str:
    """Returns what was typed, the key and the reason for the doubt, in one line."""
    if answer.is_in_picture:
        number, key, reason = answer.riddle.number, str(answer.riddle.answer), answer.judgement.reason
        return screen.words(msg("{number}: scanned, for {key}. {reason}", number=number, key=key, reason=reason))
    return screen.words(
        msg(
            "{number}: “{typed}” for {key}. {reason}",
            number=answer.riddle.number,
            typed=excerpt(answer.typed, 200),
            key=str(answer.riddle.answer),
            reason=answer.judgement.reason,
        )
    )


def show_results(screen: Screen, pupils: Sequence[PupilResult]) -> None:
    """Shows each pupil's results, the riddles most missed, and what is left to review."""
    width = min(max((len(pupil.name) for pupil in pupils), default=0), 30)
    for pupil in pupils:
        name = typer.style(f"{excerpt(pupil.name):{width}}", bold=True)
        screen.say(f"\n{name}  {earned(screen, pupil)}\n  {_verdicts(screen, pupil)}")
    if missed := hardest_riddles(pupils):
        screen.say()
        headings = [msg("Most missed"), msg("Wrong or blank"), msg("Key"), msg("Commonest mistake")]
        screen.table(headings, [_missed_row(each) for each in missed])
    if reviews := [(pupil, answer) for pupil in pupils for answer in pupil.judged(Verdict.REVIEW)]:
        screen.say()
        screen.say(
            plural(
                "{count} answer to review earns no token:", "{count} answers to review earn no token:", len(reviews)
            ),
            bold=True,
        )
        screen.say("\n".join(f"  {excerpt(pupil.name)}  {describe_review(screen, each)}" for pupil, each in reviews))


def show_where_stored(screen: Screen, marking: Marking) -> None:
    """Says which round holds the results, and what they replaced there."""
    if marking.replaced:
        screen.say()
        screen.say(msg("This file replaced what follows. “jeux class undo” brings it back."), bold=True)
    for each in marking.replaced:
        screen.say(f"  {screen.words(each)}")
    if marking.file and marking.number:
        screen.say()
        screen.say(msg("Stored as round {number} in {file}.", number=marking.number, file=str(marking.file.path)))


def results_as_json(screen: Screen, marking: Marking) -> dict[str, object]:
    """Returns what `jeux mark --json` prints."""
    pupils, reason = marking.pupils, cache(screen.words)
    found: dict[str, object] = {
        "batch": next((answer.riddle.batch for pupil in pupils for answer in pupil.answers), "") or None,
        "pupils": [
            {
                "name": pupil.name,
                "score": pupil.score,
                "given": pupil.given,
                "answered": pupil.answered,
                "unmarked": len(pupil.unmarked),
                "bonus": pupil.bonus_right,
                "tokens": pupil.tokens.by_skill(),
                "answers": [
                    {
                        "riddle": a.riddle.number,
                        "typed": a.typed,
                        "verdict": a.verdict,
                        "bonus": a.riddle.number in pupil.bonus,
                        "reason": reason(a.judgement.reason),
                    }
                    for a in pupil.answers
                ],
            }
            for pupil in pupils
        ],
        "most_missed": [
            {
                "riddle": m.riddle.number,
                "wrong": m.wrong,
                "blank": m.blank,
                "answered": m.answered,
                "given": m.given,
                "commonest": m.commonest or None,
                "times": m.times,
            }
            for m in most_missed(pupils)
        ],
    }
    if marking.file:
        replaced = list(map(screen.words, marking.replaced))
        found |= {"round": marking.number, "class": str(marking.file.path), "replaced": replaced}
    return found


def _verdicts(screen: Screen, pupil: PupilResult) -> str:
    parts = []
    for verdict, name in VERDICT_NAMES.items():
        numbers = [_numbered(screen, pupil, answer) for answer in pupil.judged(verdict)]
        if verdict is Verdict.BLANK and len(numbers) > _MOST_BLANKS_SHOWN:
            numbers = [screen.words(msg("the others"))]
        if numbers:
            parts.append(f"{typer.style(screen.words(name), fg=_COLOURS[verdict])} {' '.join(numbers)}")
    return "   ".join(parts)


def _numbered(screen: Screen, pupil: PupilResult, answer: MarkedAnswer) -> str:
    number = answer.riddle.number
    return screen.words(msg("{number} (bonus)", number=number)) if number in pupil.bonus else str(number)


def _missed_row(missed: Missed) -> list[str]:
    riddle = missed.riddle
    commonest = f"{excerpt(missed.commonest, 30)} (×{missed.times})" if missed.times else ""
    return [
        f"{riddle.number} {excerpt(riddle.title, 30)}",
        f"{missed.missed}/{missed.given}",
        f"{riddle.answer} ({missed.batch})" if missed.batch else str(riddle.answer),
        commonest,
    ]
