"""This page follows one quest from its first morning to its record: it draws its board, and takes its moves."""

import json
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from jeux.actions.artwork import hero_hues, quest_map
from jeux.actions.play.mornings import earnings, this_morning
from jeux.actions.play.records import written_record
from jeux.actions.play.steps import DoubtError, last_marked, latest_fight_round, latest_news, play_quest_step, read_card
from jeux.classroom.saved_games import SavedQuest
from jeux.core.messages import Message
from jeux.games.adventure import days, descriptions, story
from jeux.games.adventure.dice import (
    ALLY_BONUS,
)
from jeux.games.adventure.items import item_name
from jeux.games.adventure.match import Move
from jeux.games.adventure.moves import Earn, Nightfall
from jeux.games.adventure.record import read_move
from jeux.games.adventure.rules import BY_CHANCE, by_chance
from jeux.games.adventure.state import Adventure, Ask, MapCreature, News, NewsTone
from jeux.games.round import Round, RoundMove, TimeUp
from jeux.marking.results import MarkedAnswer
from jeux.web.pages.playing.boards import (
    counted_tokens,
    game_or_404,
    keep_seconds,
    play_move,
    riddles_shown,
    round_step,
)
from jeux.web.pages.playing.quest_buttons import AFTER_A_MOVE, View, choices, click_to_play, dice_pad, is_minor

_MOST_BESIDE_THE_MAP = 5
_FOR_TEMPLATES = {
    "ALLY_BONUS": ALLY_BONUS,
    "View": View,
    "days": days,
    "descriptions": descriptions,
    "is_minor": is_minor,
    "item_name": item_name,
    "story": story,
}

routes = Blueprint("quests", __name__, url_prefix="/quetes/<int:number>")


class _MapPiece(NamedTuple):
    """A figure or token is on a space, and has just left `origin`. `kind` is its style; `note` is written on it."""

    space: int
    kind: str
    picture: str
    name: str | Message
    note: str = ""
    origin: int | None = None
    creature: MapCreature | None = None


class _Listing(NamedTuple):
    """These lines of news are shown large, under a title."""

    title: str
    lines: list[News]


@routes.get("")
def show(number: int) -> str:
    """Shows the quest's page, with its board as it now is."""
    game = game_or_404(SavedQuest, number)
    world = game.state.setup.world
    land, hues = Markup(quest_map(world).svg), hero_hues(world)
    return render_template(
        "playing/quests/page.html", game=game, held=None, land=land, hues=hues, board=_draw_board(game)
    )


@routes.get("/plateau")
def board(number: int) -> dict[str, str]:
    """Sends the board as it now is, to a page that has seen the game move."""
    return {"board": _draw_board(game_or_404(SavedQuest, number))}


@routes.get("/journal")
def record(number: int) -> Response:
    """Sends the quest's record, as a file to download."""
    content = BytesIO(written_record(game_or_404(SavedQuest, number)))
    return send_file(content, "application/yaml", as_attachment=True, download_name=f"quete-{number}.yaml")


@routes.post("/temps")
def keep_time(number: int) -> tuple[dict[str, int], int]:
    """Saves what is left of the morning's time to solve."""
    return keep_seconds(game_or_404(SavedQuest, number))


@routes.post("/coups")
def move(number: int) -> ResponseReturnValue:
    """Plays the move that a button means, or else opens its view."""
    game, page = game_or_404(SavedQuest, number), url_for(".show", number=number)
    is_current = request.form.get("revision", type=int) == game.revision
    view = _asked_view(game) if is_current else AFTER_A_MOVE
    try:
        return play_move(game, lambda: _play(game), lambda: _draw_board(game, view), page)
    except DoubtError as doubt:
        return {"board": _draw_board(game, view, doubt.answer)}


def _asked_view(game: SavedQuest) -> View:
    """Reads what the board is to have open. An undo brings up no card again, and does not leave the riddles."""
    if "view" in request.form:
        return View.read(request.form["view"])
    return View(riddles=bool(game.state.round)) if request.form.get("move") == "undo" else AFTER_A_MOVE


def _play(game: SavedQuest) -> None:
    if "view" in request.form:
        return
    if request.form.get("move") == "undo":
        game.undo()
    else:
        play_quest_step(game, _asked_step(game))


