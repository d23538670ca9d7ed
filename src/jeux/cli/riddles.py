"""`jeux list` and `topics` show what a bank has, `flag` marks its riddles, and `new` and `import` write a bank."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from jeux.actions.banks import selection_of
from jeux.actions.flags import Flag, flag_riddles, flagged_riddles
from jeux.actions.listing import choose_riddles, count_by_topic
from jeux.actions.new import import_spreadsheet, write_quest_starter, write_starter
from jeux.cli.options import (
    AgesOption,
    BanksOption,
    BatchOption,
    DeckOption,
    JsonOption,
    LangOption,
    LevelsOption,
    RiddleNumbers,
    RiddlesOption,
    StrandsOption,
    TopicsOption,
    argument,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core import french
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.core.strands import STRANDS
from jeux.riddles.bank import Riddle
from jeux.riddles.topics import all_topics

_FLAG_NAMES = {Flag.NEVER: msg("never"), Flag.FAVOURITE: msg("favourite")}


def list_riddles(
    levels: LevelsOption = None,
    deck: DeckOption = None,
    ages: AgesOption = None,
    topics: TopicsOption = None,
    strands: StrandsOption = None,
    numbers: RiddlesOption = None,
    batch: BatchOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json) as screen:
        selection = selection_of(levels or (), strands or (), numbers or (), ages or (), topics or (), deck)
        loaded = choose_riddles(banks or (), selection, batch)
        riddles, flags = loaded.bank.riddles, flagged_riddles()
        is_flagged = any(riddle.number in flags for riddle in riddles)
        screen.warn(loaded.warnings)
        if riddles:
            screen.table(
                [msg("No."), msg("Level"), msg("Ages"), msg("Title"), msg("Topic"), msg("Answer"), msg("Tokens")]
                + [msg("In rounds")] * is_flagged,
                (
                    (
                        r.number,
                        r.level,
                        "–".join(map(str, r.ages or ())),
                        excerpt(r.title or r.text, 40),
                        all_topics()[r.topics[0]].name if r.topics else STRANDS.get(r.strand, ""),
                        str(r.answer),
                        r.reward.total,
                        *[_FLAG_NAMES[flags[r.number]] if r.number in flags else ""] * is_flagged,
                    )
                    for r in riddles
                ),
            )
        screen.say(plural("{count} riddle.", "{count} riddles.", len(riddles)))
        listed = [{**_as_json(riddle), "flag": flags.get(riddle.number)} for riddle in riddles]
        screen.finish({"riddles": listed}, loaded.problems)


def flag(
    numbers: Annotated[
        RiddleNumbers | None,
        argument("[NUMBERS]", msg("Such as 201-210,215. With none, it shows the flags."), parser=RiddleNumbers.parse),
    ] = None,
    never: Annotated[bool, option("--never", msg("Keep them out of every class's rounds."))] = False,
    favourite: Annotated[bool, option("--favourite", msg("Prefer them in the rounds to come."))] = False,
    clear: Annotated[bool, option("--clear", msg("Take their flag away."))] = False,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Flags riddles for all the classes, and shows every flag."""
    if never + favourite + clear != bool(numbers):
        cause = msg("Give the riddles' numbers, and one of --never, --favourite and --clear.")
        raise UsageError(cause, msg("For example: jeux flag 215 --never"))
    with Screen(lang, json) as screen:
        if numbers:
            flag_riddles(numbers, None if clear else Flag.NEVER if never else Flag.FAVOURITE, banks or ())
        flags = flagged_riddles()
        never_dealt, favourites = (tuple(n for n in flags if flags[n] is each) for each in Flag)
        screen.say(msg("Never in a round: {numbers}.", numbers=never_dealt or msg("no riddle")))
        screen.say(msg("Favourites: {numbers}.", numbers=favourites or msg("no riddle")))
        screen.finish({"never": never_dealt, "favourites": favourites})


def list_topics(
    levels: LevelsOption = None,
    ages: AgesOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json) as screen:
        counts = count_by_topic(banks or (), selection_of(levels or (), ages=ages or ()))
        if counts:
            screen.table(
                [msg("Topic"), msg("Name"), msg("Riddles"), *(msg("Age {age}", age=age) for age in counts[0].by_age)],
                ((topic.key, topic.name, riddles, *by_age.values()) for topic, riddles, by_age in counts),
            )
            screen.say(msg("To see one: jeux list --topic {key}", key=counts[0].topic.key))
        else:
            screen.say(msg("None of these riddles has a topic."))
        screen.finish({"topics": [{**asdict(topic), "riddles": n, "by_age": by_age} for topic, n, by_age in counts]})


def new(
    file: Annotated[Path, argument("FILE", msg("The .yaml file to create."))],
    quest: Annotated[bool, option("--quest", msg("Write a quest for the adventure, and no riddles."))] = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Writes a starter bank or quest, and says which commands take it."""
    with Screen(lang, json) as screen:
        (write_quest_starter if quest else write_starter)(file, screen.language)
        name = f'"{file}"' if " " in str(file) else str(file)
        screen.say(msg("Wrote {file}. Edit it in a text editor, then run:", file=str(file)))
        uses = [f"adventure {use} --quest" for use in ("simulate", "build", "play")] if quest else ["build --bank"]
        screen.say("\n".join(f"  jeux {command} {name}" for command in ("check", *uses)))
        screen.finish({"file": str(file)})


def import_riddles(
    sheet: Annotated[Path, argument("FILE", msg("An xlsx, ods or CSV file, with one riddle on each row."))],
    out: Annotated[Path | None, option("--out", msg("The .yaml file to create."), "FILE")] = None,
    level: Annotated[
        int,
        option(
            "--level", msg("The level of rows that give none; 2 by default."), "1|2|3|4", parser=number_between(1, 4)
        ),
    ] = 2,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Turns a spreadsheet into a bank."""
    with Screen(lang, json) as screen:
        out = out or sheet.parent / f"{sheet.stem}.yaml"
        imported = import_spreadsheet(sheet, out, level)
        screen.warn(imported.warnings)
        screen.say(
            plural(
                "Wrote {file}, with {count} unproved riddle. Give it to “jeux build --bank”.",
                "Wrote {file}, with {count} unproved riddles. Give it to “jeux build --bank”.",
                len(imported.numbers),
                file=str(out),
            )
        )
        screen.finish({"file": str(out), "riddles": imported.numbers})


def _as_json(riddle: Riddle) -> dict[str, object]:
    return {
        "number": riddle.number,
        "level": riddle.level,
        "deck": riddle.deck,
        "batch": riddle.batch or None,
        "title": riddle.title or None,
        "strand": riddle.strand or None,
        "family": riddle.family or None,
        "ages": riddle.ages,
        "difficulty": riddle.difficulty,
        "topics": riddle.topics,
        "text": riddle.text,
        "kind": riddle.answer.kind,
        "answer": riddle.answer.typed,
        "choices": [text or None for text in riddle.answer.choices] or None,
        "unit": riddle.answer.unit or None,
        "lowest_terms": riddle.answer.lowest_terms,
        "within": french.number(riddle.answer.within).replace(french.NBSP, " ") if riddle.answer.within else None,
        "hint": riddle.hint or None,
        "explanation": riddle.explanation or None,
        "reward": riddle.reward.held(),
        "has_figure": riddle.has_picture,
        "figure_description": riddle.figure and riddle.figure.description,
    }
