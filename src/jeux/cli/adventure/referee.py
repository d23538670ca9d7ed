"""This module referees a quest at the prompts, and says what to move on the table."""

from collections.abc import Mapping, Sequence

from jeux.actions.play.games import list_games
from jeux.actions.play.mornings import Morning, this_morning
from jeux.actions.play.steps import latest_news, play_quest_step
from jeux.classroom.saved_games import SavedQuest, StaleGameError
from jeux.cli.adventure.narration import (
    quest_as_json,
    refusal_in_words,
    show_pause,
    show_state,
    tell_news,
    tell_what_to_move,
)
from jeux.cli.adventure.questions import ask_for_right_answers, ask_for_step, ask_for_tokens
from jeux.cli.play.dialogue import Dialogue
from jeux.cli.play.referee import RESUME_QUEST, Referee, announce_phase, tell_cards
from jeux.cli.play.timer import PlayTimer, on_a_clock
from jeux.core.french import fold
from jeux.core.messages import Message, msg
from jeux.games.adventure import descriptions
from jeux.games.adventure.days import PLAY_SECONDS
from jeux.games.adventure.match import Match, Move
from jeux.games.adventure.moves import Nightfall
from jeux.games.adventure.state import Adventure, Ask, News, NewsTone
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Phase, Take, TimeUp

_TIME_IS_UP = msg("The time to play is up. The teacher may type “nuit”, for nightfall.")
_HELP = (
    msg("a, b, c…     a choice of the menu; in a sub-menu, < comes back"),
    msg("5            go to space 5 by a shortest path; 1 4 5 is a path of your own"),
    msg("combattre, déblayer, attendre, dormir: these actions, in words"),
    msg("état         where every piece stands"),
    msg("nuit         for the teacher: everyone goes to sleep after this action"),
    msg("<            take back one move; <3 takes back three"),
    msg("quitter      stop here: all is saved"),
    msg("abandonner   give the quest up for good"),
)


class _Nightfall(Exception):  # noqa: N818 (a request, not an error)
    """The teacher calls nightfall, whatever the question."""


