"""What a board shows of a quest."""

from typing import Any

from flask import render_template, url_for
from markupsafe import Markup

from jeux.classroom.quests import SavedQuest
from jeux.games.adventure import days, descriptions, story
from jeux.games.adventure.dice import ALLY_BONUS
from jeux.games.adventure.items import item_name
from jeux.games.adventure.moves import Nightfall
from jeux.games.adventure.rules import BY_CHANCE
from jeux.games.adventure.state import Adventure, Ask, News, Tone
from jeux.games.adventure.world import World
from jeux.games.round import Round, RoundMove
from jeux.marking.results import MarkedAnswer
from jeux.printing.documents.adventure.map_art import BoardArt, board_art
from jeux.web.pages.playing.quests import offers, scenes
from jeux.web.pages.playing.quests.looks import AFTER_A_MOVE, Look
from jeux.web.pages.playing.quests.pieces import pieces
from jeux.web.pages.playing.riddles import last_marked, riddles_shown

_RULES = {
    "Look": Look,
    "ALLY_BONUS": ALLY_BONUS,
    "describing": descriptions,
    "hours": days,
    "item_name": item_name,
    "mornings": days,
    "offers": offers,
    "story": story,
}
_last_art: list[tuple[World, BoardArt]] = []


def draw_board(game: SavedQuest, look: Look = AFTER_A_MOVE, doubt: MarkedAnswer | None = None) -> Markup:
    played = game.state.round
    if played and (look.riddles or _riddles_have_begun(game)):
        name, shown = f"boards/{played.phase.name.lower()}", _riddles(game, played, doubt)
    else:
        name, shown = "quests/board", _map(game, look) | _question(game, look)
    return Markup(
        render_template(
            f"playing/{name}.html",
            game=game,
            adventure=game.state.adventure,
            moves=url_for("playing.quests.move", number=game.number),
            address=url_for("playing.quests.board", number=game.number),
            last_marked=last_marked(game),
            **shown,
        )
    )


def art_of(world: World) -> BoardArt:
    """The last one is kept, since every click needs it."""
    drawn = next((art for known, art in _last_art if known == world), None) or board_art(world)
    _last_art[:] = [(world, drawn)]
    return drawn


def _riddles_have_begun(game: SavedQuest) -> bool:
    """Until then the map stays, with what the sunrise did to it."""
    steps = game.journal.steps
    return bool(steps and isinstance(steps[-1][-1], RoundMove)) or game.seconds_left is not None


def _riddles(game: SavedQuest, played: Round, doubt: MarkedAnswer | None) -> dict[str, Any]:
    """While cards are dealt or marked, only that pupil's team is listed."""
    shown, players = riddles_shown(game, doubt), game.state.setup.players
    seat = shown.get("seat", played.dealing_to)
    team = None if seat is None else players[seat].hero
    listed = enumerate(players if game.state.setup.cards else ())
    return shown | {
        "frame": "playing/quests/morning.html",
        "clock": url_for("playing.quests.keep_time", number=game.number),
        "pupils": {seat: player.name for seat, player in listed if team in (None, player.hero)},
        "tokens": list(map(played.tokens, played.seats)),
        "team": team,
    }


def _map(game: SavedQuest, look: Look) -> dict[str, Any]:
    adventure, news, bout = game.state.adventure, scenes.latest_news(game.journal), scenes.bout(game.journal)
    finished = [bout] if bout and not adventure.fight else []
    large: list[object] = [*finished, *(scenes.reading(adventure, each) for each in news if each.tone is Tone.CARD)]
    news = [each for each in news if not (bout and each in bout.sums)]
    if work := scenes.table_work(game.journal, news):
        large.append(work)
    scene = large[look.scene] if look.scene is not None and look.scene in range(len(large)) else None
    before = adventure if look.scene is None else game.journal.states[-2:][0].adventure
    return _RULES | {
        "art": art_of(adventure.world),
        "look": look,
        "before": before,
        "pieces": pieces(adventure, before),
        "news": _beside_the_map(adventure, news, is_listed=bool(work)),
        "scenes": large,
        "scene": _listed(adventure, news, look) or scene,
        "bout": bout if adventure.fight else None,
    }


def _beside_the_map(adventure: Adventure, news: list[News], *, is_listed: bool) -> list[News]:
    """When there is much to tell, only what to move; but at the end, only why it ended."""
    if adventure.over:
        return [each for each in news if each.tone is not Tone.TABLE]
    return [each for each in news if each.tone in (Tone.CARD, Tone.TABLE) or not is_listed]


def _listed(adventure: Adventure, news: list[News], look: Look) -> scenes.Listing | None:
    if look.listed == "layout":
        return scenes.Listing(
            "Sur la table", [News(line, Tone.TABLE) for line in descriptions.describe_layout(adventure)]
        )
    lines = [each for each in news if each.tone is not Tone.CARD]
    return scenes.Listing("Ce qui vient de se passer", lines) if look.listed == "news" else None


def _question(game: SavedQuest, look: Look) -> dict[str, Any]:
    adventure, kind = game.state.adventure, game.state.adventure.question.kind
    asked = "END" if adventure.over else "RIDDLES" if game.state.round else kind.name
    is_by_day = not (adventure.over or game.state.round or kind is Ask.EARNINGS)
    is_dice = is_by_day and kind in (Ask.DICE, Ask.CREATURE_DICE)
    return {
        "asked": asked,
        "is_by_day": is_by_day,
        "is_by_chance": is_by_day and kind in BY_CHANCE,
        "pad": offers.dice_pad(adventure, look) if is_dice else None,
        "offer": offers.offer(adventure, look) if is_by_day and not is_dice else None,
        "nightfall": offers.playing(adventure, Nightfall()) if days.may_call_nightfall(adventure) else None,
    }
