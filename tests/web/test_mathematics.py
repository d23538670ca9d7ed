"""The pages show mathematics as the cards do, and each key with its rule."""

from playwright.sync_api import expect
from rounds import stored_round

from classes import a_class
from support import riddle, write_bank


def test_the_projector_raises_stacks_and_gives_the_rule(page):
    text = "Compare x^2, 2^(n+1), √(x + 1) et (1+√5)/(x^2 - 1) lorsque a + b = 3."
    bank = write_bank(riddle(201, "220", text=text, unit="cm", within="1"), riddle(202, "(x+1)/2", kind="expression"))
    stored_round(a_class(), bank)
    page.goto("/jouer/manches/1/explications")
    slide = page.locator(".slide:visible")
    expect(slide.locator("sup")).to_have_text("n+1")
    expect(slide.locator(".root > span")).to_have_text(["x + 1", "5"])
    top, bottom = (each.bounding_box() for each in slide.locator(".fraction > span").all())
    assert top["y"] + top["height"] <= bottom["y"] + 1
    page.get_by_role("button", name="Voir la réponse").click()
    expect(slide.locator(".answer")).to_contain_text("220 cm (à 1 cm près)")
