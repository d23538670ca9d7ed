"""One lesson on the projector: its way, its legibility, its bell, its timers and its voice."""

from random import Random

import pytest
from playwright.sync_api import expect
from rounds import small_round, stored_round, varying_bank

from classes import a_class
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.pupils import change_pupil, class_pupils
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.variants import with_variants
from jeux.actions.classes.verdicts import give_scores, mark_absent
from jeux.actions.play import NewQuest, begin_game
from jeux.actions.play.tables import table_game
from jeux.actions.quests import load_quest
from jeux.classroom.rounds import add_class_round
from jeux.core.skills import Tokens
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import Power
from jeux.games.tokens.bots import choose
from jeux.games.tokens.match import apply
from support import riddle, write_bank

ROUND = "/jouer/manches/1"
ELSEWHERE = "/static/keys.js"
STEPS = ["Tables", "Minuteur", "Réponses", "Combats", "Scores", "Explications"]
FIRST_NAMES = ("Mohammed-Amine", "Marie-Charlotte", "Jean-Christophe", "Anne-Guillemette", "Maximilien", "Fatoumata")
LAST_NAMES = ("Benabdallah", "Ouedraogo", "Vandenberghe", "Beauchemin", "Randriamampionona")
LONG_NAMES = [f"{first} {last}" for first in FIRST_NAMES for last in LAST_NAMES][:28]

ILLEGIBLE = """() => {
    const faults = [];
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
    while (walker.nextNode()) {
        const [text, parent] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
        const isShown = parent.checkVisibility({ visibilityProperty: true });
        if (!text || !isShown || parent.closest("kbd, svg, .fraction i, .shield")) continue;
        if (sizeOf(parent) < (/^\\d+$/.test(text) ? 16 : 14)) faults.push(`${text} at ${sizeOf(parent)} px`);
        const range = new Range();
        range.selectNode(walker.currentNode);
        const ink = range.getBoundingClientRect();
        const slack = sizeOf(parent) / 4;
        for (let box = parent; box; box = box.parentElement) {
            const room = box.getBoundingClientRect();
            const holds = box.matches(".name, .seat, .board, button") || getComputedStyle(box).overflow !== "visible";
            const isWider = ink.left < room.left - 1 || ink.right > room.right + 1;
            const isTaller = ink.top < room.top - slack || ink.bottom > room.bottom + slack;
            if (holds && (isWider || isTaller)) faults.push(`${text} is cut by ${box.className}`);
        }
    }
    const fields = [...document.querySelectorAll("main input[inputmode]")];
    return [...faults, ...fields.filter((field) => sizeOf(field) < 16).map((field) => field.name)];
}"""

WATCH_FOR_A_CLOSING = """addEventListener("storage", ({ newValue }) => {
    if (JSON.parse(newValue)?.closed) window.hasClosed = true;
})"""

VOICES = """(voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.cancel = () => said.push("stopped");
    speechSynthesis.speak = (utterance) => {
        said.push(`${utterance.voice.name}: ${utterance.text}`);
        if (!window.isSlow) setTimeout(utterance.onend);
    };
}"""
REMOTE_VOICE = {"name": "Nuage", "lang": "fr-FR", "localService": False, "default": True}
ENGLISH_VOICE = {"name": "Mary", "lang": "en-GB", "localService": True}
LOCAL_VOICE = {"name": "Amélie", "lang": "fr-CA", "localService": True}


@pytest.fixture
def short():
    """A class whose round has two riddles."""
    file = a_class()
    choice = riddle(
        1,
        "B",
        kind="choice",
        text="Que vaut 1/2 + 1/4 ?",
        choices=["2/6", "3/4"],
        explanation="Deux quarts et un quart.",
    )
    return file, stored_round(file, write_bank(choice, riddle(2, 4217)))


def step(page):
    return page.locator("#steps [aria-current]")


def go(page, name):
    page.get_by_role("navigation", name="Étapes").get_by_role("link", name=name).click()
    expect(step(page)).to_have_text(name)


def play_until(game, is_reached):
    state, chance, moves = game.state, Random(0), []
    while not (state.over or is_reached(state.combat)):
        moves.append(choose(state.combat, chance))
        state = apply(state, moves[-1])
    game.play(moves)


