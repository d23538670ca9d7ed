"""What scans leave on the pages: masters to name, doubts to settle, crops to see and to purge."""

import re

import pytest
from piles import picture, print_sides, scan, sheet, side
from playwright.sync_api import expect
from rounds import NUMBERS, signs, stored_round, varying_bank

from classes import NAMES, a_class
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.rounds import history
from jeux.actions.scans.doubts import crop_ids, kept_crops, purge_crops
from jeux.actions.scans.state import scan_state
from jeux.classroom.rounds import add_class_round
from jeux.classroom.seating import without_names

FIRST_NAMES = [name.split()[0] for name in NAMES]


def printed_class(names, name="6B"):
    stored_round(file := a_class(names, name), varying_bank(), riddles=NUMBERS)
    return file, print_sides(file)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def saved(page):
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")


def test_doubts_are_settled_by_groups_or_one_by_one_and_lead_to_the_next_class(page):
    file, held = printed_class(NAMES)
    other, next_held = printed_class(["Max Brun"], "6C")
    written = [("+~", f"{5 + rank}~" if rank < 2 else "+", "+", "") for rank in range(8)]
    pile = [each for name, own in zip(FIRST_NAMES, written, strict=True) for each in sheet(held, name, *own)]
    scan(*pile, *sheet(next_held, "Max", "+~", "+", "+", "+"))
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto("/corriger")
    expect(page.locator("#revoir")).to_have_count(0)
    expect(page.get_by_role("link", name="Trancher les doutes (10)")).to_be_focused()
    with page.expect_navigation():
        press(page, "Enter")
    crops, screens = page.locator(".crop:visible"), []
    for _ in range(3):
        screens.append(crops.evaluate_all("all => all.map((crop) => [crop.dataset.riddle, crop.dataset.name])"))
        for part in (crops.last, page.locator(".expected:visible"), page.locator(".pad")):
            expect(part).to_be_in_viewport(ratio=1)
        press(page, "Enter")
    assert sorted(map(len, screens)) == [2, 4, 4]
    while crops.count() == 2:
        press(page, "Enter")
    names = crops.locator("span").all_inner_texts()

    press(page, "ArrowRight", "ArrowRight", "f")
    expect(page.locator("#whom")).to_have_text(f"Pour {names[2]}")
    crops.last.get_by_role("button", name="Sans réponse").click()
    expect(page.locator("#whom")).to_have_text("Pour ces 2 réponses")
    press(page, "f", "Backspace")
    expect(page.locator("#left")).to_have_text("Encore 8 réponses")
    page.locator("#doubts").dispatch_event("keydown", {"key": "&", "code": "Digit1"})  # AZERTY's 1
    saved(page)
    assert [signs(file, name)[0] for name in names] == ["+", "-", "+", "_"]
    page.locator(".pad").get_by_role("button", name="Faux").dblclick()
    expect(crops).not_to_have_count(0)
    press(page, "0")
    expect(page.get_by_role("link", name="6C, manche 1")).to_be_focused()
    press(page, " ", "Backspace", "-")
    expect(page.locator(".onward")).to_contain_text("tout est corrigé")
    assert sorted(signs(file, name)[:2] for name in NAMES if name not in names)[-1] == "--"
    with page.expect_navigation():
        press(page, "Enter")
    press(page, "j")
    expect(page.get_by_role("button", name="Préparer les billets")).to_be_focused()
    assert signs(other, "Max") == "++++"


def test_no_verdict_is_given_on_a_crop_that_is_unseen_or_out_of_date(page):
    file, held = printed_class(NAMES[:1])
    scan(*sheet(held, "Léa", "+~", "+", "+", "+"))
    page.route("**/corriger/images/*", lambda request: request.abort())
    page.goto("/corriger/1/doutes")
    press(page, "j")
    expect(page.locator("#lost")).to_be_visible()
    expect(page.locator("#left")).to_have_text("Encore 1 réponse")
    page.unroute_all()
    page.reload()
    scan(side(held, "Léa", 1, "7~", "+"))
    press(page, "j")
    expect(page.locator("#overtaken")).to_be_visible()
    assert signs(file, "Léa") == "?+++"
    purge_crops(file)
    page.reload()
    expect(page.locator(".crop")).to_contain_text("regardez la feuille de Léa Roy")
    press(page, "f")
    expect(page.locator(".onward")).to_contain_text("tout est corrigé")


