"""Inputs that once broke a parser, through the commands."""

from pathlib import Path

import pytest
from cli.test_import import imported, workbook

from jeux.actions.classes import known_classes
from jeux.core.settings import save_settings
from jeux.core.tables.table_files import read_tables
from support import creature, refused, riddle, succeed, write, write_bank


def test_a_number_that_only_starts_with_digits_is_refused_on_import():
    (problem,) = refused("import", write("a.csv", "Numéro;Énigme;Réponse\n123456789a;Combien ?;1"))
    assert (problem["line"], "123456789a" in problem["message"]) == (2, True)


def test_control_characters_in_a_workbook_become_spaces_or_line_ends():
    sheet = workbook(["Énigme", "Réponse"], ["Un_x000B_deux_x001B_trois\x92?", "1"])
    assert read_tables(Path(sheet))[0].rows[1].cells[0].text == "Un\ndeux trois ?"
    assert [each["text"].split() for each in imported(sheet)] == [["Un", "deux", "trois", "?"]]


@pytest.mark.parametrize("odd", ["\u200b", "\u00a0", "\u202f"])
def test_an_odd_space_never_starts_a_line_of_an_imported_bank(odd):
    text = f"Un\n{odd}deux" + f" {odd}trois" * 30
    (found,) = imported(write("a.csv", f'Énigme;Réponse;Accepter\n"{text}";12;\u200bdouzaine'))
    assert found["text"].count("trois") == 30


def test_a_tilde_may_start_the_name_of_a_file():
    assert len(succeed("check", write_bank(riddle(), creatures=[creature()], name="~mine.yaml"))["riddles"]) == 1


@pytest.mark.parametrize("command", [("adventure", "simulate", "--quest"), ("class", "list", "--class")])
def test_a_name_that_starts_with_a_tilde_may_be_missing(command):
    (problem,) = refused(*command, "~absent.yaml")
    assert "~absent.yaml" in f"{problem['file']} {problem['message']}"


def test_a_remembered_class_file_that_cannot_be_looked_for_is_passed_over():
    save_settings(classes=["mot " * 300])
    assert known_classes() == []


@pytest.mark.parametrize("key", ["kindkind", "knid", "Kind"])
def test_a_figure_whose_kind_is_misspelt_is_refused(key):
    (problem,) = refused("check", write_bank(riddle(figure={key: "grid", "cells": "# ."}), creatures=[creature()]))
    assert "“kind” is missing" in problem["message"]


@pytest.mark.parametrize(
    "fields",
    [
        {
            "figure": {
                "kind": "column",
                "operator": "+",
                "operands": [{"value": "1", "mask": ".\t._"}, "2"],
                "result": "3",
            }
        },
        {"let": {"a": "1"}, "vary": {"a": "1..2"}, "keep": "m" * 190},
        {"let": {"m" * 190: "1"}, "proof": {"unknowns": {"m" * 190: "1..2"}, "find": "1"}},
    ],
)
def test_a_message_quotes_one_short_line_of_the_file(fields):
    (problem,) = refused("check", write_bank(riddle(**fields), creatures=[creature()]))
    assert "\t" not in problem["message"]
    assert "m" * 100 not in problem["message"]
