"""A hero's turn: an entry of the menu, or else a destination, a path or a verb, typed straight away."""

import re

from jeux.cli.adventure.choosing import follow, keyed, show
from jeux.cli.adventure.narration import refusal_in_words
from jeux.cli.play.voice import SlipError, Voice
from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.games.adventure import moves, rules
from jeux.games.adventure.fighting import attacks, digs
from jeux.games.adventure.free_actions import legal_free_actions
from jeux.games.adventure.menus import Entry, menu
from jeux.games.adventure.moves import Move
from jeux.games.adventure.state import Adventure
from jeux.games.adventure.walking import check_route, shortest_paths, walks, ways_along
from jeux.games.journal import IllegalMoveError

_ADVICE = msg("Type the letter of a choice, the number of a space, or a path such as 1 5 9. For help: ?")


def ask_for_turn(voice: Voice, adventure: Adventure) -> Move | None:
    actions, free = menu(adventure, rules.answers(adventure)), menu(adventure, legal_free_actions(adventure))
    choices = keyed(voice, (*actions, *free))
    show(voice, dict(list(choices.items())[: len(actions)]))
    if free:
        voice.tell(msg("Free actions, which do not end the turn:"))
        show(voice, dict(list(choices.items())[len(actions) :]))

    def read(typed: str) -> Entry | Move:
        """It is for the rules to say why a typed move is illegal."""
        try:
            chosen = choices.get(fold(typed)) or _typed_move(adventure, fold(typed))
            if not isinstance(chosen, Entry):
                rules.apply(adventure, chosen)
        except IllegalMoveError as error:
            raise SlipError(refusal_in_words(error)) from None
        return chosen

    question = msg("{name}, a letter, or the space to go to:", name=adventure.hero.name)
    chosen = voice.until_understood(question, read)
    return follow(voice, chosen) if isinstance(chosen, Entry) else chosen


def _typed_move(adventure: Adventure, typed: str) -> Entry | Move:
    found = re.fullmatch(r"([a-z]*) ?((?:[0-9]{1,4}(?: |$))*)", typed)
    match (found[1], [int(number) for number in found[2].split()]) if found else None:
        case ("" | "aller", [*spaces]) if spaces:
            return _walk(adventure, spaces)
        case ("combattre", [*spaces]) if len(spaces) < 2:
            target = [*spaces, adventure.hero.space][0]
            return _among(adventure, list(attacks(adventure)), spaces) or moves.Attack(target)
        case ("deblayer", [*spaces]) if len(spaces) < 2:
            target = [*spaces, *adventure.rubble, adventure.hero.space][0]
            return _among(adventure, list(digs(adventure)), spaces) or moves.Dig(target)
        case ("attendre", []):
            return moves.Pass()
        case ("dormir", []):
            return moves.EndDay()
    raise SlipError(_ADVICE)


def _among(adventure: Adventure, legal: list[moves.Attack] | list[moves.Dig], spaces: list[int]) -> Entry | None:
    entries = menu(adventure, [move for move in legal if move.space in spaces or not spaces])
    return Entry(msg("Which one?"), None, entries, None) if len(entries) > 1 else next(iter(entries), None)


def _walk(adventure: Adventure, spaces: list[int]) -> Entry | Move:
    """One space is reached by a shortest path. Several are the path itself, with or without its start."""
    hero = adventure.hero
    if unknown := [space for space in spaces if space not in adventure.world.board.spaces]:
        raise SlipError(msg("The map has no space {space}.", space=unknown[0]))
    if spaces == [hero.space]:
        raise SlipError(msg("{name} is already on space {space}.", name=hero.name, space=hero.space))
    path = tuple(spaces[1:] if spaces[0] == hero.space else spaces)
    if len(spaces) == 1 and not (path := shortest_paths(adventure, hero.space).get(spaces[0], ())):
        cause = msg("Rubble closes the way to space {space}.", space=spaces[0])
        raise IllegalMoveError("A93", cause, msg("Clear it first."))
    check_route(adventure, (hero.space, *path))
    to_there = (walk for walk in walks(adventure) if walk.path[-1] == path[-1])
    ways = menu(adventure, to_there if len(spaces) == 1 else ways_along(adventure, path))
    return ways[0] if ways else moves.Walk(path, min(hero.steps, len(path)))
