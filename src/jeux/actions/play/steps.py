"""For the prompts and the boards alike, this module plays a game's step, and works out what the latest one did."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from jeux.classroom.saved_games import SavedGame, SavedQuest, SavedTokenGame, marked_answers
from jeux.games.adventure.dice import (
    counting_creature_dice,
    counting_dice,
    creature_sum,
    fighter_value,
    group_value,
    helping_allies,
)
from jeux.games.adventure.match import Match, Move, apply, news_of, with_what_follows
from jeux.games.adventure.moves import Roll
from jeux.games.adventure.state import Adventure, Ask, Fight, News, NewsTone
from jeux.games.adventure.story import announce
from jeux.games.adventure.world import QuestCard
from jeux.games.round import Mark, Round, seat_to_mark
from jeux.games.tokens import combat as token_combat
from jeux.games.tokens import match as token_match
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict

_TICKS = {"+": Verdict.RIGHT, "-": Verdict.WRONG}


class DoubtError(Exception):
    """The marker cannot tell, so nothing is played until an adult decides."""

    def __init__(self, answer: MarkedAnswer) -> None:
        super().__init__(answer)
        self.answer = answer


class ReadCard(NamedTuple):
    """This card is to be read aloud. `kind` is story, event, fog or ending."""

    kind: str
    card: QuestCard


class FightRound(NamedTuple):
    """A fight's round stood so when its last die fell, before any loss. `left` is the creature's willpower after."""

    adventure: Adventure
    fight: Fight
    left: int
    sums: tuple[News, ...] = ()

    @property
    def values(self) -> dict[int, int]:
        """Returns the score of each fighter who has rolled, by seat."""
        return {
            seat: fighter_value(self.adventure, seat, throw) for seat, throw in self.fight.throws.items() if throw.dice
        }

    def counting(self, seat: int | None = None) -> set[int]:
        """Returns the ranks of the dice that make that fighter's score, or else the creature's."""
        fight = self.fight
        return counting_creature_dice(fight.creature_dice) if seat is None else counting_dice(fight.throws[seat])

    @property
    def allies(self) -> list[str]:
        return helping_allies(self.adventure, self.fight)

    @property
    def ours(self) -> int:
        """Returns the group's score, with its allies."""
        return group_value(self.adventure, self.fight)

    @property
    def theirs(self) -> int | None:
        """Returns the creature's score, or None until it has rolled."""
        return creature_sum(self.adventure, self.fight)[0] if self.fight.creature_dice else None


def mark_next_answer(played: Round, typed: str, verdict: Verdict | None = None) -> Mark:
    """Returns the move that marks the next answer, with an adult's `verdict` or else the marker's.

    A lone + or - is a verdict too. Raises `DoubtError` for an answer that only an adult can decide.
    """
    seat = seat_to_mark(played)
    riddle = played.unmarked(seat)[0]
    if verdict:
        return Mark(seat, riddle.number, verdict, typed)
    if typed in _TICKS:
        return Mark(seat, riddle.number, _TICKS[typed])
    if (answer := MarkedAnswer.of(riddle, typed)).verdict is Verdict.REVIEW:
        raise DoubtError(answer)
    return Mark(seat, riddle.number, answer.verdict, typed)


def being_marked(played: Round) -> tuple[int, list[MarkedAnswer]]:
    """Returns the seat whose answers are being marked, and those of its answers that have a verdict."""
    seat = seat_to_mark(played)
    return seat, marked_answers(played, seat)


def last_marked(game: SavedGame[Any, Any]) -> MarkedAnswer | None:
    """Returns the answer that the last step marked, if it marked one."""
    journal = game.journal
    if not (marks := [move for step in journal.steps[-1:] for move in step if isinstance(move, Mark)]):
        return None
    return marked_answers(game.state.rounds[len(journal.states[-2].rounds) - 1], marks[-1].seat)[-1]


def last_roll(game: SavedTokenGame) -> int | None:
    """Returns what the die last showed, or None if it was never rolled."""
    return next((move.pips for move in reversed(game.journal.moves) if isinstance(move, token_combat.Roll)), None)


def just_passed_over(game: SavedTokenGame, combat: token_combat.Combat) -> list[str]:
    """Returns the players whom the last move passed over, since they had no token that fits."""
    if not game.journal.steps:
        return []
    before = reduce(token_match.apply, game.journal.steps[-1][:-1], game.journal.states[-2]).combat
    return token_match.passed_over(before, combat) if isinstance(before, token_combat.Combat) else []


def play_quest_step(game: SavedQuest, step: Sequence[Move]) -> None:
    """Plays and saves these moves, with those after them for which nobody need be asked."""
    game.play(with_what_follows(game.state, step, game.chance()))


def latest_news(game: SavedQuest) -> list[News]:
    """Returns the news of the last step or, before any move, how to lay out the table."""
    journal = game.journal
    if not journal.steps:
        return list(journal.state.adventure.news)
    return news_of(journal.states[-2], journal.steps[-1])


def read_card(adventure: Adventure, news: News) -> ReadCard:
    """Finds the card that this piece of news reads out."""
    quest = adventure.world.quest
    for kind, cards in (("story", quest.story.values()), ("event", quest.events), ("fog", quest.fog_tokens)):
        for card in cards:
            if announce(adventure, card).news[-1] == news:
                return ReadCard(kind, card)
    text = quest.victory if adventure.won else quest.defeat
    return ReadCard("ending", QuestCard("", quest.title, text, picture=quest.picture))


def latest_fight_round(game: SavedQuest) -> FightRound | None:
    """Returns the round of a fight that is under way, or else the one that the last step finished."""
    journal, adventure = game.journal, game.state.adventure
    fight = adventure.fight
    if fight and not fight.creature_dice:
        sums = tuple(news for news in adventure.news if news.tone is NewsTone.SUM and fight.rubble)
        return FightRound(adventure, fight, fight.willpower, sums)
    ranks = range(len(journal.steps))[::-1]
    for rank in ranks if fight else ranks[:1]:
        if rounds := list(_finished_rounds(journal.states[rank], journal.steps[rank])):
            return rounds[-1]
    return None


def _finished_rounds(before: Match, step: tuple[Move, ...]) -> Iterator[FightRound]:
    for move in step:
        adventure, before = before.adventure, apply(before, move)
        if isinstance(move, Roll) and adventure.fight and adventure.question.kind is Ask.CREATURE_DICE:
            fight, after = adventure.fight._replace(creature_dice=move.faces), before.adventure
            sums = tuple(news for news in after.news if news.tone is NewsTone.SUM)
            yield FightRound(adventure, fight, (after.fight or fight).willpower, sums)
