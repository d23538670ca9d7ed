"""A quest's day asks for a hero's turn, the tokens, the dice, the cards, and the choices of a fight.

An entry of a menu is chosen by a letter or, if it begins with one, by its own number.
"""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from shutil import get_terminal_size
from string import ascii_lowercase

from jeux.actions.play.mornings import Morning, earnings, this_morning
from jeux.classroom.saved_games import SavedQuest
from jeux.cli.adventure.narration import refusal_in_words
from jeux.cli.play.dialogue import Dialogue, TypoError, Undo
from jeux.core.french import fold
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError
from jeux.core.skills import Tokens
from jeux.games.adventure import moves, rules
from jeux.games.adventure.days import MOST_TOKENS, rates
from jeux.games.adventure.dice import ORDINARY_DIE, dice_to_roll
from jeux.games.adventure.fighting import attacks, digs
from jeux.games.adventure.free_actions import legal_free_actions
from jeux.games.adventure.menus import MenuEntry, menu, worth_offering
from jeux.games.adventure.moves import Move
from jeux.games.adventure.state import Adventure, Ask, awaited, the_fight
from jeux.games.adventure.walking import check_route, shortest_paths, walks, ways_along
from jeux.games.journal import IllegalMoveError

_Choices = Mapping[str, MenuEntry]
"""A menu offers these entries, by what is typed to choose them."""

_ADVICE = msg("Type the letter of a choice, the number of a space, or a path such as 1 5 9. For help: ?")


def ask_for_step(dialogue: Dialogue, adventure: Adventure, chance: Random, *, real_dice: bool) -> list[Move]:
    """Asks for whatever the adventure waits for. Returns no move if the players back out of a sub-menu."""
    shoots = real_dice and adventure.question.kind is Ask.SHOOT_AGAIN
    if shoots and (again := rules.apply(adventure, moves.ShootAgain())).question.kind is Ask.DICE:
        return _ask_for_next_arrow(dialogue, adventure, rules.by_chance(again, chance))
    move = _ask_for_move(dialogue, adventure, chance)
    return [move] if move else []


def ask_for_tokens(dialogue: Dialogue, adventure: Adventure) -> Move:
    """Asks a team that counts its own tokens how many it has won this morning."""

    def read(typed: str) -> Tokens:
        counts = [int(count) for count in re.findall("[0-9]{1,4}", typed)]
        if not re.fullmatch(r"|0|([0-9]{1,4}([\s,;/]+|$)){3}", typed) or max(counts, default=0) > MOST_TOKENS:
            raise TypoError(msg("Type three numbers, such as 4 0 2: intelligence, strength, then agility."))
        return Tokens(*counts)

    seat = adventure.question.seat
    rate = rates(adventure, hero := adventure.heroes[seat])
    said = msg(
        "The team of {name}. {intelligence} intelligence: 1 willpower; {strength} strength: 1 strength;"
        " {agility} agility: 1 free step.",
        name=hero.name,
        **rate.by_skill(),
    )
    dialogue.tell(said)
    question = msg("Its tokens of intelligence, strength and agility, such as 4 0 2 (Enter: none):")
    return moves.Earn(seat, dialogue.until_understood(question, read))


def ask_for_right_answers(dialogue: Dialogue, quest: SavedQuest, morning: Morning) -> list[Move]:
    """Pays the teams from their sheets. One whose sheets are not all marked is asked how many answers are right."""

    def read(seat: int, typed: str) -> Move:
        team = (this_morning(quest) or morning).teams[seat]  # its sheets may have been marked meanwhile
        try:
            return earnings(quest, team, typed)
        except InputError as error:
            problem = error.problems[0]
            raise TypoError(msg("{cause} {detail}", cause=problem.cause, detail=problem.fix)) from None

    adventure, earned = quest.state.adventure, list[Move]()
    for team in morning.teams[adventure.question.seat :]:
        name = adventure.heroes[team.seat].name
        if team.waiting:
            question = msg("The team of {name}: how many right answers, out of {asked}?", name=name, asked=team.asked)
            earned.append(dialogue.until_understood(question, partial(read, team.seat)))
        else:
            dialogue.tell(
                msg("The team of {name}: {right} out of {asked}.", name=name, right=team.right, asked=team.asked)
            )
            earned.append(earnings(quest, team))
    return earned


