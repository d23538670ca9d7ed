"""`jeux adventure replay`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from jeux.cli.options import JsonOption, LangOption, argument
from jeux.cli.screen import Screen
from jeux.core.messages import msg

if TYPE_CHECKING:
    from jeux.actions.adventure.records import ReplayedQuest


def replay(
    record: Annotated[Path, argument("RECORD", msg("A quest written in YAML, as by “jeux adventure play --record”."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.adventure.records import replay_quest_record
    from jeux.cli.adventure.as_json import position_as_json

    with Screen(lang, json) as screen:
        replayed = replay_quest_record(record)
        if not json:
            _narrate(screen, replayed)
        found = {"moves": replayed.moves, **position_as_json(replayed.adventure)}
        screen.finish(found, [replayed.illegal] if replayed.illegal else ())


def _narrate(screen: Screen, replayed: "ReplayedQuest") -> None:
    from jeux.cli.adventure.narration import show_state, tell_news
    from jeux.cli.play.voice import Voice
    from jeux.games.adventure.state import awaited

    voice = Voice(as_json=False)
    voice.language = screen.language
    tell_news(voice, replayed.news)
    voice.tell()
    show_state(voice, replayed.adventure)
    if not (replayed.adventure.over or replayed.illegal):
        voice.tell(msg("The quest is not over. {awaited}", awaited=awaited(replayed.adventure)))
