"""Hero sheets, cards, set-ups, the player aid and the rules, read back from their PDFs."""

from dataclasses import replace

import pytest
from adventures import carter, species, table
from printing.printouts import printed

import pdfs
from jeux.actions.quests import load_quest, shipped_quests
from jeux.core.problems import InputError
from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Attack, Roll, Stay
from jeux.games.adventure.state import Ask
from jeux.games.adventure.world import Effect, Goal, Objective, Power, QuestCard, Ware
from jeux.printing.documents.adventure.event_and_story_cards import event_cards, story_cards
from jeux.printing.documents.adventure.hero_sheets import hero_sheets
from jeux.printing.documents.adventure.player_aid import player_aid
from jeux.printing.documents.adventure.quest_sheets import quest_sheets
from jeux.printing.documents.adventure.rule_book import rule_book, worked_fight
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.typesetting import typeset
from support import write


def refusals(drafter, worlds):
    with pytest.raises(InputError) as raised:
        printed(drafter, worlds)
    return [problem.render("en") for problem in raised.value.problems]


def quest(**changes):
    world = load_quest(1)
    return replace(world, quest=replace(world.quest, **changes))


def changed(world, mapping, key, **changes):
    entries = getattr(world, mapping)
    return replace(world, **{mapping: {**entries, key: entries[key]._replace(**changes)}})


def test_a_hero_sheet_has_its_own_power_and_the_worlds_dice_and_rates():
    world = changed(load_quest(1), "roles", Power.WARDEN, dice=((1, 1), (2, 5), (12, 2)))
    (document,) = hero_sheets([replace(world, rates=Tokens(intelligence=2, strength=3, agility=1))], PrintOptions())
    sheets = pdfs.pages(write("heroes.pdf", typeset(replace(document.draft.layout, art=())).pdf))
    for sheet, power in zip(sheets, ("à l’arc", "retourner un dé", "de volonté de moins", "passager"), strict=True):
        assert power in sheet
        assert "(un par jour) 3 6 9 12" in sheet
        assert "1 point de volonté 2 4 6 8" in sheet
        assert "8 veille −2 9 veille −2 10 veille −2" in sheet
    assert "1 dé 5 dés 2 dés" in sheets[2]


def test_an_event_says_what_its_data_does_and_bears_its_shield_mark():
    events = (
        QuestCard("X1", "Gel", "Brr.", (Effect(willpower=-4),), shield=True),
        QuestCard("X2", "Don", "", (Effect(coins=6),)),
    )
    path = printed(event_cards, [quest(events=events)], sides=Sides.SINGLE)
    frost, gift = pdfs.text(path).split("Événement X2")
    assert "Événement X1 Brr. Chaque héros perd 4 points de volonté." in frost
    assert "Chaque héros gagne 6 sous." in gift
    assert ("bouclier" in frost, "bouclier" in gift) == (True, False)
    assert len(pdfs.art_of_piece(path, 0)) == len(pdfs.art_of_piece(path, 1)) + 1


@pytest.mark.parametrize(("sides", "pages"), [("long-edge", 6), ("short-edge", 6), ("fold", 5), ("single", 3)])
def test_the_quests_share_one_event_deck_which_follows_the_sides(sides, pages):
    path = printed(event_cards, shipped_quests(), sides=Sides(sides))
    assert len(pdfs.pages(path)) == pages
    assert pdfs.text(path).count("Événement V") == 10


def test_each_story_card_has_its_own_step_behind_it():
    world = load_quest(1)
    path = printed(story_cards, [world])
    for step, card in world.quest.story.items():
        front, back = pdfs.locate(path, card.title), pdfs.locate(path, f"Étape {step}")
        assert back.page == front.page + 1
        assert (back.x < 105, back.y < 148) == (front.x > 105, front.y < 148)
    text = pdfs.text(path)
    assert text.count("Pour gagner") == 1
    assert all(" ".join(ending.split()) in text for ending in (world.quest.victory, world.quest.defeat))


def test_a_long_story_takes_the_pictures_room_and_a_longer_one_is_refused():
    def told(sentences):
        return [quest(story={3: QuestCard("Q", "<b>Long</b>", "Il pleut sur la vallée. " * sentences + "Ouf.")})]

    path = printed(story_cards, told(30))
    assert "<b>Long</b>" in pdfs.text(path)
    assert pdfs.text(path).count("pleut") == 30
    assert pdfs.locate(path, "Ouf").points >= 10
    [refusal] = refusals(story_cards, told(45))
    assert refusal.startswith("Quest 1, story card of step 3: the text does not fit. It is about")


def test_a_character_that_no_font_has_is_named():
    [refusal] = refusals(event_cards, [quest(events=(QuestCard("X1", "漢"),))])
    assert refusal.startswith("Event X1: No font or picture has 漢.")


