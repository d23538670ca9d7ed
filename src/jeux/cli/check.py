"""`jeux check` validates banks and quests. It stands apart, so that it loads nothing about classes or marking."""

from collections import Counter
from typing import Annotated

from jeux.actions.check import check_bank
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    JsonOption,
    LangOption,
    StrictOption,
    argument,
)
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.proof import Status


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
        checked = check_bank([*(paths or ()), *(banks or ())], strict=strict, batch=batch, keep_riddles=False)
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