def test_the_grid_shows_the_crop_behind_a_verdict_until_it_is_purged(page, client):
    file, held = printed_class(NAMES[:2])
    scan(*sheet(held, "Léa", "+", "5", "+", "+"), *sheet(held, "Tom", "", "", "", ""))
    page.goto("/corriger")
    page.get_by_role("button", name="Copie blanche").click()
    expect(page.locator("#tally")).to_have_text("2 feuilles corrigées sur 2")
    page.get_by_role("row", name="Léa").locator("[data-riddle='2']").click()
    expect(page.locator("#prompt-riddle")).to_contain_text("Lu : 5")
    expect(page.locator("#prompt-crop img")).to_have_js_property("naturalWidth", 16)
    crop = client.get(address := page.locator("#prompt-crop img").get_attribute("src"))
    assert (crop.data, crop.headers["Cache-Control"]) == (picture(("Léa", 2, "5")), "no-store")
    assert crop.headers["Cross-Origin-Resource-Policy"] == "same-origin"
    press(page, "j")
    saved(page)
    page.get_by_role("link", name="Effacer les images").click()
    purge = page.get_by_role("form", name="La manche 1")
    expect(purge).to_contain_text("8 images")
    scan(side(held, "Léa", 2, "7", "+"))
    purge.get_by_role("button").click()
    expect(page.locator("#notices")).to_contain_text("autre fenêtre")
    expect(purge).to_contain_text("1 doute")
    purge.get_by_role("button").click()
    expect(page.locator("#notices")).to_contain_text("effacées")
    assert (signs(file, "Léa"), crop_ids(file, 1), kept_crops(file).pictures) == ("++?+", {}, 0)
    assert client.get(address).status_code == 404


@pytest.mark.parametrize(
    ("path", "form"), [("pile/lue", {"seen": "earlier"}), ("presence", {"pupil": 1, "said": "absent"})]
)
def test_a_form_of_an_earlier_report_changes_nothing(client, path, form):
    file, held = printed_class(NAMES[:1])
    scan(*sheet(held, "Léa", "+", "+", "+", "+"))
    before = scan_state(file, 1)
    assert "autre fenêtre" in client.post(f"/corriger/1/{path}", data=form, follow_redirects=True).text
    assert scan_state(file, 1) == before


def test_masters_are_named_from_the_keyboard(page):
    file = a_class(["Léa Roy", "Léa Girard", "Éloi Gagnon"])
    planned = plan_round(file, [varying_bank()], RoundRequest(riddles=NUMBERS)).round
    with file.writing() as database:
        add_class_round(database, without_names(planned))
    (hand,) = (held := print_sides(file)).hands.values()
    spare = side(held, hand, 1, "", "", name="spare")
    scan(*sheet(held, hand, "+", "5", "+", "+~", name="one"), side(held, hand, 1, "5", "+", name="two"), spare)
    page.goto("/corriger")
    with page.expect_navigation():
        press(page, "Enter")

    def keys(typed, left):
        page.keyboard.type(typed)
        expect(page.locator("#left")).to_have_text(re.compile(rf"Encore {left}\spage"))
        expect(page.locator("#names:not([aria-busy]) #search")).to_be_focused()
        expect(page.locator("#side .name-line")).to_have_js_property("naturalWidth", 16)

    keys("\nlea\n", left=4)
    expect(page.locator("#found")).to_contain_text("Plusieurs élèves")
    keys(" g\n", left=3)
    press(page, "Backspace")
    keys("", left=4)
    assert signs(file, "Léa G") == "...."
    keys("elo\n", left=3)
    keys("\n", left=2)
    expect(page.locator("[data-pupil]")).to_have_text(["Léa Girard", "Léa Roy", "Éloi Gagnon"])
    press(page, "ArrowRight")
    expect(page.locator("#side")).to_contain_text("rien n’y est écrit")
    keys("", left=2)
    press(page, "Delete")
    keys("", left=1)
    page.keyboard.type("roy\n")
    expect(page.get_by_role("link", name="Trancher les doutes (1)")).to_be_focused()
    assert [signs(file, name) for name in ("Éloi", "Léa R", "Léa G")] == ["+-+?", "-+..", "...."]
    with page.expect_navigation():
        press(page, "Enter")
    expect(page.locator(".crop")).to_contain_text("Éloi Gagnon")
    assert [change.kind for change in history(file)] == ["names", "scan", "import"]


def test_a_borrowed_sheet_goes_to_the_pupil_who_wrote_on_it(page):
    file, held = printed_class(NAMES[:2])
    scan(side(held, "Léa", 1, "+", "5"))
    page.goto("/corriger")
    page.get_by_label("Un autre élève a écrit").select_option("Léa Roy")
    with page.expect_navigation():
        page.get_by_role("button", name="Changer de nom").click()
    expect(page.locator("#side")).to_contain_text("Léa Roy")
    page.keyboard.type("tom\n")
    expect(page.locator(".onward")).to_contain_text("Léa Roy : il manque toute sa feuille")
    assert (signs(file, "Léa"), signs(file, "Tom")) == ("....", "+-..")
