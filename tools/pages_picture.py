"""This script draws docs/pages.png from a made-up class, and docs/adventure.png from a quest's first day.

Usage: uv run tools/pages_picture.py [pages] [adventure]
It needs Chromium on the PATH, or named in JEUX_BROWSER.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

from jeux.actions.play import NewQuest, begin_game
from jeux.actions.quests import load_quest
from jeux.core.skills import Tokens
from jeux.games.adventure.bots.turns import Bots
from jeux.games.adventure.match import with_what_follows
from jeux.games.adventure.moves import Earn, Walk
from jeux.games.adventure.rules import Team
from jeux.games.adventure.state import Ask
from jeux.games.adventure.world import Power
from jeux.games.round import TimeUp

WIDTH, HEIGHT, MARGIN = 1024, 720, 24
TABLE = "#d9cfb8"
NAMES = "Léa Tom Inès Noé Zoé Sami Jade Éloi Maëlle Lucas Aïcha Hugo Chloé Malik Rose Félix"
MARKED_SHEETS = 3
PROJECTOR = {"width": 1280, "height": 720}


@contextmanager
def served() -> Iterator[str]:
    command = [sys.executable, "-u", "-m", "jeux", "serve", "--no-browser", "--port", "0", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def print_a_round(page: Page) -> None:
    page.goto("/classe")
    page.get_by_label("Nom de la classe").fill("CM2 B")
    page.get_by_label("Collez la liste").fill("\n".join(NAMES.split()))
    page.get_by_label("Âge des élèves").select_option("10")
    page.get_by_role("button", name="Continuer").click()
    page.get_by_role("button", name="Enregistrer la liste").click()
    page.locator(".proposed").first.wait_for()
    page.get_by_role("button", name="Imprimer la manche").click()
    page.get_by_text("La manche 1 est prête").wait_for()


def marking_grid(page: Page) -> Image.Image:
    page.goto("/corriger")
    riddles, chance = page.locator("th.riddle:not(.bonus)").count(), Random(2)
    sheets = ["".join(chance.choices("jfv", (7, 2, 1), k=riddles)) for _ in range(MARKED_SHEETS)]
    page.keyboard.type("\n".join([*sheets, "jjf"]))
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")
    return screenshot(page)


def combat(page: Page) -> Image.Image:
    """Plays a combat until a second creature has begun to be covered, and returns its picture."""
    page.goto("/jouer/manches/1/combats")
    page.get_by_role("region", name="Table 1").get_by_role("button", name="Commencer le combat").click()
    page.get_by_role("link", name="Table 1").click()
    page.wait_for_url("**/parties/*")
    for _ in range(40):
        has_scored = set(page.locator(".points b").all_inner_texts()) != {"0"}
        if has_scored and page.locator(".space.filled").count() and page.locator(".dice").count():
            return screenshot(page)
        page.keyboard.press("2" if page.locator(".dice, .oldest").count() else "Enter")
        page.locator("[aria-busy=true]").wait_for(state="detached")
    sys.exit("This deal gave no combat worth showing. Run it again.")


def quest_under_way() -> int:
    """Has bots play quest 2 until three heroes have left the castle, and returns the game's number."""
    game, bots = begin_game(NewQuest(load_quest(2), list(map(Team, Power)), seed=1)), Bots()
    morning = [TimeUp(), *(Earn(seat, Tokens(2 + seat, 2, 0)) for seat in range(len(Power)))]
    game.play(with_what_follows(game.state, morning, game.chance()))
    while not game.state.round and not game.state.over:
        move = bots.choose(game.state.adventure)
        game.play(with_what_follows(game.state, [move], game.chance()))
        adventure = game.state.adventure
        away = sum(hero.space != 0 for hero in adventure.heroes)
        if away >= 3 and isinstance(move, Walk) and adventure.question.kind is Ask.TURN:
            return game.number
    sys.exit("This quest gave no map worth showing. Change its seed.")


def adventure_map(page: Page) -> Image.Image:
    page.set_viewport_size(PROJECTOR)
    page.goto(f"/jouer/quetes/{quest_under_way()}")
    return screenshot(page)


def screenshot(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    page.evaluate("Promise.allSettled([document.fonts.ready, ...[...document.images].map(each => each.decode())])")
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def side_by_side(*screens: Image.Image) -> Image.Image:
    table = Image.new("RGB", (len(screens) * (WIDTH + MARGIN) + MARGIN, HEIGHT + 2 * MARGIN), TABLE)
    corners = Image.new("L", (WIDTH, HEIGHT))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, WIDTH, HEIGHT), 14, fill=255)
    for place, screen in enumerate(screens):
        table.paste(screen, (MARGIN + place * (WIDTH + MARGIN), MARGIN), corners)
    return table


def class_pages(page: Page) -> Image.Image:
    page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    print_a_round(page)
    grid = marking_grid(page)
    return side_by_side(combat(page), grid)


PICTURES = {"pages": class_pages, "adventure": adventure_map}


def save(picture: Image.Image, name: str) -> None:
    few_colours = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    few_colours.save(Path(__file__).resolve().parent.parent / "docs" / name, optimize=True)


def main() -> None:
    chromium = shutil.which(os.environ.get("JEUX_BROWSER", "chromium"))
    if not chromium:
        sys.exit("There is no Chromium: install it, or name it in JEUX_BROWSER.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name in sys.argv[1:] or PICTURES:
            with TemporaryDirectory() as home:
                os.environ["JEUX_HOME"] = home
                with served() as address:
                    page = browser.new_page(base_url=address, locale="fr-FR")
                    save(PICTURES[name](page), f"{name}.png")


if __name__ == "__main__":
    main()