class QuestReferee(Referee[SavedQuest]):
    """A quest's referee remembers what stands on the table, to say what to put back after an undo."""

    def __init__(self, quest: SavedQuest, *, as_json: bool) -> None:
        super().__init__(Dialogue(as_json), quest)
        self._on_the_table: Adventure | None = None
        self._shown: Adventure | None = None
        self._play_timers: dict[int, PlayTimer] = {}

    def _resume_command(self) -> str:
        return RESUME_QUEST.format(number=self.game.number)

    def _as_json(self) -> Mapping[str, object]:
        return quest_as_json(self.game)

    def _aside(self, typed: str) -> bool:
        """Deals with the words that any question takes. While answers are marked, any word may be an answer."""
        listed, played = list_games(self.game.file).get(self.game.number), self.game.state.round
        if not listed or listed.revision != self.game.revision:
            raise StaleGameError
        word = "" if played and played.phase is Phase.MARKING else fold(typed) or typed
        if word == "nuit":
            raise _Nightfall
        if word == "etat":
            tell_what_to_move(self.dialogue, descriptions.describe_layout(self.game.state.adventure))
            show_state(self.dialogue, self.game.state.adventure)
        for line in _HELP if word in ("?", "aide") else ():
            self.dialogue.tell(f"  {self.dialogue.words(line)}")
        return word in ("etat", "?", "aide") or super()._aside(typed)

    def _ending_is_taken_back(self) -> bool:
        try:
            return super()._ending_is_taken_back()
        except _Nightfall:
            return False

    def _refusal(self, error: IllegalMoveError) -> Message:
        return refusal_in_words(error)

    def _set_the_scene(self) -> None:
        dialogue, adventure = self.dialogue, self.game.state.adventure
        if self._on_the_table is None:
            dialogue.tell(msg("► marks what to move on the table. For help: ?"))
            self._lay_out(adventure)
        elif changes := descriptions.describe_changes(self._on_the_table, adventure):
            dialogue.tell(msg("Put the table like this:"))
            tell_what_to_move(dialogue, changes)
        self._on_the_table, self._shown = adventure, None
        if adventure.over:
            tell_news(dialogue, self._ending())
        self._announce_phase()

    def _lay_out(self, adventure: Adventure) -> None:
        if not self.game.journal.steps:
            tell_news(self.dialogue, adventure.news)
            return
        quest = adventure.world.quest
        self.dialogue.heading(
            msg("{title}: day {day} of {days}", title=quest.title, day=adventure.day, days=quest.days)
        )
        self.dialogue.tell(msg("Lay the table out as it stood:"))
        tell_what_to_move(self.dialogue, descriptions.describe_layout(adventure))

    def _ending(self) -> Sequence[News]:
        news = latest_news(self.game) if self.game.journal.steps else []
        return news[max((rank for rank, each in enumerate(news) if each.tone is NewsTone.HEADING), default=0) :]

    def _announce_phase(self) -> None:
        match = self.game.state
        if not (played := match.round):
            return
        self._play_timers = {}
        announce_phase(self.dialogue, played, match.setup.cards)
        if morning := this_morning(self.game):
            self._announce_sheets(morning)
        if played.phase is Phase.DEALING and len(match.rounds) > 1 and not any(played.hands):
            is_whole = played.piles == match.setup.cards
            said = msg("Shuffle all the cards back into their piles.") if is_whole else msg("Used cards stay aside.")
            tell_what_to_move(self.dialogue, [said])

    def _announce_sheets(self, morning: Morning) -> None:
        for hero, team in zip(self.game.state.adventure.heroes, morning.teams, strict=True):
            self.dialogue.tell(msg("The team of {name}: {names}.", name=hero.name, names=team.names or "–"))
        said = msg(
            "This morning, on the sheet of round {number}, counting from the top: riddles {ranks}.",
            number=morning.round,
            ranks=morning.ranks or "–",
        )
        self.dialogue.tell(said, bold=True)

    def _take_a_step(self) -> None:
        before = self.game.state
        try:
            step = self._ask(before)
        except _Nightfall:
            step = [Nightfall()]
        if step:
            play_quest_step(self.game, step)
            self._narrate(before, step[0])

    def _narrate(self, before: Match, asked: Move) -> None:
        after = self.game.state
        if isinstance(asked, Take) and after.round:
            seat = asked.seat
            tell_cards(self.dialogue, after.setup.players[seat].name, after.round.hands[seat])
        tell_news(self.dialogue, latest_news(self.game))
        self._on_the_table = after.adventure
        if _stage(after) != _stage(before):
            self._announce_phase()

    def _ask(self, match: Match) -> list[Move]:
        adventure = match.adventure
        if match.round and (morning := this_morning(self.game)) and morning.is_marked:
            self.dialogue.line(msg("The sheets are marked. Press Enter to take their tokens."))
            morning = this_morning(self.game)
            return [TimeUp(), *(ask_for_right_answers(self.dialogue, self.game, morning) if morning else ())]
        if match.round:
            names = [player.name for player in match.setup.players] if match.setup.cards else []
            return [*self._ask_in_round(match.round, names)]
        if adventure.question.kind is Ask.EARNINGS:
            if morning := this_morning(self.game):
                return [*ask_for_right_answers(self.dialogue, self.game, morning)]
            return [ask_for_tokens(self.dialogue, adventure)]
        if adventure.day not in self._play_timers:
            self._play_timers = {adventure.day: PlayTimer(PLAY_SECONDS)}
        timer = self._play_timers[adventure.day]
        self._show(adventure, timer.left)
        with timer.ringing(self.dialogue, _TIME_IS_UP):
            return [*ask_for_step(self.dialogue, adventure, self.game.chance(), real_dice=match.setup.real_dice)]

    def _show(self, adventure: Adventure, seconds_left: float) -> None:
        """Shows a position once, and not again after a refusal."""
        if adventure is self._shown:
            return
        self._shown = adventure
        if adventure.question.kind is Ask.TURN:
            day, days, time = adventure.day, adventure.world.quest.days, on_a_clock(seconds_left)
            self.dialogue.heading(msg("Day {day} of {days} · {time} to play", day=day, days=days, time=time))
            show_state(self.dialogue, adventure)
            if not seconds_left:
                self.dialogue.tell(_TIME_IS_UP, colour="red")
        elif adventure.question.kind is Ask.PAUSE:
            show_pause(self.dialogue, adventure)


def _stage(match: Match) -> tuple[int, Phase | None]:
    return len(match.rounds), match.round.phase if match.round else None