def _ask_for_move(dialogue: Dialogue, adventure: Adventure, chance: Random) -> Move | None:
    kind = adventure.question.kind
    if kind is Ask.TURN:
        return _ask_for_turn(dialogue, adventure)
    if kind in (Ask.DICE, Ask.CREATURE_DICE):
        return _ask_for_dice(dialogue, adventure) or rules.by_chance(adventure, chance)
    dialogue.tell(awaited(adventure), bold=True)
    if kind in rules.BY_CHANCE:
        return _ask_what_came_up(dialogue, adventure) or rules.by_chance(adventure, chance)
    entries = menu(adventure, worth_offering(adventure))
    if len(entries) == 1:
        entries = entries[0].entries or entries
    return _choose(dialogue, entries, next((entry for entry in entries if entry.move == moves.Decline()), None))


def _ask_for_turn(dialogue: Dialogue, adventure: Adventure) -> Move | None:
    """Asks for an entry of the menu, or else for a destination, a path or a verb, typed straight away."""
    actions, free = menu(adventure, rules.answers(adventure)), menu(adventure, legal_free_actions(adventure))
    choices = _with_shortcuts(dialogue, (*actions, *free))
    _show_menu(dialogue, dict(list(choices.items())[: len(actions)]))
    if free:
        dialogue.tell(msg("Free actions, which do not end the turn:"))
        _show_menu(dialogue, dict(list(choices.items())[len(actions) :]))

    def read(typed: str) -> MenuEntry | Move:
        try:
            chosen = choices.get(fold(typed)) or _typed_move(adventure, fold(typed))
            if not isinstance(chosen, MenuEntry):
                rules.apply(adventure, chosen)  # it is for the rules to say why a typed move is illegal
        except IllegalMoveError as error:
            raise TypoError(refusal_in_words(error)) from None
        return chosen

    question = msg("{name}, a letter, or the space to go to:", name=adventure.hero.name)
    chosen = dialogue.until_understood(question, read)
    return _follow(dialogue, chosen) if isinstance(chosen, MenuEntry) else chosen


def _typed_move(adventure: Adventure, typed: str) -> MenuEntry | Move:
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
    raise TypoError(_ADVICE)


def _among(adventure: Adventure, legal: list[moves.Attack] | list[moves.Dig], spaces: list[int]) -> MenuEntry | None:
    entries = menu(adventure, [move for move in legal if move.space in spaces or not spaces])
    return MenuEntry(msg("Which one?"), None, entries, None) if len(entries) > 1 else next(iter(entries), None)


def _walk(adventure: Adventure, spaces: list[int]) -> MenuEntry | Move:
    """Reads one space as the end of a shortest path, and several as the path itself, with or without its start."""
    hero = adventure.hero
    if unknown := [space for space in spaces if space not in adventure.world.board.spaces]:
        raise TypoError(msg("The map has no space {space}.", space=unknown[0]))
    if spaces == [hero.space]:
        raise TypoError(msg("{name} is already on space {space}.", name=hero.name, space=hero.space))
    path = tuple(spaces[1:] if spaces[0] == hero.space else spaces)
    if len(spaces) == 1 and not (path := shortest_paths(adventure, hero.space).get(spaces[0], ())):
        cause = msg("Rubble closes the way to space {space}.", space=spaces[0])
        raise IllegalMoveError("A93", cause, msg("Clear it first."))
    check_route(adventure, (hero.space, *path))
    to_there = (walk for walk in walks(adventure) if walk.path[-1] == path[-1])
    ways = menu(adventure, to_there if len(spaces) == 1 else ways_along(adventure, path))
    return ways[0] if ways else moves.Walk(path, min(hero.steps, len(path)))


def _ask_for_dice(dialogue: Dialogue, adventure: Adventure) -> Move | None:
    """Asks what the dice show; ordinary ones need no spaces between them. Returns None for Enter alone."""
    dice, task = dice_to_roll(adventure), adventure.question
    moon = sum(die != ORDINARY_DIE for die in dice)
    wanted = [plural("{count} die", "{count} dice", len(dice) - moon)] if len(dice) > moon else []
    wanted += [plural("{count} moon die", "{count} moon dice", moon)] if moon else []

    def read(typed: str) -> Move | None:
        if not re.fullmatch(r"([0-9]{1,9}([\s,;+]+|$))*", typed):
            raise TypoError(msg("Type what each die shows, such as 3 5."))
        faces = re.findall("[0-9]+", typed)
        if len(faces) == 1 and len(dice) > 1 and moon < len(dice):
            ordinary = len(dice) - 1 if moon else len(typed)
            faces = [*faces[0][:ordinary], faces[0][ordinary:]]
        return moves.Roll(tuple(int(face) for face in faces if face)) if faces else None

    name = adventure.heroes[task.seat].name
    if task.kind is Ask.CREATURE_DICE:
        name = adventure.creatures[the_fight(adventure).space].species.name
    return dialogue.until_understood(msg("{name} rolls {dice} (Enter: I roll):", name=name, dice=tuple(wanted)), read)