def _asked_step(game: SavedQuest) -> list[Move]:
    """Reads the moves that a button means. Whether they are legal is for the rules to say."""
    adventure = game.state.adventure
    if "play" in request.form:
        try:
            return [read_move(json.loads(request.form["play"]), game.powers)]
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
            abort(400)
    if request.form.get("move") == "sheets" and (morning := this_morning(game)):
        teams = morning.teams[adventure.question.seat :]
        paid = [earnings(game, team, request.form.get(f"right-{team.seat}", "").strip()) for team in teams]
        return [TimeUp(), *paid] if game.state.round else [*paid]
    if game.state.round:
        return [*round_step(game.state.round, game.chance())]
    if request.form.get("move") == "chance" and adventure.question.kind in BY_CHANCE:
        return [by_chance(adventure, game.chance())]
    seats = adventure.seats[adventure.question.seat :] if request.form.get("move") == "earn" else abort(400)
    return [Earn(seat, counted_tokens(seat, adventure.heroes[seat].name, days.MOST_TOKENS)) for seat in seats]


def _draw_board(game: SavedQuest, view: View = AFTER_A_MOVE, doubt: MarkedAnswer | None = None) -> Markup:
    played = game.state.round
    if game.is_abandoned:
        name, shown = "boards/abandoned", dict[str, Any](is_small=False)
    elif played and (view.riddles or _riddles_have_begun(game)):
        name, shown = f"boards/{played.phase.name.lower()}", _riddles(game, played, doubt)
    else:
        name, shown = "quests/board", _map(game, view) | _question(game, view)
    return Markup(
        render_template(
            f"playing/{name}.html",
            game=game,
            adventure=game.state.adventure,
            moves=url_for("playing.quests.move", number=game.number),
            address=url_for("playing.quests.board", number=game.number),
            last_marked=last_marked(game),
            morning=this_morning(game) if game.state.adventure.question.kind is Ask.EARNINGS else None,
            **shown,
        )
    )


def _riddles_have_begun(game: SavedQuest) -> bool:
    """Says whether to leave the map, which until then shows what the sunrise did."""
    steps = game.journal.steps
    return bool(steps and isinstance(steps[-1][-1], RoundMove)) or game.seconds_left is not None


def _riddles(game: SavedQuest, played: Round, doubt: MarkedAnswer | None) -> dict[str, Any]:
    """Returns what the morning shows. While cards are dealt or marked, only that pupil's team is listed."""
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


def _map(game: SavedQuest, view: View) -> dict[str, Any]:
    adventure, news, fight_round = game.state.adventure, latest_news(game), latest_fight_round(game)
    finished = [fight_round] if fight_round and not adventure.fight else []
    large: list[object] = [*finished, *(read_card(adventure, each) for each in news if each.tone is NewsTone.CARD)]
    news = [each for each in news if not (fight_round and each in fight_round.sums)]
    if work := _table_work(game, news):
        large.append(work)
    scene = large[view.scene] if view.scene is not None and view.scene in range(len(large)) else None
    before = adventure if view.scene is None else game.journal.states[-2:][0].adventure
    return _FOR_TEMPLATES | {
        "art": quest_map(adventure.world),
        "view": view,
        "before": before,
        "pieces": _pieces(adventure, before),
        "news": _beside_the_map(adventure, news, is_listed=bool(work)),
        "scenes": large,
        "scene": _listed(adventure, news, view) or scene,
        "fight_round": fight_round if adventure.fight else None,
    }


def _table_work(game: SavedQuest, news: list[News]) -> _Listing | None:
    """Lists what to move on the table, when there is too much of it to read beside the map."""
    journal, adventure = game.journal, game.state.adventure
    lines = [each for each in news if each.tone is NewsTone.TABLE]
    if not journal.steps:
        return _Listing("Mise en place", lines)
    if adventure.over or adventure.fight:
        return None
    if adventure.day > journal.states[-2].adventure.day:
        return _Listing("L’aube", lines)
    return _Listing("Ce qui change", lines) if len(lines) > _MOST_BESIDE_THE_MAP else None