def test_a_set_up_gives_each_number_of_heroes_its_own_column():
    world = quest(
        setup=(Effect(creature="chapardin", space=4), Effect(creature="filevent", space=17, heroes=(4,))),
        objectives=(Objective(Goal.VILLAGERS, count=5, heroes=(2,)), Objective(Goal.VILLAGERS, count=6, heroes=(3, 4))),
        defence_slots={2: 7, 3: 1, 4: 4},
    )
    path = printed(quest_sheets, [world])
    words = ("case 4 : Chapardin", "case 17 : Filevent", "5 villageois", "6 villageois")
    assert [pdfs.text(path).count(each) for each in words] == [1, 1, 1, 2]
    two, three, four = (pdfs.locate(path, each) for each in ("7 créneaux", "1 créneau", "4 créneaux"))
    assert two.x < pdfs.locate(path, "5 villageois").x < three.x < four.x < pdfs.locate(path, "17").x
    assert pdfs.locate(path, "case 4").y < two.y


def test_a_long_set_up_runs_on_to_another_page():
    gifts = tuple(Effect(coins=coins, heroes=(2,)) for coins in range(2, 50))
    path = printed(quest_sheets, [quest(setup=gifts)])
    assert len(pdfs.pages(path)) > 1
    assert all(f"gagne {gift.coins} sous" in pdfs.text(path) for gift in gifts)


def test_the_aid_is_one_page_with_the_worlds_numbers():
    world = changed(load_quest(1), "species", "ronflemont", strength=17, willpower=23, reward=19)
    [page] = pdfs.pages(printed(player_aid, [changed(world, "articles", Ware.BOW, price=12, stock=5)]))
    assert "Ronflemont 17 23 19" in page
    assert "grand 12 5" in page


def test_an_aid_that_cannot_hold_it_all_is_refused():
    world = changed(load_quest(1), "articles", Ware.BOW, text="Un très bel arc. " * 60)
    assert "do not fit on the player aid" in refusals(player_aid, [world])[0]


def test_the_rules_are_where_their_contents_say_and_credit_the_pictures():
    pages = pdfs.pages(printed(rule_book, [load_quest(1)]))
    assert [f"Page {number}" in page for number, page in enumerate(pages[1:], 2)] == [True] * 7
    assert "OpenMoji" in pages[-1]
    fight = worked_fight(load_quest(1))
    assert all(f"= {each.value}" in pages[2] and f"= {each.creature_value}" in pages[2] for each in fight.rounds)


@pytest.mark.parametrize(("sides", "turn"), [("long-edge", 0), ("short-edge", 180), ("fold", 0), ("single", 0)])
def test_the_rules_turn_like_a_book_whatever_the_printer(sides, turn):
    path = printed(rule_book, [load_quest(1)], sides=Sides(sides), offset=(5, 5))
    assert (pdfs.locate(path, "Page 2").turn, pdfs.locate(path, "Page 3").turn) == (turn, 0)
    assert pdfs.pieces(path, 1) == pdfs.pieces(path, 0)
    assert ("recto verso" in pdfs.pages(path)[0]) == Sides(sides).duplex


@pytest.mark.parametrize(("strength", "willpower", "dice"), [(1, 3, 2), (0, 2, 1), (2, 7, 3)])
def test_the_referee_agrees_with_the_worked_fight(strength, willpower, dice):
    imp = species(strength=strength, willpower=willpower, dice=dice)
    fight = worked_fight(replace(load_quest(1), species={"imp": imp}))
    game = table(carter(strength=fight.hero.strength, dice=fight.hero.role.dice), creatures={1: fight.species})
    for number, each in enumerate(fight.rounds):
        game = game.play(Stay((0,)) if number else Attack(1), Roll(each.dice), Roll(each.creature_dice))
        assert game.heroes[0].willpower == each.willpower
        assert game.question.kind is (Ask.PAUSE if each.creature_willpower else Ask.SHARES)
        assert not each.creature_willpower or game.fight.willpower == each.creature_willpower
    assert game.question.kind is Ask.SHARES


def test_a_quest_gets_its_own_copy_only_of_the_documents_that_it_changes():
    usual = load_quest(1)
    stronger = changed(quest(title="Le défi"), "species", "ronflemont", strength=17)
    worlds = [usual, quest(days=3), stronger]
    assert [each.path for each in hero_sheets(worlds, PrintOptions())] == ["heroes.pdf"]
    first, second = player_aid(worlds, PrintOptions())
    assert (first.path, second.path) == ("aid.pdf", "aid-2.pdf")
    assert second.description.render("en") == "Player aid, for Le défi"


def test_quests_with_no_event_and_no_story_get_no_such_cards():
    bare = [quest(events=(), story={})]
    assert [*event_cards(bare, PrintOptions()), *story_cards(bare, PrintOptions())] == []