def _ask_for_next_arrow(dialogue: Dialogue, adventure: Adventure, by_chance: Move) -> list[Move]:
    """Asks in one line both whether another die is rolled, and what it shows."""

    def read(typed: str) -> list[Move]:
        if re.fullmatch("[0-9]{1,2}", typed):
            return [moves.ShootAgain(), moves.Roll((int(typed),))]
        if typed.lower() not in ("", "n", "non", "o", "oui"):
            raise TypoError(msg("Type what the new die shows, or just Enter."))
        return [moves.ShootAgain(), by_chance] if typed.lower().startswith("o") else [moves.Decline()]

    dialogue.tell(awaited(adventure), bold=True)
    return dialogue.until_understood(msg("The new die (o: I roll it; Enter: keep this one):"), read)


def _ask_what_came_up(dialogue: Dialogue, adventure: Adventure) -> Move | None:
    """Asks which card or token was turned up. Returns None for Enter alone."""

    def read(typed: str) -> MenuEntry | None:
        return _find(choices, typed) if typed else None

    _show_menu(dialogue, choices := _with_shortcuts(dialogue, menu(adventure)))
    entry = dialogue.until_understood(msg("Which is it (Enter: I draw)?"), read)
    return entry and _follow(dialogue, entry)


def _choose(dialogue: Dialogue, entries: Sequence[MenuEntry], default: MenuEntry | None = None) -> Move | None:
    """Asks for an entry. Enter takes the `default`, or else the first; but it never picks one space among several."""
    if len(entries) == 1:
        return _follow(dialogue, entries[0])
    choices = _with_shortcuts(dialogue, entries)
    _show_menu(dialogue, choices)
    if len({entry.space for entry in entries}) > 1:
        question = msg("Your choice (Enter: back to the menu):")
        entry = dialogue.until_understood(question, lambda typed: _find(choices, typed) if typed else None)
        return _follow(dialogue, entry) if entry else None
    key = next(key for key, entry in choices.items() if entry is (default or entries[0]))
    question = msg("Your choice (Enter: {key}):", key=key)
    return _follow(dialogue, dialogue.until_understood(question, lambda typed: _find(choices, typed or key)))


def _follow(dialogue: Dialogue, entry: MenuEntry) -> Move | None:
    """Goes down from an entry to a move. Returns None if the players back out, for which `<` undoes nothing."""
    if entry.move:
        return entry.move
    dialogue.tell(entry.label, bold=True)
    try:
        return _choose(dialogue, entry.entries)
    except Undo:
        return None


def _with_shortcuts(dialogue: Dialogue, entries: Sequence[MenuEntry]) -> _Choices:
    """Gives each entry its letter or number. A number is never a mere rank, so 5 is always space 5, or 5 coins."""
    firsts = [dialogue.words(entry.label).split(" ")[0].lower() for entry in entries]
    if len(set(firsts)) == len(firsts) and all(re.fullmatch("[a-z]?[0-9]+", first) for first in firsts):
        return dict(sorted(zip(firsts, entries, strict=True), key=lambda pair: (len(pair[0]), pair[0])))
    return {ascii_lowercase[rank % 26] * (1 + rank // 26): entry for rank, entry in enumerate(entries)}


def _show_menu(dialogue: Dialogue, entries: _Choices) -> None:
    """Shows a menu, in as many columns as fit if it is long."""
    cells = [
        (f"{key}. " if key.isalpha() else "") + dialogue.words(entry.label) + ("…" if entry.entries else "")
        for key, entry in entries.items()
    ]
    width = max(map(len, cells), default=0) + 3
    columns = max((get_terminal_size().columns - 2) // width, 1) if len(cells) > 4 else 1
    rows = -(-len(cells) // columns)
    for row in range(rows):
        dialogue.tell("  " + "".join(cell.ljust(width) for cell in cells[row::rows]).rstrip())


def _find(entries: _Choices, typed: str) -> MenuEntry:
    """Returns the entry that was typed. `3` will do for the event `V3`."""
    wanted = fold(typed)
    for key, entry in entries.items():
        if wanted and wanted in (key, key.lstrip(ascii_lowercase)):
            return entry
    if next(iter(entries)).isalpha():
        raise TypoError(msg("Type the letter of a choice, from a to {last}.", last=list(entries)[-1]))
    raise TypoError(msg("Type one of these numbers: {keys}.", keys=tuple(key.upper() for key in entries)))
