"""This module starts a game of either kind, and finds those that a class file holds."""

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, overload

from jeux.actions.banks import all_cards, read_selected, require_deck, require_levels, sound_bank, true_keys
from jeux.actions.card_prints import as_printed, card_prints
from jeux.actions.classes import NoClassError, find_class_path, open_class
from jeux.actions.classes.rounds import round_in_progress
from jeux.actions.play.mornings import require_sheets
from jeux.actions.play.players import class_names, results_of
from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.saved_games import ListedGame, SavedGame, SavedQuest, SavedTokenGame, has_answered, listed_games
from jeux.core.messages import msg
from jeux.core.problems import InputError
from jeux.games.adventure.setup import NewQuest
from jeux.games.round import Mark
from jeux.games.setup import NewGame
from jeux.games.tokens.setup import NewTokenGame
from jeux.marking.results import PupilResult
from jeux.riddles.bank import Bank, Creature, Riddle, Selection
from jeux.riddles.batches import batch_code, in_batch
from jeux.riddles.loading import LoadedBank, open_bank

_Saved = TypeVar("_Saved", bound=SavedGame[Any, Any])


def bank_to_deal(new: NewGame, banks: Iterable[str | Path] = ()) -> LoadedBank:
    """Loads the riddles that a new game deals from. Raises `InputError` for a fault in them, its deck or its batch."""
    require_levels(loaded := sound_bank(banks))
    require_deck(loaded, {level for hand in new.hands for level in hand}, new.deck)
    if new.batch:
        batch_code(new.batch)
    return read_selected(loaded, Selection(deck=new.deck))


def check_game(new: NewGame, class_name: str | Path | None, loaded: LoadedBank | None) -> list[str]:
    """Makes every check of a new game, and returns the players' names as their class writes them. It stores nothing.

    It raises `InputError` for a fault, and then asks its questions: `UnsurePlayersError`, then `ShortageError`. With no
    `loaded` bank, no card is to be dealt.
    """
    new.check()
    names = class_names(class_name, new.names, new.who)
    if isinstance(new, NewQuest) and new.printed_round:
        require_sheets(class_name, new.printed_round, names)
    elif loaded:
        new.check_piles(loaded.bank)
    return names


@overload
def begin_game(
    new: NewTokenGame, class_name: str | Path | None = None, loaded: LoadedBank | None = None
) -> SavedTokenGame: ...
@overload
def begin_game(new: NewQuest, class_name: str | Path | None = None, loaded: LoadedBank | None = None) -> SavedQuest: ...
def begin_game(
    new: NewTokenGame | NewQuest, class_name: str | Path | None = None, loaded: LoadedBank | None = None
) -> SavedTokenGame | SavedQuest:
    """Starts a token game or a quest in that class, or else in the default class file. It raises as `check_game` does.

    The cards come from the `loaded` bank, or else from the shipped one.
    """
    loaded = (loaded or bank_to_deal(new)) if new.takes_cards else None
    names = check_game(new, class_name, loaded)
    bank = _as_on_the_cards(loaded, new.batch) if loaded else Bank()
    file, cards, seed = ClassFile(find_class_path(class_name)), all_cards(bank), new_seed(new.seed)
    if isinstance(new, NewQuest):
        return SavedQuest.begin(file, new.setup(names, cards, seed))
    return SavedTokenGame.begin(file, new.setup(names, cards, bank.creatures, seed))


def _as_on_the_cards(loaded: LoadedBank, batch: str | None) -> Bank:
    """Returns the bank in that batch, proved. A riddle that was edited since its latest print is as printed there."""
    bank = true_keys(loaded, batch)
    prints = card_prints(batch_code(batch) if batch else "")
    latest, *_ = as_printed(prints, bank.by_number, bank.by_number, is_named=True).values()
    return replace(bank, riddles=tuple(replace(latest.get(r.number, r), level=r.level) for r in bank.riddles))


def begin_combat(
    new: NewTokenGame,
    class_name: str | Path | None,
    loaded: LoadedBank,
    marked: Sequence[PupilResult],
    *,
    are_a_rounds: bool = False,
) -> SavedTokenGame:
    """Starts a token game at its combat, for players whose answers are `marked` already.

    Answers that are a round's, or that the class has already, must not count twice: the game takes only their tokens.
    """
    names, results = check_game(new, class_name, None), results_of(new.names, marked)
    file = ClassFile(find_class_path(class_name))
    setup = replace(new.setup(names, (), loaded.bank.creatures, new_seed(new.seed)), rounds=1)
    players, counted = list(zip(setup.seats, results, strict=True)), _counted(file, names, results)
    if are_a_rounds or (counted and all(counted.values())):
        seats = tuple(replace(seat, tokens=result.tokens) for seat, result in players)
        return SavedTokenGame.begin(file, replace(setup, seats=seats))
    seats = tuple(
        replace(seat, dealt=tuple(answer.riddle for answer in result.answers), is_counted=counted.get(seat.name, False))
        for seat, result in players
    )
    steps = [
        [Mark(seat, answer.riddle.number, answer.verdict, answer.typed) for answer in result.answers]
        for seat, result in enumerate(results)
    ]
    return SavedTokenGame.begin(file, replace(setup, seats=seats), steps)


