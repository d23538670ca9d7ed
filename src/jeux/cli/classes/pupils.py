"""`jeux class list`, `pupil`, `age`, `erase`, `rename` and `delete` keep a class and its pupils up to date."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from jeux.actions.classes import (
    AllClasses,
    all_classes,
    class_to_delete,
    delete_class,
    describe_class,
    open_class,
    rename_class,
    said_before_erasing,
)
from jeux.actions.classes.pupils import (
    change_pupil,
    class_pupils,
    erase_player,
    erase_pupil,
    find_pupil,
    give_class_age,
    pupil_to_erase,
    round_just_missed,
    round_still_open,
)
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import mark_absent
from jeux.classroom.pupils import SETTINGS, Pupil
from jeux.cli.options import (
    ClassOption,
    JsonOption,
    LangOption,
    RoundOption,
    YesOption,
    argument,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg, plural

_NameArgument = Annotated[str, argument("NAME", msg("A pupil; a first name will do if nobody shares it."))]


def list_pupils(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    """Shows one class, or all of them with those that cannot be opened."""
    with Screen(lang, json) as screen:
        named = [describe_class(open_class(class_name))] if class_name else []
        known, unusable = AllClasses(named, []) if named else all_classes().raise_if_busy()
        known = [each for each in known if named or each.pupils]
        classes = [
            {**show_class(screen, each.name, class_pupils(each.file)), "class": str(each.path)} for each in known
        ]
        found = {"classes": classes, "unusable": [{"name": each.name, "class": str(each.path)} for each in unusable]}
        problems = [each.problem for each in unusable]
        if classes:
            screen.warn(problems)
        if unusable:
            screen.say(msg("“jeux restore FILE --class NAME” restores a class, and “jeux class delete” deletes one."))
        elif not classes:
            screen.say(msg("There is no class yet."))
        screen.finish(found, () if classes else problems)


def change(
    name: _NameArgument,
    rename: Annotated[str | None, option("--rename", msg("Their new name."), "NAME")] = None,
    age: Annotated[
        int | None,
        option("--age", msg("The age that their riddles should suit."), "8..18", parser=number_between(8, 18)),
    ] = None,
    level: Annotated[
        int | None, option("--level", msg("Their new level."), "1|2|3|4", parser=number_between(1, 4))
    ] = None,
    absent: Annotated[
        bool | None, option("--absent/--present", msg("Until further notice or, with --round, for that round alone."))
    ] = None,
    number: RoundOption = None,
    large_print: Annotated[bool | None, option("--large-print/--no-large-print", msg("Riddles in 18 pt."))] = None,
    fewer_riddles: Annotated[
        bool | None, option("--fewer-riddles/--no-fewer-riddles", msg("Half of the riddles, and no bonus."))
    ] = None,
    hints: Annotated[bool | None, option("--hints/--no-hints", msg("A hint printed with each riddle."))] = None,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Changes a pupil's name or settings, and says what an absence means for the latest round."""
    if number and absent is None:
        raise UsageError(
            msg("--round goes with --absent or --present."), msg("Other changes hold from the next round.")
        )
    given = {
        "age": age,
        "level": level,
        "absent": None if number else absent,
        "large_print": large_print,
        "fewer_riddles": fewer_riddles,
        "hints": hints,
    }
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        pupil = find_pupil(class_pupils(file), name)
        if number:
            find_pupil((sheet.pupil for sheet in class_round(file, number).sheets), pupil.name)
        changed = pupil.with_settings(**{setting: value for setting, value in given.items() if value is not None})
        pupil = change_pupil(file, pupil, changed if rename is None else replace(changed, name=rename))
        _show_table(screen, [pupil])
        news = []
        if number := number or (round_still_open(file, pupil.id) if absent else None):
            mark_absent(file, number, pupil.id, absent=bool(absent))
            news.append(_said_of_round(pupil, number, absent=bool(absent), was_named=not given["absent"]))
        elif absent:
            news.append(msg("It holds for the rounds to come. For a round that is printed, add --round N."))
        elif absent is False and (missed := round_just_missed(file, pupil.id)):
            news.append(
                msg(
                    "{name} stays absent from round {number}. To change that, add --round {number}, "
                    "or reprint their sheet.",
                    name=pupil.name,
                    number=missed,
                )
            )
        for said in news:
            screen.say(said)
        screen.finish({"pupils": [_as_json(pupil)], "round": number, "news": list(map(screen.words, news))})


