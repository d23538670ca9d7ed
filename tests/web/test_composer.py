"""The composer: the next round's cards, her changes to them, the bank, and printing for several classes."""

import re

import pytest
from playwright.sync_api import expect
from rounds import stored_round

import pdfs
from classes import NAMES, a_class
from jeux.actions.classes import class_code
from jeux.actions.classes.pupils import change_pupil, class_pupils
from jeux.actions.classes.rounds import class_round, class_rounds
from jeux.actions.flags import Flag, flag_riddles, flagged_riddles
from jeux.core.settings import read_settings
from support import riddle, write, write_bank

FRACTIONS = range(11, 19)
CHOICE = 30


@pytest.fixture(autouse=True)
def _small_bank(_app, _own_home):
    """Each key is twice a number that the batch draws. The riddle with choices is for younger pupils."""
    varying = {"let": {"n": 5}, "vary": {"n": "10..9000"}, "proof": {"find": "2 * n"}, "reward": {"strength": 2}}
    entries = [
        riddle(n, 10, text=f"{what} : le double de {{n}} ?", topics=[topic], difficulty=1 + n % 3, **varying)
        for what, topic, numbers in (("Billes", "addition", range(1, 11)), ("Gâteaux", "fractions", FRACTIONS))
        for n in numbers
    ]
    entries.append(
        riddle(CHOICE, "B", kind="choice", level=1, text="Qui miaule ?", choices=["le <b>chien", "le chat", "le coq"])
    )
    _app.config["BANKS"] = (write_bank(*entries).absolute(),)


@pytest.fixture
def file():
    return a_class(NAMES[:2])


def settled(page):
    expect(page.locator("[aria-busy=true], [data-awaited]")).to_have_count(0)


def shown(page, place="#composition"):
    settled(page)
    return [int(text) for text in page.locator(f"{place} .proposed-top > b").all_inner_texts()]


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def print_it(page):
    press(page, "Imprimer la manche")
    expect(page.locator(".printout h2")).to_contain_text("prête")


def cards(visitor):
    return [int(text) for text in visitor.texts(".proposed-top > b")]


def pages_of(visitor, name):
    return pdfs.pages(visitor.download(name))


def printed(file):
    return [[riddle.number for riddle in hand.all] for hand in class_round(file).hands.values()]


def test_a_round_is_previewed_and_printed_as_it_was_seen_and_comes_back_if_it_is_cancelled(visitor, file):
    visitor.open("/classe/composer?after=0&list=2-0_7.12.3_9")
    seen, keys = cards(visitor), [each.text_content() for each in visitor.all(".its-key b")]
    visitor.fill({"Lettre": True})
    visitor.press("Voir un aperçu")
    assert "Rien n’est enregistré" in visitor.text(".printout")
    assert [visitor.client.get(each.get("src")).data[:4] for each in visitor.all(".previews img")] == [b"\x89PNG"] * 4
    assert (seen, cards(visitor), class_rounds(file), read_settings().paper) == ([7, 12, 3, 9], seen, [], "letter")
    for button in [visitor.button("Imprimer la manche")] * 2:
        visitor.submit(button)
        assert visitor.text(".printout h2") == "La manche 1 est prête"
    ((hand,),) = (held.hands.values() for held in class_rounds(file))
    assert (printed(file), [str(riddle.answer) for riddle in hand.all]) == ([seen], keys)
    stack = pages_of(visitor, "Tout ouvrir")
    assert [NAMES[0] in stack[0] + stack[2], NAMES[1] in stack[0] + stack[2], stack[5]] == [True, True, ""]
    assert stack[6:] == pages_of(visitor, "Ouvrir : Corrigé")
    visitor.press("Retirer la manche 1")
    visitor.open("/classe/composer")
    assert cards(visitor) == seen


