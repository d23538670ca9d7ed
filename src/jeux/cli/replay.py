"""`jeux replay`"""

from pathlib import Path
from typing import Annotated

from jeux.cli.options import JsonOption, LangOption, argument
from jeux.cli.screen import Screen
from jeux.core.messages import msg


def replay(
    record: Annotated[Path, argument("RECORD", msg("A game written in YAML, as by “jeux play --record”."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.replay import replay_record
    from jeux.cli.outcome import outcome_as_json, show_outcome

    with Screen(lang, json) as screen:
        replayed = replay_record(record)
        screen.finish(outcome_as_json(replayed.combat), [replayed.illegal] if replayed.illegal else ())
        show_outcome(screen, replayed.combat, screen.say)
