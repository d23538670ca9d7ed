"""`jeux class kit`, `reprint`, `rounds`, `variants`, `scores` and `cancel` work on rounds; the rest on changes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from jeux.actions.classes import open_class
from jeux.actions.classes.composing import RoundRequest
from jeux.actions.classes.kit import ClassKit, print_round, reprint_options, reprint_round
from jeux.actions.classes.pupils import class_pupils, find_pupil
from jeux.actions.classes.rounds import (
    cancel_card_round,
    cancel_round,
    card_rounds,
    class_round,
    class_rounds,
    history,
    latest_round,
    undo_change,
)
from jeux.actions.classes.verdicts import give_scores, give_variants
from jeux.actions.printer import print_options
from jeux.classroom.hands import MOST_VARIANTS
from jeux.classroom.history import Change, ChangeKind
from jeux.classroom.rounds import MOST_RIDDLES, ClassRound
from jeux.cli.marking.questions import ask_variant
from jeux.cli.options import (
    BanksOption,
    ClassOption,
    JsonOption,
    LangOption,
    LowInkOption,
    OutOption,
    PaperOption,
    RiddleNumbers,
    RiddlesOption,
    RoundOption,
    StrandsOption,
    TopicsOption,
    YesOption,
    argument,
    number_between,
    option,
    sides_among,
)
from jeux.cli.printouts import keep_paper, say_what_to_print
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import excerpt
from jeux.printing.options import Paper, Sides

_SIDES = (Sides.LONG_EDGE, Sides.SHORT_EDGE, Sides.SINGLE)
_SidesOption = Annotated[Sides, sides_among(msg("The printer's two-sided setting; long-edge by default."), *_SIDES)]

_ChangeArgument = Annotated[
    int | None,
    argument("[N]", msg("A change of “jeux class history”; the latest by default."), parser=number_between(1, 10**9)),
]


def kit(
    preview: Annotated[bool, option("--preview", msg("Write the PDFs, and store no round."))] = False,
    count: Annotated[
        int | None,
        option(
            "--count", msg("The riddles on a sheet; 6 by default."), "1..10", parser=number_between(1, MOST_RIDDLES)
        ),
    ] = None,
    topics: TopicsOption = None,
    without: Annotated[
        list[RiddleNumbers] | None,
        option("--without", msg("Swap these riddles for like ones."), "NUMBERS", parser=RiddleNumbers.parse),
    ] = None,
    strands: StrandsOption = None,
    riddles: RiddlesOption = None,
    out: OutOption = Path("build"),
    paper: PaperOption = None,
    sides: _SidesOption = Sides.LONG_EDGE,
    low_ink: LowInkOption = False,
    large_print: Annotated[bool, option("--large-print", msg("For every pupil, in this round."))] = False,
    same_as: Annotated[
        str | None, option("--same-as", msg("Take the riddles of that class's latest round."), "NAME")
    ] = None,
    variants: Annotated[
        int | None,
        option(
            "--variants", msg("With 2, neighbours get other numbers."), "1|2", parser=number_between(1, MOST_VARIANTS)
        ),
    ] = None,
    unnamed: Annotated[bool, option("--unnamed", msg("Masters for the copier, with a line for the name."))] = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Prints the next round, and says what to do with each file."""
    with Screen(lang, json) as screen:
        file, options = open_class(class_name), print_options(paper, sides, low_ink=low_ink, large_print=large_print)
        earlier = latest_round(file)
        swapped = tuple(number for numbers in without or () for number in numbers)
        request = RoundRequest(tuple(topics or ()), count, swapped, tuple(strands or ()), tuple(riddles or ()))
        with screen.progress() as progress:
            made = print_round(
                file,
                out,
                options,
                banks=banks or (),
                request=request,
                same_as=None if same_as is None else open_class(same_as),
                variants=variants,
                unnamed=unnamed,
                preview=preview,
                progress=progress,
            )
        keep_paper(screen, paper)
        heading = (
            msg("This is a preview of round {number}. Nothing is stored.", number=made.round.number)
            if preview
            else msg(
                "Round {number} of {name} is ready, and stored.", number=made.round.number, name=made.round.class_name
            )
        )
        found = _show_kit(screen, heading, made, options.paper)
        if preview:
            _show_riddles(screen, made.round)
        if earlier and not earlier.has_results and not preview:
            said = msg(
                "Round {number} has no results. If it was not used: jeux class cancel --round {number}",
                number=earlier.number,
            )
            screen.say(said)
        screen.finish({**found, "stored": not preview})