def test_her_changes_survive_a_reload_and_another_page(page, file):
    page.goto("/classe")
    expect(page.locator(".reason")).to_contain_text("difficulté")
    first, second, third, *others = shown(page)
    page.get_by_role("button", name=f"Changer l’énigme {first}", exact=True).dblclick()
    new, *kept = shown(page)
    assert (new != first, kept) == (True, [second, third, *others])
    expect(page.get_by_role("button", name=f"Changer l’énigme {new}", exact=True)).to_be_focused()
    press(page, f"Enlever l’énigme {second}")
    settled(page)
    page.get_by_role("button", name=f"Reculer l’énigme {new}", exact=True).focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    hers = [third, others[0], new, *others[1:]]
    assert shown(page) == hers
    page.keyboard.press("Enter")
    settled(page)
    page.keyboard.press("Control+z")
    assert shown(page) == hers
    page.locator(".proposed-top").nth(2).drag_to(page.locator(".proposed-top").first)
    assert shown(page) == [new, third, *others]
    press(page, "Annuler cette retouche")
    assert shown(page) == hers
    page.reload()
    assert shown(page) == hers
    page.goto("/classe/composer")
    assert shown(page) == hers
    press(page, "Revenir à la manche proposée")
    assert shown(page) != hers


def test_a_topic_comes_from_the_address_and_says_when_it_runs_out(page, file):
    page.goto("/classe/composer?topic=fractions")
    form = page.get_by_role("form", name="La première manche")
    expect(form.get_by_label("Thème")).to_have_value("fractions")
    form.get_by_label("Nombre d’énigmes").select_option("3")
    assert (set(shown(page)[:3]) <= set(FRACTIONS), page.locator(".proposed:not(.bonus)").count()) == (True, 3)
    form.get_by_label("Nombre d’énigmes").select_option("9")
    expect(page.locator(".proposed-hand .notice")).to_contain_text("Fractions")
    seen = shown(page)
    form.get_by_label("Thème").select_option("angles")
    expect(page.locator("#toast")).to_contain_text("Aucune énigme")
    expect(form.get_by_label("Thème")).to_have_value("fractions")
    assert shown(page) == seen