def _beside_the_map(adventure: Adventure, news: list[News], *, is_listed: bool) -> list[News]:
    """Picks the news: only what to move when there is much to tell, and at the end only why it ended."""
    if adventure.over:
        return [each for each in news if each.tone is not NewsTone.TABLE]
    return [each for each in news if each.tone in (NewsTone.CARD, NewsTone.TABLE) or not is_listed]


def _listed(adventure: Adventure, news: list[News], view: View) -> _Listing | None:
    if view.listed == "layout":
        return _Listing(
            "Sur la table", [News(line, NewsTone.TABLE) for line in descriptions.describe_layout(adventure)]
        )
    lines = [each for each in news if each.tone is not NewsTone.CARD]
    return _Listing("Ce qui vient de se passer", lines) if view.listed == "news" else None


def _question(game: SavedQuest, view: View) -> dict[str, Any]:
    adventure, kind = game.state.adventure, game.state.adventure.question.kind
    asked = "END" if adventure.over else "RIDDLES" if game.state.round else kind.name
    is_by_day = not (adventure.over or game.state.round or kind is Ask.EARNINGS)
    is_dice = is_by_day and kind in (Ask.DICE, Ask.CREATURE_DICE)
    return {
        "asked": asked,
        "is_by_day": is_by_day,
        "is_by_chance": is_by_day and kind in BY_CHANCE,
        "pad": dice_pad(adventure, view) if is_dice else None,
        "choices": choices(adventure, view) if is_by_day and not is_dice else None,
        "nightfall": click_to_play(adventure, Nightfall()) if days.may_call_nightfall(adventure) else None,
    }


def _pieces(adventure: Adventure, before: Adventure) -> dict[int, dict[str, list[_MapPiece]]]:
    """Returns what stands on the map, by space and then by row. `before` is where the pieces slide from."""
    rows = {
        "foes": list(_foes(adventure, before)),
        "friends": list(_friends(adventure, before)),
        "things": [*_dwellers(adventure), *_things(adventure)],
    }
    return {
        space: {name: here for name, row in rows.items() if (here := [each for each in row if each.space == space])}
        for space in adventure.world.board.spaces
    }


def _friends(adventure: Adventure, before: Adventure) -> Iterator[_MapPiece]:
    for seat, (hero, was) in enumerate(zip(adventure.heroes, before.heroes, strict=True)):
        is_playing = seat == adventure.turn and not hero.resting and not adventure.over
        kind = f"pawn {hero.role.power}" + " up" * is_playing + " resting" * hero.resting
        yield _MapPiece(hero.space, kind, hero.role.picture, hero.name, origin=was.space)
    for key, space in adventure.allies.items():
        ally = adventure.world.allies[key]
        yield _MapPiece(space, "pawn ally", ally.picture, ally.name, origin=before.allies.get(key))


def _foes(adventure: Adventure, before: Adventure) -> Iterator[_MapPiece]:
    for space, creature in adventure.creatures.items():
        origin = next((at for at, each in before.creatures.items() if each is creature), None)
        yield _MapPiece(space, "foe", creature.species.picture, creature.species.name, origin=origin, creature=creature)


def _dwellers(adventure: Adventure) -> Iterator[_MapPiece]:
    yield from (_MapPiece(space, "villager", "🧑‍🌾", "Villageois") for space in adventure.villagers)
    if adventure.seller is not None:
        yield _MapPiece(adventure.seller, "merchant", "👴", "Herboriste")
    for space, values in adventure.rubble.items():
        yield from (_MapPiece(space, "rubble", "🪨", "Rochers", str(value)) for value in values)


def _things(adventure: Adventure) -> Iterator[_MapPiece]:
    for space, fog in adventure.fog.items():
        token = fog.token if fog.face_up else None
        yield _MapPiece(space, "fog", (token and token.picture) or "☁️", token.title if token else "Jeton de brume")
    for space, item, is_face_up in adventure.lying:
        if item and is_face_up:
            picture, name = adventure.world.article(item).picture, item_name(adventure.world, item)
            yield _MapPiece(space, "item", picture, name, str(item.value or ""))
        else:
            yield _MapPiece(space, "hidden", "🔍", "Objet caché")
    yield from (_MapPiece(space, "item", "🪙", "Sous", str(count)) for space, count in adventure.coins.items() if count)