def new_seed(wanted: int | None = None) -> int:
    """Returns the seed that the teacher gave, or else one that nobody can foresee."""
    return secrets.randbits(48) if wanted is None else wanted


def file_of_games(class_name: str | Path | None = None) -> ClassFile:
    """Opens that class. When none is named: the default file if it has games, or else the teacher's only class."""
    path = find_class_path(class_name)
    if not class_name and not (path.exists() and list_games(ClassFile(path))):
        with suppress(NoClassError):
            return open_class()
    return ClassFile(path, create=False)


def games_and_quests(class_name: str | Path | None = None) -> tuple[list[SavedTokenGame], list[SavedQuest]]:
    """Returns all that `file_of_games` holds, or nothing if no class is named and none has been played in."""
    if not (class_name or class_path().exists() or round_in_progress()):
        return [], []
    file = file_of_games(class_name)
    return past_games(file), past_quests(file)


def list_games(file: ClassFile) -> dict[int, ListedGame]:
    """Lists the games of both kinds by number, without replaying them. It is quick enough to ask every second."""
    with file.reading() as database:
        return listed_games(database)


def past_games(file: ClassFile) -> list[SavedTokenGame]:
    """Returns the token games, finished or not, the oldest first."""
    return [SavedTokenGame(file, number) for number in game_numbers(file, SavedTokenGame)]


def past_quests(file: ClassFile) -> list[SavedQuest]:
    """Returns the quests, finished or not, the oldest first."""
    return [SavedQuest(file, number) for number in game_numbers(file, SavedQuest)]


def game_numbers(file: ClassFile, saved: type[_Saved]) -> list[int]:
    """Returns the numbers of the games of that kind, the oldest first."""
    return [number for number, game in list_games(file).items() if game.kind == saved.kind]


def find_game(file: ClassFile, saved: type[_Saved], number: int | None = None) -> _Saved | None:
    """Returns the game of that kind and number, or else the latest one under way. Returns None if there is none."""
    games = (saved(file, each) for each in reversed(game_numbers(file, saved)) if number in (None, each))
    return next((game for game in games if number or game.is_under_way), None)


def resume_game(file: ClassFile, number: int | None = None) -> SavedTokenGame:
    """Returns that token game, or else the latest one that is not over."""
    if game := find_game(file, SavedTokenGame, number):
        return _not_abandoned(game)
    cause = msg("There is no game {number}.", number=number) if number else msg("There is no unfinished game.")
    raise file.problem(cause, msg("“jeux games” lists them, and “jeux play” starts one."))


def resume_quest(file: ClassFile, number: int | None = None) -> SavedQuest:
    """Returns that quest, or else the latest one that is not over."""
    if quest := find_game(file, SavedQuest, number):
        return _not_abandoned(quest)
    cause = msg("Game {number} is no quest.", number=number) if number else msg("There is no unfinished quest.")
    raise file.problem(cause, msg("“jeux games” lists them, and “jeux adventure play” starts one."))


def known_creatures(banks: Iterable[str | Path]) -> Sequence[Creature]:
    """Returns the banks' creatures, for their pictures. A game goes on even when its bank can no longer be read."""
    with suppress(InputError):
        return open_bank(banks).bank.creatures
    return ()


def as_on_its_card(riddle: Riddle, banks: Iterable[str | Path]) -> Riddle:
    """Gives a saved game's riddle its figure, as long as the banks still have that very riddle."""
    with suppress(InputError):
        for known in in_batch(open_bank(banks), riddle.batch, [riddle.number]).bank.riddles:
            if (known.text, str(known.answer)) == (riddle.text, str(riddle.answer)):
                return replace(riddle, figure=known.figure)
    return riddle


def _not_abandoned(game: _Saved) -> _Saved:
    if game.is_abandoned:
        raise game.file.problem(msg("Game {number} was abandoned.", number=game.number), msg("Start another."))
    return game


def _counted(file: ClassFile, names: Sequence[str], results: Sequence[PupilResult]) -> dict[str, bool]:
    """Says, for each player who is on the class list, whether the class has their answers already."""
    with file.reading() as database:
        listed = {pupil.name: pupil.id for pupil in listed_pupils(database)}
        players = zip(names, results, strict=True)
        return {name: has_answered(database, listed[name], each.answers) for name, each in players if name in listed}