def has_points(combat):
    return any(combat.points.values())


def test_a_remote_the_arrows_or_the_mouse_lead_through_the_lesson_in_full_screen(visitor, page, short):
    visitor.open("/jouer")
    page.goto(visitor.link("Commencer ici"))
    expect(step(page)).to_have_text("Tables")
    page.keyboard.press("F5")
    expect(page.locator("#steps a")).to_have_text(STEPS)
    answers = page.locator(".answer:visible")
    for pressed, name, shown, count in [
        ("PageDown", "Minuteur", "Prêts", 0),
        ("ArrowRight", "Minuteur", "À vos crayons", 0),
        ("PageUp", "Minuteur", "En pause", 0),
        ("Suite", "Minuteur", "À vos crayons", 0),
        ("ArrowLeft", "Minuteur", "En pause", 0),
        ("PageDown", "Minuteur", "À vos crayons", 0),
        ("ArrowRight", "Réponses", "Échange ta feuille", 0),
        ("PageDown", "Réponses", "on la ramasse avant le combat", 2),
        ("Suite", "Combats", "La cloche", 0),
        ("PageDown", "Scores", "Enregistrer", 0),
        ("Retour", "Combats", "La cloche", 0),
        ("ArrowRight", "Scores", "Enregistrer", 0),
        ("PageDown", "Explications", "1 sur 2", 0),
        ("ArrowRight", "Explications", "1 sur 2", 1),
        ("PageDown", "Explications", "2 sur 2", 0),
        ("Suite", "Explications", "2 sur 2", 1),
        ("PageDown", "Explications", "fin de la séance", 1),
    ]:
        is_button = pressed in ("Suite", "Retour")
        page.get_by_role("button", name=pressed).click() if is_button else page.keyboard.press(pressed)
        expect(step(page)).to_have_text(name)
        expect(page.get_by_text(shown).first).to_be_visible()
        expect(answers).to_have_count(count)
    expect(page.get_by_role("button", name="Réduire")).to_be_visible()
    assert page.evaluate("document.fullscreenElement !== null")
    page.go_back()
    expect(step(page)).to_have_text("Scores")


def test_a_step_stays_when_a_key_ends_the_blank_screen_and_when_the_program_does_not_answer(page, short):
    page.goto(f"{ROUND}/scores")
    field = page.get_by_role("textbox").first
    field.fill("3")
    for blank, wake in ((".", "PageDown"), ("b", "b")):
        page.keyboard.press(blank)
        expect(page.locator("body")).to_have_css("opacity", "0")
        page.keyboard.press(wake)
        expect(page.locator("body")).to_have_css("opacity", "1")
    page.keyboard.press("ArrowLeft")
    expect(field).to_have_value("3")
    page.route("**/explications*", lambda route: route.abort())
    page.keyboard.press("PageDown")
    expect(page.locator("#notices")).to_contain_text("ne répond pas")
    expect(step(page)).to_have_text("Scores")
    page.unroute("**/explications*")
    page.keyboard.press("PageDown")
    expect(step(page)).to_have_text("Explications")
    assert class_round(short[0]).tables[1][0].score == 3


def test_long_names_are_whole_and_counts_are_legible_on_every_step(page, overflowing):
    file = a_class(LONG_NAMES)
    held = stored_round(file, "builtin")
    page.goto(f"{ROUND}/tables")
    for name in STEPS:
        if name != "Tables":
            go(page, name)
        if name in ("Réponses", "Explications"):
            page.keyboard.press(" ")
        assert overflowing(ILLEGIBLE) == []
    stages = [
        lambda combat: combat.up,
        lambda combat: combat.pips,
        lambda combat: has_points(combat) and combat.pips,
        lambda combat: has_points(combat) and not combat.up,
        lambda combat: False,
    ]
    for table, sheets in held.tables.items():
        game = table_game(file, 1, table, {sheet.pupil.id: Tokens(10, 10, 10) for sheet in sheets})
        if table <= len(stages):
            play_until(game, stages[table - 1])
    for name in ("Tables", "Scores", "Combats"):
        go(page, name)
        assert all(each in page.locator("main").text_content() for each in LONG_NAMES)
        assert overflowing(ILLEGIBLE) == []
    page.get_by_role("link", name="Table 1").click()
    expect(page.locator(".large")).to_be_visible()
    assert overflowing(ILLEGIBLE) == []
    page.keyboard.press("PageDown")
    expect(page.locator(".small")).to_have_count(len(held.tables))


