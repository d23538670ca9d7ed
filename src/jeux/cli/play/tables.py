"""`jeux play` for a table of a class's round."""

from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import class_round, round_in_progress
from jeux.actions.classes.tables import table_game
from jeux.classroom.token_games import SavedGame
from jeux.cli.play.voice import Undo, Voice
from jeux.core.messages import msg


def game_of_table(class_name: str | None, number: int | None, table: int | None, voice: Voice) -> SavedGame | None:
    """Without a `table`, it offers those of the round that are marked and have no scores yet. None if none is taken."""
    if table or number:
        file = open_class(class_name)
        held = class_round(file, number)
    elif found := round_in_progress(class_name):
        file, held = found
    else:
        return None
    ready = {
        rank: sheets
        for rank, sheets in held.tables.items()
        if number or all((sheet.answers or rank in held.games) and sheet.score is None for sheet in sheets)
    }
    if not table and ready:
        voice.tell(msg("Round {number} of {name}:", number=held.number, name=held.class_name), bold=True)
        for rank, sheets in ready.items():
            voice.tell(f"  {rank}. {', '.join(sheet.pupil.name for sheet in sheets)}")
        try:
            table = voice.number(msg("Which table plays (Enter: other players)?"), 1, max(held.tables))
        except (EOFError, Undo):
            return None
    return table_game(file, held.number, table) if table else None
