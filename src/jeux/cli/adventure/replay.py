"""`jeux adventure replay` referees a written quest."""

from pathlib import Path
from typing import Annotated

from jeux.actions.play.records import ReplayedQuest, replay_quest_record
from jeux.cli.adventure.narration import position_as_json, show_state, tell_news
from jeux.cli.options import JsonOption, LangOption, argument
from jeux.cli.play.dialogue import Dialogue
from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.games.adventure.state import awaited


def replay(
    record: Annotated[Path, argument("RECORD", msg("A quest written in YAML, as by “jeux adventure play --record”."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    with Screen(lang, json) as screen:
        replayed = replay_quest_record(record)
        if not json:
            _narrate(screen, replayed)
        found = {"moves": replayed.moves, **position_as_json(replayed.adventure)}
        screen.finish(found, [replayed.illegal] if replayed.illegal else ())


def _narrate(screen: Screen, replayed: ReplayedQuest) -> None:
    dialogue = Dialogue(as_json=False)
    dialogue.language = screen.language
    tell_news(dialogue, replayed.news)
    dialogue.tell()
    show_state(dialogue, replayed.adventure)
    if not (replayed.adventure.over or replayed.illegal):
        dialogue.tell(msg("The quest is not over. {awaited}", awaited=awaited(replayed.adventure)))