def class_age(
    age: Annotated[int, argument("N", msg("From 8 to 18. The level follows."))],
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Gives every pupil the same age."""
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        changed = give_class_age(file, age)
        found = show_class(screen, describe_class(file).name, class_pupils(file))
        if changed:
            screen.say(msg("It holds from the next round on. “jeux class undo” takes it back."))
        screen.finish({**found, "class": str(file.path)})


def erase(
    name: _NameArgument,
    yes: YesOption = False,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Erases a pupil or a guest, after asking."""
    with Screen(lang, json) as screen:
        file = open_class(class_name)
        pupil = pupil_to_erase(file, name)
        name = pupil.name if pupil else name
        if not yes:
            finality = said_before_erasing(file)
            screen.confirm(
                msg("{name} will be erased, with all their results, for good. {finality}", name=name, finality=finality)
            )
        if pupil:
            erase_pupil(file, pupil.id)
        else:
            erase_player(file, name)
        screen.say(msg("{name} is erased. What you printed, exported or backed up is not.", name=name))
        screen.finish({"erased": name})


def rename(
    name: Annotated[str, argument("NAME", msg("The class's new name."))],
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Gives the class another name."""
    with Screen(lang, json) as screen:
        before = describe_class(open_class(class_name))
        after = rename_class(before.file, name)
        screen.say(msg("The class “{before}” is now called “{name}”.", before=before.name, name=after.name))
        screen.finish({"name": after.name, "renamed": before.name, "class": str(after.path)})


def delete(
    yes: YesOption = False, class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False
) -> None:
    """Deletes the class, after asking."""
    with Screen(lang, json) as screen:
        doomed = class_to_delete(class_name)
        if not yes:
            screen.confirm(
                msg(
                    "The class “{name}” will be deleted, with its pupils, rounds and games, for good. {finality}",
                    name=doomed.name,
                    finality=said_before_erasing(),
                )
            )
        screen.say(delete_class(doomed))
        screen.finish({"deleted": doomed.name, "class": str(doomed.path)})


def show_class(screen: Screen, name: str, pupils: Sequence[Pupil]) -> dict[str, object]:
    """Shows a class's pupils, and returns the same for JSON."""
    screen.say(plural("{name}: {count} pupil", "{name}: {count} pupils", len(pupils), name=name), bold=True)
    _show_table(screen, pupils)
    screen.say()
    return {"name": name, "pupils": list(map(_as_json, pupils))}


def _show_table(screen: Screen, pupils: Sequence[Pupil]) -> None:
    """Shows a column for each setting that is a choice. Those that are ticks share the last."""
    columns = [setting for setting in SETTINGS if setting.choices]

    def row(pupil: Pupil) -> tuple[str | int, ...]:
        ticked = tuple(setting.words for setting in SETTINGS if not setting.choices and pupil.settings[setting.name])
        return pupil.name, *(pupil.settings[setting.name] or "" for setting in columns), screen.words(ticked)

    screen.table([msg("Pupil"), *(setting.heading for setting in columns), msg("Notes")], list(map(row, pupils)))


def _as_json(pupil: Pupil) -> dict[str, object]:
    return {"name": pupil.name, **pupil.settings}


def _said_of_round(pupil: Pupil, number: int, *, absent: bool, was_named: bool) -> Message:
    if was_named:
        return msg("Round {number}: {state}.", number=number, state=msg("absent") if absent else msg("present"))
    return msg(
        "The absence of {name} also holds for round {number}, which has no marked sheet yet. "
        "If that lesson is over, take it back with --present --round {number}.",
        name=pupil.name,
        number=number,
    )