def test_the_bank_is_searched_and_a_riddle_added_with_its_choices(page, file):
    page.goto("/classe/composer?topic=addition&count=2")
    before = shown(page)
    press(page, "Ajouter une énigme")
    bank = page.get_by_role("dialog")
    assert sorted(shown(page, "#hits")) == list(range(1, 11))
    press(bank, "Chercher dans tous les thèmes et tous les âges")
    press(bank, "Page suivante")
    expect(bank).to_contain_text("19 énigmes, page 2 sur 2")
    bank.get_by_label("Mots").fill("gateaux")
    bank.get_by_label("Difficulté").select_option("Facile")
    assert shown(page, "#hits") == [12, 15, 18]
    bank.get_by_label("Avec figure").check()
    expect(bank).to_contain_text("Aucune énigme")
    bank.get_by_label("Avec figure").uncheck()
    bank.get_by_label("Difficulté").select_option("")
    bank.get_by_label("Mots").fill("miaule")
    settled(page)
    press(bank, f"Ajouter l’énigme {CHOICE}")
    expect(bank.get_by_role("button", name=f"Enlever l’énigme {CHOICE}")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Ajouter une énigme")).to_be_focused()
    assert shown(page) == [*before[:2], CHOICE, *before[2:]]
    expect(page.locator("#composition .figure")).to_have_accessible_name(re.compile("le <b>chien"))


def test_a_flag_changes_only_its_riddle_and_is_taken_back(page, file):
    page.goto("/classe")
    first, second, *others = seen = shown(page)
    press(page, f"Favorite : l’énigme {second}")
    assert shown(page) == seen
    expect(page.get_by_role("button", pressed=True)).to_have_count(1)
    press(page, f"Jamais l’énigme {first}")
    new, *kept = shown(page)
    assert (new != first, kept) == (True, [second, *others])
    assert flagged_riddles() == {first: Flag.NEVER, second: Flag.FAVOURITE}
    press(page, "Annuler cette retouche")
    assert (shown(page), flagged_riddles()) == (seen, {second: Flag.FAVOURITE})
    press(page, f"Jamais l’énigme {first}")
    settled(page)
    press(page, "Ajouter une énigme")
    bank = page.get_by_role("dialog")
    bank.get_by_label("Mon avis").select_option("Jamais")
    assert shown(page, "#hits") == [first]
    expect(bank.get_by_role("button", name="Ajouter l’énigme")).to_be_disabled()
    press(bank, f"Jamais l’énigme {first}")
    expect(bank.get_by_role("button", name="Ajouter l’énigme")).to_be_enabled()
    assert (shown(page), flagged_riddles()) == ([new, *kept], {second: Flag.FAVOURITE})


def test_the_cards_follow_the_pupils_and_the_class_opens_without_them(page, file):
    for pupil in class_pupils(file):
        change_pupil(file, pupil, pupil.with_settings(absent=True))
    page.goto("/classe")
    expect(page.locator("#composition")).to_contain_text("ne peut pas être composée")
    page.get_by_role("checkbox", name=f"Absent {NAMES[0]}").uncheck()
    page.get_by_role("combobox", name=f"Âge {NAMES[0]}").select_option("13")
    expect(page.locator(".proposed-hand")).to_have_count(2)
    younger, older = "[data-group='2-0']", "[data-group='2-13']"
    kept, (first, *_) = shown(page, younger), shown(page, older)
    press(page.get_by_role("region", name="13 ans"), f"Changer l’énigme {first}")
    assert (shown(page, younger), first in shown(page, older)) == (kept, False)


def test_a_stale_page_prints_nothing(visitor, file):
    visitor.open("/classe/composer")
    flag_riddles(cards(visitor)[:1], Flag.NEVER, ["bank.yaml"])
    visitor.press("Imprimer la manche")
    assert "Rien n’est imprimé" in visitor.text("[role=alert]")
    assert class_rounds(file) == []


@pytest.mark.usefixtures("no_combat_sheets")
def test_fractions_are_printed_for_four_classes_with_one_key(page, file):
    others = [a_class([name], f"6{letter}") for name, letter in zip(NAMES[2:], "CDE", strict=False)]
    page.goto(f"/classe?classe={class_code(file.path)}&after=0&count=2")
    page.get_by_label("Toutes mes classes").check()
    page.locator("#composer").get_by_label("Thème").select_option("fractions")
    print_it(page)
    assert set(printed(file)[0][:2]) <= set(FRACTIONS)
    assert [printed(each) for each in others] == [printed(file)] * 3
    expect(page.get_by_role("link", name="Ouvrir : Corrigé")).to_have_count(1)
    sheets = page.get_by_role("region", name="6D · manche 1").get_by_role("link", name="Télécharger").first
    assert sheets.get_attribute("download").startswith("6d-")
    address = page.get_by_role("link", name="Tout ouvrir").get_attribute("href")
    stack = pdfs.pages(write("stack.pdf", page.request.get(address).body()))
    fronts = [next(rank for rank, text in enumerate(stack) if name in text) for name in NAMES[1:5]]
    assert (fronts == sorted(fronts), [rank % 2 for rank in fronts]) == (True, [0] * 4)


def test_the_choices_for_the_print_survive_a_reload_for_that_class_and_round_alone(page, file):
    other, names = a_class(NAMES[2:3], "6C"), ("6C", "Deux variantes", "Sans les noms")
    page.goto(f"/classe?classe={class_code(file.path)}")
    page.get_by_text("Autres options").click()
    for name in names:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("radio", name="Recto seul").check()
    page.reload()
    for name in names:
        expect(page.get_by_role("checkbox", name=name)).to_be_checked()
    expect(page.get_by_role("radio", name="Recto seul")).to_be_checked()
    first, *_ = shown(page)
    stored_round(file)
    press(page, f"Changer l’énigme {first}")  # on a page that is now stale
    expect(page.locator("#notices")).to_contain_text("entre-temps")
    expect(page.get_by_role("form", name="La prochaine manche")).to_be_visible()
    ticked = page.locator("#composer [type=checkbox]:checked")
    settled(page)
    expect(ticked).to_have_count(0)
    page.goto(f"/classe?classe={class_code(other.path)}")
    settled(page)
    expect(ticked).to_have_count(0)


@pytest.mark.usefixtures("no_combat_sheets")
def test_an_age_that_only_a_ticked_class_has_is_seen_and_changed_before_it_is_printed(page, file):
    other, third = a_class(NAMES[2:3], "6C"), a_class(NAMES[3:4], "6D")
    for each, age in ((file, 12), (other, 13), (third, 13)):
        for pupil in class_pupils(each):
            change_pupil(each, pupil, pupil.with_settings(age=age))
    page.goto(f"/classe?classe={class_code(file.path)}&after=0&count=3")
    page.get_by_label("Toutes mes classes").check()
    sheet = "[aria-label='Feuille : 13 ans']"
    first, *_ = shown(page, sheet)
    press(page.locator(sheet), f"Jamais l’énigme {first}")
    assert first not in shown(page, sheet)
    press(page, "Annuler cette retouche")
    own, (back, second, *kept) = shown(page, "[data-group='2-12']"), shown(page, sheet)
    press(page.locator(sheet), f"Changer l’énigme {first}")
    press(page.locator(sheet), f"Enlever l’énigme {second}")
    seen = shown(page, sheet)
    assert (back, first in seen, seen[1:]) == (first, False, kept)
    page.goto(page.url.replace("/classe?", "/classe/composer?"))
    expect(page.locator(sheet)).to_contain_text("6C, 6D")
    assert (shown(page, "[data-group='2-12']"), shown(page, sheet)) == (own, seen)
    keys = page.locator(f"{sheet} .its-key b").all_inner_texts()
    print_it(page)
    (hand,) = class_round(other).hands.values()
    assert (printed(other), printed(third), [str(riddle.answer) for riddle in hand.all]) == ([seen], [seen], keys)
    expect(page.get_by_role("region", name="6D · manche 1")).to_contain_text("reçoit les énigmes de 6C")


def test_a_class_that_was_given_a_round_meanwhile_is_not_given_another(visitor, file):
    other = a_class(NAMES[2:3], "6C")
    visitor.open(f"/classe?classe={class_code(file.path)}")
    visitor.fill({"6C": True}, ".also")
    stored_round(other)
    visitor.press("Imprimer la manche")
    assert "entre-temps" in visitor.text("[role=alert]")
    assert (len(class_rounds(file)), len(class_rounds(other))) == (0, 1)


@pytest.mark.usefixtures("no_combat_sheets")
def test_another_class_s_round_is_taken_in_two_unnamed_variants(visitor, file):
    stored_round(other := a_class(NAMES[2:3], "6C"), count=1)
    visitor.open(f"/classe?classe={class_code(file.path)}")
    visitor.fill({"Deux variantes": True, "Sans les noms": True})
    visitor.press("Reprendre la manche 1 de 6C")
    assert (printed(file), class_round(file).unnamed) == (printed(other) * 2, True)
    assert NAMES[0] not in "".join(pages_of(visitor, "Tout ouvrir"))


def test_a_pupil_who_joined_late_is_given_a_sheet(visitor, file):
    stored_round(file, count=1)
    a_class(NAMES[:3])
    visitor.open("/classe")
    assert f"donner une feuille à {NAMES[2]}" in visitor.text(".rounds summary")
    visitor.fill({"Pour qui": f"{NAMES[2]} (feuille à ajouter)"})
    visitor.press("Réimprimer les mêmes feuilles")
    assert NAMES[2] in pages_of(visitor, "Ouvrir :")[0]
    assert len(class_round(file).present) == 3


def test_an_unknown_topic_is_told_and_a_missing_list_is_asked_for(client):
    assert client.get("/classe/composer").location.startswith("/classe?")
    a_class()
    assert "ne peut pas être composée" in client.get("/classe/composer?topic=poetry").text
