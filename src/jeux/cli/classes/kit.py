"""The commands `jeux class kit` and `jeux class reprint`."""

from pathlib import Path
from typing import Annotated

from jeux.actions.banks import with_own_bank
from jeux.actions.classes import open_class
from jeux.actions.classes.kit import ClassKit, print_round, reprint_options, reprint_round
from jeux.actions.classes.pupils import find_pupil
from jeux.actions.classes.rounds import class_round, latest_round
from jeux.actions.printer import print_options
from jeux.cli.classes.rounds import round_as_json
from jeux.cli.options import (
    BanksOption,
    ClassOption,
    JsonOption,
    LangOption,
    LowInkOption,
    OutOption,
    PaperOption,
    RiddlesOption,
    RoundOption,
    StrandsOption,
    option,
    sides_among,
)
from jeux.cli.printouts import keep_paper, say_what_to_print
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg
from jeux.printing.options import Paper, Sides

_SIDES = (Sides.LONG_EDGE, Sides.SHORT_EDGE, Sides.SINGLE)
_SidesOption = Annotated[Sides, sides_among(msg("The printer's two-sided setting; long-edge by default."), *_SIDES)]


def kit(
    preview: Annotated[bool, option("--preview", msg("Write the PDFs, and store no round."))] = False,
    strands: StrandsOption = None,
    riddles: RiddlesOption = None,
    out: OutOption = Path("build"),
    paper: PaperOption = None,
    sides: _SidesOption = Sides.LONG_EDGE,
    low_ink: LowInkOption = False,
    large_print: Annotated[bool, option("--large-print", msg("For every pupil, in this round."))] = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Prints the next round, and says what to do with each file."""
    with Screen(lang, json) as screen:
        file, options = open_class(class_name), print_options(paper, sides, low_ink=low_ink, large_print=large_print)
        earlier = latest_round(file)
        with screen.progress() as progress:
            made = print_round(
                file,
                out,
                options,
                banks=banks or with_own_bank(),
                strands=strands or (),
                riddles=riddles or (),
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
        found = _show(screen, heading, made, options.paper)
        if earlier and not earlier.has_results and not preview:
            said = msg(
                "Round {number} has no results. If it was not used: jeux class cancel --round {number}",
                number=earlier.number,
            )
            screen.say(said)
        screen.finish({**found, "stored": not preview})


def reprint(
    number: RoundOption = None,
    names: Annotated[list[str] | None, option("--pupil", msg("Only this pupil's sheet. Repeatable."), "NAME")] = None,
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
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Prints a round again, or some pupils' sheets."""
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        held = class_round(file, number)
        options = reprint_options(held, paper, sides, low_ink=low_ink)
        pupils = [find_pupil((sheet.pupil for sheet in held.sheets), name).id for name in names or ()]
        with screen.progress() as progress:
            made = reprint_round(file, held.number, out, options, pupils=pupils, progress=progress)
        keep_paper(screen, paper)
        screen.finish(_show(screen, msg("Round {number}, as it was printed.", number=held.number), made, options.paper))


def _show(screen: Screen, heading: Message, made: "ClassKit", paper: Paper) -> dict[str, object]:
    """Shows a kit, and returns the same for JSON."""
    screen.warn(made.warnings)
    screen.say(heading, bold=True)
    for news in made.news:
        screen.say(news)
    found = say_what_to_print(screen, [file for file in made.files if file.pages], paper)
    entry = next((str(file.path) for file in made.files if not file.pages), None)
    if entry:
        screen.say(msg("To mark it, run “jeux mark”, or fill in {file} and give it to “jeux mark”.", file=entry))
    return {**round_as_json(made.round), **found, "entry_sheet": entry, "news": list(map(screen.words, made.news))}