def reprint(
    number: RoundOption = None,
    names: Annotated[
        list[str] | None,
        option("--pupil", msg("Only this pupil's sheet, even if they joined later. Repeatable."), "NAME"),
    ] = None,
    out: OutOption = Path("build"),
    paper: Annotated[
        Paper | None, option("--paper", msg("The paper size; the round's by default."), "letter|a4")
    ] = None,
    sides: Annotated[
        Sides | None, sides_among(msg("The printer's two-sided setting; the round's by default."), *_SIDES)
    ] = None,
    low_ink: Annotated[
        bool | None, option("--low-ink/--no-low-ink", msg("Line art on white, or colour; the round's by default."))
    ] = None,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Prints a round again, or some pupils' sheets."""
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        held = class_round(file, number)
        options = reprint_options(held, paper, sides, low_ink=low_ink)
        everyone = [*(sheet.pupil for sheet in held.sheets), *class_pupils(file)]
        pupils = [find_pupil(everyone, name).id for name in names or ()]
        with screen.progress() as progress:
            made = reprint_round(file, held.number, out, options, pupils=pupils, banks=banks or (), progress=progress)
        keep_paper(screen, paper)
        screen.finish(
            _show_kit(screen, msg("Round {number}, as it was printed.", number=held.number), made, options.paper)
        )


def list_rounds(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    """Shows each round, and how far it is marked."""
    with Screen(lang, json) as screen:
        rounds = class_rounds(open_class(class_name))
        rows = [
            (
                r.number,
                r.printed[:10],
                r.batch,
                f"{sum(s.is_marked for s in r.present)}/{len(r.present)}",
                len(r.reviews),
            )
            for r in rounds
        ]
        if rows:
            screen.table([msg("No."), msg("Printed"), msg("Batch"), msg("Marked"), msg("To review")], rows)
        screen.say(plural("{count} round.", "{count} rounds.", len(rounds)))
        screen.finish({"rounds": list(map(_round_as_json, rounds))})


def scores(
    typed: Annotated[
        list[str] | None, argument("[NAME:POINTS]...", msg("Such as Léa:12. With none, it asks for each."))
    ] = None,
    number: RoundOption = None,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Notes the scores that are given, or asks for those that are missing."""
    named = list(map(_name_and_points, typed or ()))
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        held = class_round(file, number)
        pupils = [sheet.pupil for sheet in held.present]
        earlier = {sheet.pupil.id: sheet.score for sheet in held.present}
        give_scores(file, held.number, {find_pupil(pupils, name).id: points for name, points in named})
        for pupil, points in _ask_for_scores(screen, held) if screen.interactive and not named else ():
            give_scores(file, held.number, {pupil: points}, one_by_one=True)
        held = class_round(file, held.number)
        rows = [(s.table or "", s.pupil.name, "" if (won := held.points_of(s)) is None else won) for s in held.present]
        screen.table([msg("Table"), msg("Pupil"), msg("Points")], rows)
        if replaced := tuple(
            f"{s.pupil.name} ({earlier[s.pupil.id]})"
            for s in held.present
            if earlier.get(s.pupil.id) not in (None, s.score)
        ):
            screen.say(msg("Scores that are replaced: {scores}. “jeux class undo” puts them back.", scores=replaced))
        screen.finish(_round_as_json(held))


def note_variants(
    typed: Annotated[
        list[str] | None, argument("[NAME:LETTER]...", msg("Such as Léa:A. With none, it asks for each."))
    ] = None,
    number: RoundOption = None,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Notes the variants that are given, or asks for those that are not known."""
    named = list(map(_name_and_letter, typed or ()))
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        held = class_round(file, number)
        pupils = [sheet.pupil for sheet in held.sheets]
        held = give_variants(file, held.number, {find_pupil(pupils, name).id: letter for name, letter in named})
        with suppress(EOFError, KeyboardInterrupt):
            for sheet in held.in_doubt if screen.interactive and not named else ():
                if letter := ask_variant(screen, held, sheet):
                    held = give_variants(file, held.number, {sheet.pupil.id: letter})
        rows = [(s.pupil.name, *(("?", "?") if s.in_doubt else (s.hand.label, s.hand.batch))) for s in held.present]
        screen.table([msg("Pupil"), msg("Sheet"), msg("Batch")], rows)
        screen.finish(_round_as_json(held))


def cancel(
    number: RoundOption = None,
    yes: YesOption = False,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Cancels a round, after asking if it has results."""
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        held = None if number in card_rounds(file) else class_round(file, number)
        number = held.number if held else number or 0
        if (not held or held.has_results) and not yes:
            screen.confirm(msg("Round {number} has results, which would no longer count.", number=number))
        if held:
            cancel_round(file, number, with_results=yes or held.has_results)
            screen.say(msg("Round {number} is cancelled. Do not hand out its sheets.", number=number))
        else:
            cancel_card_round(file, number)
            screen.say(msg("Round {number} was cancelled.", number=number))
        screen.say(msg("“jeux class undo” brings it back."))
        screen.finish({"cancelled": number})


def list_changes(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    """Shows the changes that can be undone."""
    with Screen(lang, json) as screen:
        changes = history(open_class(class_name))
        if changes:
            rows = [(each.number, each.made[:16].replace("T", " "), each.description) for each in changes]
            screen.table([msg("No."), msg("When"), msg("What changed")], rows)
            screen.say(msg("“jeux class undo” undoes the latest, and “jeux class undo N” the one with that number."))
        else:
            screen.say(msg("There is nothing to undo."))
        screen.finish({"changes": [_change_as_json(screen, each) for each in changes]})


def undo(
    number: _ChangeArgument = None, class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False
) -> None:
    """Undoes a change, and says what stays."""
    with Screen(lang, json) as screen:
        undone = undo_change(open_class(class_name), number)
        for news in undone.news:
            screen.say(news)
        if undone.change.kind is ChangeKind.NAMES:
            screen.say(msg("The scan stays, and these sides wait for a name. “jeux class history” lists it."))
        screen.finish({"undone": _change_as_json(screen, undone.change), "news": list(map(screen.words, undone.news))})


def _show_kit(screen: Screen, heading: Message, made: ClassKit, paper: Paper) -> dict[str, object]:
    """Shows a kit, and returns the same for JSON."""
    screen.warn(made.warnings)
    screen.say(heading, bold=True)
    for news in made.news:
        screen.say(news)
    found = say_what_to_print(screen, [file for file in made.files if file.pages], paper)
    entry = next((str(file.path) for file in made.files if not file.pages), None)
    if entry:
        screen.say(
            msg(
                "To mark it, give “jeux mark” a scan of the sheets, or {file} once filled in. Alone, it lets you type.",
                file=entry,
            )
        )
    said, fields = list(map(screen.words, made.news)), [field._asdict() for field in made.fields]
    return {**_round_as_json(made.round), **found, "entry_sheet": entry, "news": said, "fields": fields}


def _show_riddles(screen: Screen, held: ClassRound) -> None:
    rows = [
        (hand.group.name, each.number, excerpt(each.title or each.text, 40), "+" if each in hand.bonus else "")
        for hand in held.hands.values()
        if hand.variant < 2
        for each in hand.all
    ]
    screen.table([msg("Sheet"), msg("No."), msg("Title"), msg("Bonus")], rows)
    screen.say(msg("To swap one, add: --without {number}", number=rows[0][1]))


def _round_as_json(held: ClassRound) -> dict[str, object]:
    """Returns a round as `--json` shows it, with each pupil's riddles, table and points."""
    return {
        "round": held.number,
        "batch": held.batch,
        "printed": held.printed,
        "unnamed": held.unnamed,
        "hands": [
            {
                "name": hand.name,
                "label": hand.label,
                "level": hand.group.level,
                "age": hand.group.age,
                "variant": hand.letter or None,
                "batch": hand.batch,
                "riddles": [riddle.number for riddle in hand.riddles],
                "bonus": [riddle.number for riddle in hand.bonus],
                "short": [riddle.number for riddle in hand.short],
            }
            for hand in held.hands.values()
        ],
        "pupils": [
            {
                "name": sheet.pupil.name,
                "level": sheet.pupil.level,
                "age": sheet.pupil.age,
                "variant": None if sheet.in_doubt else sheet.hand.letter or None,
                "batch": None if sheet.in_doubt else sheet.hand.batch,
                "absent": sheet.pupil.absent,
                "table": sheet.table,
                "riddles": [riddle.number for riddle in sheet.hand.riddles],
                "bonus": [riddle.number for riddle in sheet.hand.bonus],
                "marked": sheet.is_marked,
                "points": held.points_of(sheet),
            }
            for sheet in held.sheets
        ],
    }


def _change_as_json(screen: Screen, change: Change) -> dict[str, object]:
    return {
        "change": change.number,
        "kind": change.kind,
        "made": change.made,
        "round": change.round,
        "description": screen.words(change.description),
    }


def _name_and_points(typed: str) -> tuple[str, int]:
    if found := re.fullmatch(r"(.+)[:=]\s*([0-9]{1,6})", typed.strip()):
        return found[1], int(found[2])
    raise UsageError(msg("“{words}” is not expected here.", words=excerpt(typed)), msg("Write a score as in Léa:12."))


def _name_and_letter(typed: str) -> tuple[str, str]:
    if found := re.fullmatch(r"(.+)[:=]\s*([A-Za-z])", typed.strip()):
        return found[1], found[2]
    raise UsageError(msg("“{words}” is not expected here.", words=excerpt(typed)), msg("Write a variant as in Léa:A."))


def _ask_for_scores(screen: Screen, held: ClassRound) -> Iterator[tuple[int, int]]:
    """Yields the score that is typed for each pupil who has none yet. Ctrl-C leaves the rest for later."""
    with suppress(EOFError, KeyboardInterrupt):
        for sheet in (sheet for sheet in held.present if sheet.score is None):
            question = msg("Table {table}, {name} (Enter: no score):", table=sheet.table or "", name=sheet.pupil.name)
            while typed := screen.ask(question):
                if re.fullmatch("[0-9]{1,6}", typed) and int(typed) <= held.most_points:
                    yield sheet.pupil.id, int(typed)
                    break
                screen.tell(msg("Write a number from {least} to {most}.", least=0, most=held.most_points), colour="red")