@pytest.mark.parametrize("path", ["tables", "scores"])
@pytest.mark.usefixtures("hurried")
def test_the_tables_follow_the_combats_and_other_windows(page, school, game, path):
    def points(table):
        seats = page.get_by_role("region", name=f"Table {table}").locator("[data-points], [data-pupil]")
        return seats.evaluate_all("all => all.map(each => each.value || each.placeholder || each.textContent)")

    file, held = school
    page.goto(f"{ROUND}/{path}")
    play_until(game, has_points)
    best = max(game.state.combat.points.values())
    expect(page.locator(f"[placeholder='{best}'], [data-points]:text-is('{best}')")).to_be_visible()
    expect(page.get_by_role("link", name="Combat en cours")).to_be_visible()
    assert points(1) == list(map(str, game.state.combat.points.values()))
    give_scores(file, 1, {held.tables[2][1].pupil.id: 5})
    play_until(game, lambda combat: False)
    expect(page.get_by_role("link", name="Voir le combat")).to_be_visible()
    expect(page.locator(".winner .name")).to_have_text([*game.state.combat.winners, held.tables[2][1].pupil.name])
    assert (points(1), points(2)) == (list(map(str, game.state.combat.points.values())), ["0", "5", "0", "0"])
    mark_absent(file, 1, held.tables[2][0].pupil.id)
    expect(page.locator(".seat")).to_have_count(7)


def test_the_bell_stops_every_table_and_gives_its_points(page, school, game):
    file, held = school
    play_until(game, has_points)
    table_game(file, 1, 2, {sheet.pupil.id: Tokens(1) for sheet in held.tables[2]})
    page.goto(f"{ROUND}/combats")
    page.get_by_role("button", name="Plein écran").click()
    for answer in ("Continuer à jouer", "Arrêter tous les combats"):
        assert {sheet.score for sheet in class_round(file).sheets} == {None}
        page.get_by_role("button", name="La cloche").click()
        page.get_by_role("button", name=answer).click()
    expect(step(page)).to_have_text("Scores")
    expect(page.locator("#notices")).to_contain_text("2 combats sont arrêtés")
    assert [sheet.score for sheet in class_round(file).sheets] == [*game.state.combat.points.values(), 0, 0, 0, 0]
    assert page.evaluate("document.fullscreenElement !== null")


def test_the_bell_leaves_the_scores_of_a_table_that_fought_on_paper_after_all(client, school, game):
    file, held = school
    give_scores(file, 1, {held.tables[1][0].pupil.id: 7})
    assert client.post(f"{ROUND}/combats/cloche").status_code == 303
    assert [sheet.score for sheet in class_round(file).sheets] == [7, *[None] * 7]


def test_a_timer_pauses_while_its_page_is_closed_but_runs_on_while_another_tab_shows_it(page, click):
    def wait(seconds):
        page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + seconds)

    def leave_for_a_day(left):
        wait(35)
        expect(page.get_by_role("timer")).to_have_text(left)
        address = page.url
        page.goto(ELSEWHERE)
        wait(90_000)
        page.goto(address)
        expect(page.get_by_role("button", name="Reprendre")).to_be_visible()
        expect(page.get_by_role("timer")).to_have_text(left)

    small_round(file := a_class())
    begin_game(NewQuest(load_quest(1), [Team(Power.CARTER), Team(Power.WARDEN)], seed=1), file.path)
    page.clock.set_fixed_time(1_000_000)
    page.goto(f"{ROUND}/minuteur")
    click("Démarrer")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("button", name="Pause")).to_be_visible()
    page.evaluate(WATCH_FOR_A_CLOSING)
    other.goto(ELSEWHERE)
    page.wait_for_function("() => window.hasClosed")
    other.close()
    leave_for_a_day("09:25")
    page.goto("/jouer/quetes/1")
    click("Passer aux énigmes")
    click("Démarrer")
    leave_for_a_day("05:25")
    click("Compter les jetons", "Commencer la journée")
    click("Démarrer")
    leave_for_a_day("06:25")


