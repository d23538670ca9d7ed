"""`jeux check`, `jeux list`, `jeux new` and `jeux import` work on a bank of riddles."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from jeux.actions.check import check_bank
from jeux.actions.listing import choose_riddles
from jeux.actions.new import import_spreadsheet, write_quest_starter, write_starter
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    JsonOption,
    LangOption,
    LevelsOption,
    RiddlesOption,
    StrandsOption,
    StrictOption,
    argument,
    number_between,
    option,
)
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.core.strands import STRANDS
from jeux.proof import Status
from jeux.riddles.bank import Riddle, Selection


def check(
    paths: Annotated[
        list[str] | None,
        argument("[PATH]...", msg("Files or folders, of riddles or quests; the shipped ones by default.")),
    ] = None,
    banks: BanksOption = None,
    strict: StrictOption = False,
    batch: BatchOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Checks banks and quests, and counts what is proved."""
    with Screen(lang, json) as screen:
        checked = check_bank([*(paths or ()), *(banks or ())], strict=strict, batch=batch)
        screen.warn(checked.warnings)
        statuses = [{"number": number, "status": status} for number, status in checked.statuses.items()]
        quests = [{"file": str(file), "number": q.number, "title": q.title} for file, q in checked.quests.items()]
        screen.finish({"riddles": statuses, "quests": quests}, checked.problems)
        for quest in checked.quests.values():
            screen.say(msg("Quest {number}, {title}, is ready to play.", number=quest.number, title=quest.title))
        if quests and not statuses:
            return
        counts = Counter(checked.statuses.values())
        screen.say(
            msg(
                "All is well: {proved}, {unproved}, {creatures}.",
                proved=plural("{count} riddle proved", "{count} riddles proved", counts[Status.PROVED]),
                unproved=msg("{count} without a proof", count=counts[Status.UNPROVED]),
                creatures=plural("{count} creature", "{count} creatures", len(checked.bank.creatures)),
            )
        )


def list_riddles(
    levels: LevelsOption = None,
    strands: StrandsOption = None,
    numbers: RiddlesOption = None,
    batch: BatchOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json) as screen:
        loaded = choose_riddles(banks or (), Selection(levels or (), strands or (), numbers or ()), batch)
        riddles = loaded.bank.riddles
        screen.warn(loaded.warnings)
        if riddles:
            screen.table(
                [msg("No."), msg("Level"), msg("Title"), msg("Strand"), msg("Answer"), msg("Tokens")],
                (
                    (
                        r.number,
                        r.level,
                        excerpt(r.title or r.text, 40),
                        STRANDS.get(r.strand, ""),
                        str(r.answer),
                        r.reward.total,
                    )
                    for r in riddles
                ),
            )
        screen.say(plural("{count} riddle.", "{count} riddles.", len(riddles)))
        screen.finish({"riddles": [_as_json(riddle) for riddle in riddles]}, loaded.problems)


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
        "batch": riddle.batch or None,
        "title": riddle.title or None,
        "strand": riddle.strand or None,
        "family": riddle.family or None,
        "text": riddle.text,
        "kind": riddle.answer.kind,
        "answer": riddle.answer.typed,
        "unit": riddle.answer.unit or None,
        "hint": riddle.hint or None,
        "explanation": riddle.explanation or None,
        "reward": riddle.reward.held(),
        "has_figure": riddle.figure is not None,
        "figure_description": riddle.figure and riddle.figure.description,
    }
