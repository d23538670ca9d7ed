"""The timer, the key and the tables of a class's round."""

import pytest
from playwright.sync_api import expect
from rounds import small_round, stored_round

from classes import a_class
from jeux.actions.banks import own_bank_folder
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import give_scores
from support import riddle, write, write_bank

SCORES = "/jouer/manches/1/scores"


def test_the_timer_follows_the_clock_survives_a_reload_chimes_once_and_is_fresh_the_next_day(page, overflowing):
    page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes += .5"
    )
    page.clock.set_fixed_time(1_000_000)
    page.goto("/jouer/minuteur")
    time = page.get_by_role("timer")
    page.get_by_role("button", name="Une minute de plus").click()
    page.keyboard.press(" ")
    page.clock.set_fixed_time(1_000_095)
    expect(time).to_have_text("09:25")
    page.reload()
    page.clock.set_fixed_time(1_000_100)
    expect(time).to_have_text("09:20")
    page.keyboard.press(" ")
    page.clock.set_fixed_time(1_000_200)
    page.reload()
    expect(page.get_by_text("En pause")).to_be_visible()
    expect(time).to_have_text("09:20")
    page.get_by_role("button", name="Recommencer").click()
    expect(time).to_have_text("10:00")
    assert overflowing() == []
    page.clock.set_system_time(1_000_200)
    page.get_by_role("button", name="Démarrer").click()
    page.clock.fast_forward("10:01")
    expect(page.get_by_text("Le temps est écoulé")).to_be_visible()
    page.clock.fast_forward("24:00:00")
    assert page.evaluate("notes") == 4
    page.reload()
    expect(time).to_have_text("10:00")


def test_the_key_shows_an_answer_only_when_asked(visitor, page, school, overflowing):
    riddles = school[1].hands[1].all
    visitor.open("/jouer")
    page.goto(visitor.link("Explications"))
    answers = page.locator(".answer:visible")
    expect(page.locator(".slide:visible")).to_contain_text(str(riddles[0].number))
    expect(answers).to_have_count(0)
    page.keyboard.press(" ")
    expect(answers).to_contain_text(str(riddles[0].answer))
    page.keyboard.press("ArrowRight")
    expect(answers).to_have_count(0)
    page.get_by_role("button", name="Voir la réponse").click()
    expect(answers).to_contain_text(str(riddles[1].answer))
    assert overflowing() == []
    page.keyboard.press("t")
    expect(page.locator(".glance li > b")).to_contain_text([str(each.number) for each in riddles])
    expect(answers).to_have_text([str(each.answer) for each in riddles])
    assert overflowing() == []
    page.reload()
    expect(page.locator(".slide:visible")).to_contain_text(str(riddles[1].number))
    expect(answers).to_have_count(0)


def test_an_unproved_key_is_marked_and_a_riddle_stays_text(client):
    stored_round(a_class(), write_bank(*(riddle(number, text="<b>Combien</b> {{7*7}} ?") for number in (1, 2))))
    html = client.get("/jouer/manches/1/reponses").text
    assert "non prouvée" in html
    assert "&lt;b&gt;Combien" in html


def test_scores_from_paper_show_the_winners(page, school):
    file, held = school
    page.goto(SCORES)
    page.get_by_label(held.tables[1][0].pupil.name).focus()
    for score in ("12", "douze", "12", "0"):
        page.keyboard.type(score)
        page.keyboard.press("Tab")
    page.get_by_role("button", name="Enregistrer").click()
    expect(page.locator("[aria-invalid]")).to_have_value("douze")
    assert [sheet.score for sheet in class_round(file).tables[1]][:2] == [12, None]
    second = page.get_by_label(held.tables[1][1].pupil.name)
    second.fill("5")
    second.press("Enter")
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")
    expect(page.locator(".winner")).to_have_text([sheet.pupil.name for sheet in held.tables[1][::2]])
    assert [sheet.score for sheet in class_round(file).tables[1]] == [12, 5, 12, 0]


def test_a_late_refusal_does_not_mark_a_score_that_was_corrected_since(page, school):
    file, held = school
    page.goto(SCORES)
    page.evaluate("""() => {
        const send = window.fetch;
        window.replies = [];
        const hold = (request) => new Promise((resolve) => replies.push(() => resolve(send(...request))));
        window.fetch = (...request) => (request[1].method === "POST" ? hold(request) : send(...request));
    }""")
    first = page.get_by_label(held.tables[1][0].pupil.name)
    first.fill("douze")
    first.press("Tab")
    page.wait_for_function("() => replies.length === 1")
    first.fill("12")
    first.press("Tab")
    page.evaluate("replies[0]()")
    page.wait_for_function("() => replies.length === 2")  # the refusal has been shown, and the correction is held
    assert page.locator("[aria-invalid]").count() == 0
    assert not page.locator(".scores [role=alert]").is_visible()
    page.evaluate("replies[1]()")
    expect(page.locator("#saving")).to_contain_text("Tout est enregistré")
    assert class_round(file).tables[1][0].score == 12


def test_a_newer_score_is_not_overwritten(client, school):
    file, held = school
    first, second = (sheet.pupil.id for sheet in held.sheets[:2])
    give_scores(file, 1, {first: 9})
    form = {f"seen-{first}": "", f"seen-{second}": "", f"score-{second}": "17"}
    refused = client.post(SCORES, data={**form, f"score-{first}": "3"})
    assert refused.status_code == 409
    assert f'name="score-{first}" value="9"' in refused.text
    assert f'name="score-{second}" value="17"' in refused.text
    assert client.post(SCORES, data={**form, f"score-{first}": ""}).status_code == 303
    assert [sheet.score for sheet in class_round(file).sheets[:2]] == [9, 17]


def test_an_earlier_round_is_opened_by_its_number(client, school):
    small_round(school[0])
    assert "/manches/2/reponses" in client.get("/jouer").text
    assert "/manches/1/reponses" in client.get("/jouer?manche=1").text
    assert client.get("/jouer?manche=3").status_code == 404


@pytest.mark.parametrize(
    ("path", "status"),
    [("", 200), ("/minuteur", 200), ("/nouvelle-partie", 200), ("/revisions", 200), ("/parties/1", 404)]
    + [(f"/manches/1/{name}", 404) for name in ("minuteur", "reponses", "tables", "scores", "points", "combats/1")],
)
def test_with_no_class_and_a_broken_bank(client, path, status):
    write(own_bank_folder() / "broken.yaml", "riddles: [")
    assert client.get(f"/jouer{path}").status_code == status
