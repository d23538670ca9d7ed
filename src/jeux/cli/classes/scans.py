"""`jeux class settle` finishes what scans left open, and `jeux class purge` deletes their pictures."""

from typing import Annotated

from jeux.actions.classes import open_class
from jeux.actions.classes.pupils import find_pupil
from jeux.actions.classes.rounds import class_round, round_numbers
from jeux.actions.printed_keys import Keys
from jeux.actions.scans.doubts import kept_crops, purge_crops
from jeux.actions.scans.naming import ask_whose
from jeux.actions.scans.state import left_to_do, scan_state
from jeux.cli.marking.display import show_keys
from jeux.cli.marking.scan_questions import ask_about_scans
from jeux.cli.marking.scan_report import state_as_json
from jeux.cli.options import ClassOption, JsonOption, LangOption, RoundOption, YesOption, option
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural


def settle(
    number: RoundOption = None,
    others: Annotated[
        list[str] | None, option("--not", msg("Another pupil wrote on this pupil's sheet: ask who."), "NAME")
    ] = None,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Asks what scans left open in that round, or in the latest where they left anything, and lists the rest.

    With `others`, the round is the latest unless one is named.
    """
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        open_rounds = (each for each in reversed(round_numbers(file)) if scan_state(file, each).has_questions)
        held = class_round(file, number if number or others else next(open_rounds, None))
        for pupil in {find_pupil((sheet.pupil for sheet in held.sheets), name).id for name in others or ()}:
            ask_whose(file, held.number, pupil)
        if not json:
            show_keys(screen, Keys.of_round(file, held))
        if screen.interactive:
            ask_about_scans(screen, file, held.number)
        state = scan_state(file, held.number)
        screen.warn(left_to_do(state, held.number))
        if not state.has_questions:
            screen.say(msg("The scans of this round leave nothing to settle."))
        screen.finish({"round": held.number, **state_as_json(state)})


def purge(
    number: RoundOption = None,
    yes: YesOption = False,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Deletes the pictures of that round or of the whole class, after asking."""
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        kept = kept_crops(file, number and class_round(file, number).number)
        if kept.pictures:
            if not yes:
                screen.confirm(kept.loss)
            purge_crops(file, number)
        screen.say(
            plural(
                "{count} picture is deleted. Earlier backups and safety copies still hold theirs.",
                "{count} pictures are deleted. Earlier backups and safety copies still hold theirs.",
                kept.pictures,
            )
        )
        screen.finish({"purged": kept.pictures, "bytes": kept.size})
