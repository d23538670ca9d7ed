"""The referee of a quest."""

from collections.abc import Callable, Sequence

from jeux.actions.games import list_games
from jeux.classroom.games import StaleGameError
from jeux.classroom.quests import SavedQuest
from jeux.cli.adventure.daylight import TIME_IS_UP, Daylight
from jeux.cli.adventure.narration import refusal_in_words, show_pause, show_state, tell_news, tell_what_to_move
from jeux.cli.adventure.questions import ask_for_step, ask_for_tokens
from jeux.cli.play.referee import Referee
from jeux.cli.play.riddles import announce_phase, tell_cards
from jeux.cli.play.sitting import RESUME_QUEST
from jeux.cli.play.voice import Voice
from jeux.core.french import fold
from jeux.core.messages import Message, msg
from jeux.games.adventure import descriptions
from jeux.games.adventure.match import Match, Move, news_of, with_what_follows
from jeux.games.adventure.moves import Nightfall
from jeux.games.adventure.state import Adventure, Ask, News, Tone
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Phase, Take

_HELP = (
    msg("a, b, c…     a choice of the menu; in a sub-menu, < comes back"),
    msg("5            go to space 5 by a shortest path; 1 4 5 is a path of your own"),
    msg("combattre, déblayer, attendre, dormir: these actions, in words"),
    msg("état         where every piece stands"),
    msg("nuit         for the teacher: everyone goes to sleep after this action"),
    msg("<            take back one move; <3 takes back three"),
    msg("quitter      stop here: all is saved"),
)


class _Nightfall(Exception):  # noqa: N818 (a request, not an error)
    pass


class _AttentiveVoice(Voice):
    """`aside` hears each line first. If it deals with it, the question is asked again."""

    def __init__(self, as_json: bool, aside: Callable[[str], bool]) -> None:
        super().__init__(as_json)
        self.aside = aside

    def line(self, question: Message) -> str:
        while self.aside(typed := super().line(question)):
            pass
        return typed


class QuestReferee(Referee[SavedQuest]):
    def __init__(self, quest: SavedQuest, *, as_json: bool) -> None:
        super().__init__(_AttentiveVoice(as_json, self._aside), quest)
        self._on_the_table: Adventure | None = None
        self._shown: Adventure | None = None
        self._daylight: Daylight | None = None

    def resume_command(self) -> str:
        return RESUME_QUEST.format(number=self.game.number)

    def _aside(self, typed: str) -> bool:
        """While answers are marked, any word may be one."""
        listed, played = list_games(self.game.file).get(self.game.number), self.game.state.round
        if not listed or listed.revision != self.game.revision:
            raise StaleGameError
        word = "" if played and played.phase is Phase.MARKING else fold(typed) or typed
        if word == "nuit":
            raise _Nightfall
        if word == "etat":
            tell_what_to_move(self.voice, descriptions.describe_layout(self.game.state.adventure))
            show_state(self.voice, self.game.state.adventure)
        for line in _HELP if word in ("?", "aide") else ():
            self.voice.tell(f"  {self.voice.words(line)}")
        return word in ("etat", "?", "aide")

    def _ending_is_taken_back(self) -> bool:
        try:
            return super()._ending_is_taken_back()
        except _Nightfall:
            return False

    def _refusal(self, error: IllegalMoveError) -> Message:
        return refusal_in_words(error)

    def _set_the_scene(self) -> None:
        voice, adventure = self.voice, self.game.state.adventure
        if self._on_the_table is None:
            voice.tell(msg("► marks what to move on the table. For help: ?"))
            self._lay_out(adventure)
        elif changes := descriptions.describe_changes(self._on_the_table, adventure):
            voice.tell(msg("Put the table like this:"))
            tell_what_to_move(voice, changes)
        self._on_the_table, self._shown = adventure, None
        if adventure.over:
            tell_news(voice, self._ending())
        self._announce_phase()

    def _lay_out(self, adventure: Adventure) -> None:
        if not self.game.journal.steps:
            tell_news(self.voice, adventure.news)
            return
        quest = adventure.world.quest
        self.voice.heading(msg("{title}: day {day} of {days}", title=quest.title, day=adventure.day, days=quest.days))
        self.voice.tell(msg("Lay the table out as it stood:"))
        tell_what_to_move(self.voice, descriptions.describe_layout(adventure))

    def _ending(self) -> Sequence[News]:
        journal = self.game.journal
        news = news_of(journal.states[-2], journal.steps[-1]) if journal.steps else []
        return news[max((rank for rank, each in enumerate(news) if each.tone is Tone.HEADING), default=0) :]

    def _announce_phase(self) -> None:
        expedition = self.game.state
        if not (played := expedition.round):
            return
        self._daylight = None
        announce_phase(self.voice, played, expedition.setup.cards)
        if played.phase is Phase.DEALING and len(expedition.rounds) > 1 and not any(played.hands):
            is_whole = played.piles == expedition.setup.cards
            said = msg("Shuffle all the cards back into their piles.") if is_whole else msg("Used cards stay aside.")
            tell_what_to_move(self.voice, [said])

    def _take_a_step(self) -> None:
        before = self.game.state
        try:
            step = self._ask(before)
        except _Nightfall:
            step = [Nightfall()]
        if step:
            step = with_what_follows(before, step, self.game.chance())
            self.game.play(step)
            self._narrate(before, step)

    def _narrate(self, before: Match, step: Sequence[Move]) -> None:
        after = self.game.state
        if isinstance(step[0], Take) and after.round:
            seat = step[0].seat
            tell_cards(self.voice, after.setup.players[seat].name, after.round.hands[seat])
        tell_news(self.voice, news_of(before, step))
        self._on_the_table = after.adventure
        if _stage(after) != _stage(before):
            self._announce_phase()

    def _ask(self, expedition: Match) -> list[Move]:
        if expedition.round:
            return [*self._ask_in_round(expedition.round, [player.name for player in expedition.setup.players])]
        adventure = expedition.adventure
        if adventure.question.kind is Ask.EARNINGS:
            return [ask_for_tokens(self.voice, adventure)]
        if self._daylight is None or self._daylight.day != adventure.day:
            self._daylight = Daylight(adventure.day)
        self._show(adventure, self._daylight)
        with self._daylight.ringing(self.voice):
            return [*ask_for_step(self.voice, adventure, self.game.chance(), real_dice=expedition.setup.real_dice)]

    def _show(self, adventure: Adventure, daylight: Daylight) -> None:
        """Once for each position, and not again after a refusal."""
        if adventure is self._shown:
            return
        self._shown = adventure
        if adventure.question.kind is Ask.TURN:
            self.voice.heading(daylight.heading(adventure.world.quest.days))
            show_state(self.voice, adventure)
            if not daylight.left:
                self.voice.tell(TIME_IS_UP, colour="red")
        elif adventure.question.kind is Ask.PAUSE:
            show_pause(self.voice, adventure)


def _stage(expedition: Match) -> tuple[int, Phase | None]:
    return len(expedition.rounds), expedition.round.phase if expedition.round else None