def test_a_riddle_is_read_beside_the_running_timer_with_a_local_voice_and_no_answer(page, short, overflowing):
    page.goto(f"{ROUND}/minuteur")
    page.evaluate(VOICES, [REMOTE_VOICE, ENGLISH_VOICE, LOCAL_VOICE])
    page.keyboard.press(" ")
    page.get_by_role("button", name="Montrer une énigme").click()
    if "Que vaut" not in page.locator(".slide:visible").text_content():
        page.keyboard.press("PageDown")
    page.get_by_role("button", name="Lire à voix haute").click()
    page.wait_for_function("() => said.length === 3")
    first, second = ("3 quarts", "2 sixièmes")[:: 1 if str(short[1].riddles[1].answer) == "A" else -1]
    sentences = ["Que vaut un demi plus un quart ?", f"Choix A : {first}.", f"Choix B : {second}."]
    assert page.evaluate("said") == [f"Amélie: {each}" for each in sentences]
    assert not any(secret in page.content() for secret in ("4217", "Deux quarts"))
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    assert overflowing() == []
    page.evaluate("() => { window.isSlow = true; said.length = 0; }")
    page.keyboard.press("l")
    expect(page.get_by_role("button", name="Arrêter la lecture")).to_be_visible()
    page.keyboard.press("e")
    expect(page.locator(".slide:visible")).to_have_count(0)
    assert page.evaluate("said")[1:] == ["stopped"]


def test_a_local_french_voice_is_waited_for_or_the_page_says_so_and_france_comes_before_belgium(page, short):
    page.clock.install()
    page.add_init_script("Object.defineProperty(navigator, 'language', {value: 'fr'})")
    page.goto(f"{ROUND}/explications")
    page.evaluate(VOICES, [])
    page.keyboard.press("l")
    page.clock.run_for(5000)
    page.evaluate(VOICES, [{"name": name, "lang": f"fr-{name}", "localService": True} for name in ("BE", "FR")])
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    assert page.evaluate("said")[0].startswith("FR: ")
    expect(page.get_by_role("button", name="Lire à voix haute")).to_be_visible()
    page.evaluate(VOICES, [REMOTE_VOICE, ENGLISH_VOICE])
    page.keyboard.press("l")
    page.clock.run_for(2000)
    expect(page.get_by_role("alert")).to_contain_text("aucune voix française")
    assert page.evaluate("said") == []


def test_the_key_goes_through_each_hand_as_its_sheets_name_it(page, overflowing):
    file = a_class()
    for rank, pupil in enumerate(class_pupils(file)):
        change_pupil(file, pupil, pupil.with_settings(age=12 + rank % 2))
    banks = [varying_bank(range(1, 17))]
    held = with_variants(plan_round(file, banks, RoundRequest()), 2, banks).round
    with file.writing() as database:
        add_class_round(database, held)
    page.goto(f"{ROUND}/reponses")
    expect(page.locator("[data-choose]")).to_have_count(4)
    for hand in held.hands.values():
        page.keyboard.press("PageDown")
        expect(page.locator("[data-choose][aria-pressed=true]")).to_have_text(hand.label)
        expect(page.locator("[data-choose][aria-pressed=true]")).to_have_attribute("title", hand.name)
        expect(page.locator(".glance:visible li > b")).to_contain_text([str(each.number) for each in hand.all])
        expect(page.locator(".answer:visible")).to_have_text([str(each.answer) for each in hand.all])
    assert overflowing() == []
    page.locator(".glance:visible li").nth(2).click()
    expect(page.locator(".slide:visible .riddle-head > b")).to_have_text(str(hand.all[2].number))
    expect(page.locator(".answer:visible")).to_have_count(0)
    assert overflowing() == []


def test_a_remote_scrolls_to_the_tables_that_do_not_fit_before_it_goes_on(page):
    small_round(a_class([*LONG_NAMES, *(f"{name}-Roy" for name in LONG_NAMES[:12])]))
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(f"{ROUND}/combats")
    last = page.get_by_role("region", name="Table 10").get_by_role("button")
    expect(last).not_to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect(last).to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect(step(page)).to_have_text("Scores")
