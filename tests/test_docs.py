"""The manual's examples work."""

import re
import shlex

import pytest

from support import ROOT, jeux, succeed, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text("utf-8"))]


@pytest.mark.parametrize("bank", [block for block in blocks("yaml") if block.startswith("riddles:")], ids=len)
def test_each_bank_is_proved_with_no_warning(bank):
    assert succeed("check", write("a.yaml", bank), "--strict")["warnings"] == []


@pytest.mark.usefixtures("warm_cache")
def test_the_readmes_commands_run():
    commands = re.findall(r"uv run jeux ([^#\n]*)", PAGES[0].read_text("utf-8"))
    assert len(commands) >= 4
    assert [jeux(*shlex.split(command)).status for command in commands] == [0] * len(commands)


@pytest.mark.usefixtures("warm_cache")
@pytest.mark.parametrize("program", blocks("python"), ids=len)
def test_each_program_runs_and_its_assertions_hold(program):
    assert "assert" in program
    exec(program, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_record_replays():
    (record,) = [block for block in blocks("yaml") if block.startswith("format:")]
    assert succeed("replay", write("game.yaml", record))["winners"] == ["Léa"]
