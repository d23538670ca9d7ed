"""The manual's examples work. Those of figures and quests are tried beside their own tests."""

import html
import io
import re
import shlex

import pytest
import yaml

from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.documents.adventure.event_and_story_cards import story_cards
from jeux.printing.documents.adventure.quest_sheets import quest_sheets
from support import ROOT, jeux, riddle, succeed, write, write_bank

PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
SHORTENED = {
    "serve": "--help",
    "--bundle": "--help",
    "simulate": "--games 2",
    "--batch": "--riddles 201-202",
    "kit": "--count 2",
}
"""A command that has one of these words would take long, or never end, so it gets more options."""


def blocks(language, *pages):
    texts = (PAGES[page].read_text("utf-8") for page in pages or PAGES)
    return [block for text in texts for block in re.findall(rf"(?s)```{language}\n(.*?)```", text)]


def commands(page):
    lines = re.findall(r"(?m)(?:^ *|uv run )jeux ([^#\n]*)", "".join(blocks("(?:sh|text)", page)))
    return list(map(shlex.split, lines))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("bank", [block for block in blocks("yaml") if block.startswith("riddles:")], ids=len)
def test_each_bank_is_proved_with_no_warning(bank):
    assert succeed("check", write("a.yaml", bank), "--strict")["warnings"] == []


@pytest.mark.parametrize("block", blocks("yaml", "proofs.md"), ids=len)
def test_each_proof_gives_six(block):
    checked = succeed("check", write_bank(riddle(answer="6", **yaml.safe_load(block))))
    assert checked["riddles"] == [{"number": 1, "status": "proved"}]


@pytest.mark.parametrize("sheet", re.findall(r"`([^`]*⏎[^`]*)` \|", PAGES["marking.md"].read_text("utf-8")), ids=len)
def test_each_answer_sheet_is_read(sheet):
    file = write("a.yaml" if sheet.startswith("pupil:") else "a.txt", sheet.replace("⏎", "\n"))
    first = succeed("mark", file)["pupils"][0]
    assert (first["name"], first["answers"][0]["riddle"], first["answers"][0]["typed"]) == ("Léa", 201, "12")


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
@pytest.mark.usefixtures("cards_alone", "no_combat_sheets")
def test_a_pages_commands_run_in_their_order(page, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    write("liste.csv", "Prénom;Niveau\nLéa;1\nTom;1\n")
    monkeypatch.setattr(ADVENTURE, "drafters", lambda: [quest_sheets, story_cards])  # they have a quest's own words
    for command in commands(page):
        run = jeux(*command, *(option for word in command for option in SHORTENED.get(word, "").split()))
        assert run.status == 0, (command, run.err)


@pytest.mark.parametrize("program", blocks("python"), ids=len)
@pytest.mark.usefixtures("no_combat_sheets")
def test_each_program_runs_and_its_assertions_hold(program):
    assert "assert" in program
    exec(program, {})


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_each_link_leads_to_a_file_and_to_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)", page.read_text("utf-8"))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [(file, at) for file, at in targets if not file.exists() or (at and at not in anchors(file))] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES["README.md"].read_text("utf-8")
    assert [name for name in PAGES if f"(docs/{name}" not in readme] == ["README.md"]


def test_the_record_replays():
    (record,) = blocks("yaml", "games.md")
    assert succeed("replay", write("game.yaml", record))["winners"] == ["Léa"]


def test_every_label_that_the_guide_names_is_on_the_pages():
    """Bold type that ends with a full stop heads a paragraph."""
    guide = " ".join(PAGES["guide.fr.md"].read_text("utf-8").split())
    labels = {label for label in re.findall(r"\*\*(.+?)\*\*", guide) if not label.endswith(".")}
    sources = (
        "templates/web/**/*.html",
        "src/jeux/web/pages/**/*.py",
        "src/jeux/locale/fr.po",
        "content/adventure/*.yaml",
    )
    shown = " ".join(file.read_text("utf-8") for pattern in sources for file in ROOT.glob(pattern))
    shown = " ".join(html.unescape(shown).split())
    elsewhere = {"Windows", "macOS, Linux", "Miniforge Prompt", "Terminal"}
    assert {label for label in labels if label not in shown} == elsewhere
