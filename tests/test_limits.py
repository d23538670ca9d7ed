"""Each limit of the manual holds to the unit. Proofs have their own tests."""

import io
import zipfile
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from proof.proving import value
from results import held

import pdfs
from classes import a_class
from jeux.actions.classes.lists import import_class_list, read_pasted_list
from jeux.actions.classes.progress import class_progress
from jeux.core.keys import Kind, read_answer
from jeux.core.problems import FaultError, InputError, Problem
from jeux.core.schemas import schema_faults
from jeux.core.tables.table_files import read_tables
from jeux.figures.canvas import Canvas
from jeux.figures.figure import Room
from jeux.figures.geometry import line
from jeux.games.round import Deadline
from jeux.marking.judging import judge
from jeux.printing.documents.progress_report import progress_report
from jeux.printing.typesetting import Layout, typeset
from jeux.riddles.bank_files import bank_files
from jeux.web.app import create_app
from support import creature, jeux, riddle, write, write_bank

MIB = 2**20


def run(*arguments):
    """Returns what the command says is wrong, which is nothing if it works."""
    return "".join(problem["message"] for problem in jeux(*arguments, "--json").json["problems"])


def checked(**fields):
    return run("check", write_bank(riddle(**fields)))


def caught(read, *given):
    try:
        read(*given)
    except InputError as error:
        return str(error)
    return ""


def table(content):
    return caught(read_tables, write("a.csv", content))


def marked(content):
    return run("mark", write("a.csv", content), "--bank", write_bank(riddle(201), riddle(202)))


def folder_of(count):
    for n in range(count):
        write(f"bank/{n}.yaml", "")
    return "".join(each.render("en") for each in bank_files("bank") if isinstance(each, Problem))


def pictured(name, content):
    write(name, content)
    return checked(figure={"kind": "picture", "file": name, "description": "Un carré."})


def svg(elements):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{"<g/>" * (elements - 1)}</svg>'


def png(width, height=1):
    Image.new("1", (width, height)).save(written := io.BytesIO(), "PNG")
    return written.getvalue()


def workbook(worksheets=1, unpacked=0):
    book = openpyxl.Workbook()
    for sheet in [book.active, *(book.create_sheet() for _ in range(worksheets - 1))]:
        sheet["A1"] = "a"
    book.save("a.xlsx")
    with zipfile.ZipFile("a.xlsx", "a", zipfile.ZIP_DEFLATED) as file:
        file.writestr("more", bytes(max(unpacked - sum(each.file_size for each in file.infolist()), 0)))
    return caught(read_tables, Path("a.xlsx"))


def drawn(width, height):
    """Makes a figure of this size, margin included, and returns why it is refused."""
    canvas = Canvas()
    canvas.draw(line(0, 1 + 1j))
    margin = canvas.bounds().width - 1
    canvas.draw(line(0, complex(width - margin - 1e-9, height - margin - 1e-9)))
    try:
        canvas.figure("drawing", "", Room())
    except FaultError as error:
        return str(error.faults[0].cause)
    return ""


def names(count):
    return [f"Léa {''.join('bcdfghjklm'[int(digit)] + 'o' for digit in str(n)).title()}" for n in range(count)]


def renamed(name):
    import_class_list(read_pasted_list("Léa\nTom"), None, 1)
    return run("class", "pupil", "Tom", "--rename", name)


def seated(count, *more):
    bank = write_bank(*map(riddle, range(1, 71)), creatures=[creature()])
    return run("play", *(f"--player=J{n}:2" for n in range(count)), "--bank", bank, *more)


def shape(name, data):
    """Returns only what the schema says of sizes, since the data is not whole."""
    fixes = (str(fault.fix) for fault in schema_faults(data, name))
    return "".join(fix for fix in fixes if fix.startswith(("Keep", "Write a number")))


def option(command, name, number):
    """Options are read in order, so a wrong one after it stops the command before any work."""
    said = run(*command.split(), f"{name}={number}", "--lang", "xx")
    return said if name in said else ""


def posted(size):
    app = create_app()
    with closing(app.extensions["jobs"]):
        kind = "application/x-www-form-urlencoded"
        answer = app.test_client().post("/classe/liste", data="a=".ljust(size, "a"), content_type=kind)
    return answer.text.replace("\xa0", " ") if answer.status_code == 413 else ""


def judged(length):
    reason = str(judge("7".rjust(length, "0"), read_answer(Kind.NUMBER, "7")).reason)
    return reason if "too long" in reason else ""


EDGES = {
    "files in a folder": (folder_of, 2000, "2000"),
    "riddle number": (lambda n: checked(number=n), 99_999, "99999"),
    "level": (lambda n: checked(level=n), 4, "4"),
    "text": (lambda n: checked(text="a" * n), 5000, "5000"),
    "hint": (lambda n: checked(hint="a" * n), 5000, "5000"),
    "explanation": (lambda n: checked(explanation="a" * n), 5000, "5000"),
    "key": (lambda n: checked(kind="text", answer="a" * n), 200, "200"),
    "key's items": (lambda n: checked(kind="list", answer=["1"] * n), 200, "200"),
    "reward": (lambda n: checked(reward={"strength": 3, "agility": n - 3}), 6, "6"),
    "spaces": (
        lambda n: run("check", write_bank(riddle(), creatures=[creature(needs={"strength": 6, "agility": n - 6})])),
        12,
        "12",
    ),
    "picture's bytes": (lambda n: pictured("a.png", png(9).ljust(n)), 10 * MIB, "10 MiB"),
    "picture's elements": (lambda n: pictured("a.svg", svg(n)), 5000, "picture"),
    "days": (lambda n: shape("adventure", {"quest": {"days": str(n)}}), 6, "6"),
    "steps": (lambda n: shape("adventure", {"quest": {"steps": str(n)}}), 12, "12"),
    "objectives": (lambda n: shape("adventure", {"quest": {"objectives": [{"drive_off": "1"}] * n}}), 12, "12"),
    "map": (lambda n: shape("adventure", {"map": {"spaces": {str(at): {} for at in range(n)}}}), 40, "40"),
    "figure's width": (lambda n: drawn(n / 100, 9), 7200, "72 × 46"),
    "figure's height": (lambda n: drawn(9, n / 100), 4600, "72 × 46"),
    "rows of a list": (lambda n: caught(read_pasted_list, "Prénom;Âge\nLéa;9\n" + ";9\n" * (n - 2)), 5000, "500"),
    "heroes": (lambda n: run("adventure", "simulate", "--games=1", f"--players={n}"), 4, "player"),
    "too few heroes": (lambda n: run("adventure", "simulate", "--games=1", f"--players={-n}"), -2, "player"),
    "too few players": (lambda n: seated(-n), -2, "2 to 6"),
    "lowest riddle number": (lambda n: checked(number=-n), -1, "99999"),
    "lowest seed": (lambda n: option("simulate", "--seed", -n), 10**18, "--seed"),
    "batch code": (lambda n: run("check", write_bank(riddle()), "--batch", "A" * n), 16, "16"),
    "table's bytes": (lambda n: table(("a" * 9999 + "\n") * (n // 10_000) + "a" * (n % 10_000)), 10 * MIB, "10 MiB"),
    "unpacked": (lambda n: workbook(unpacked=n), 50 * MIB, "50 MiB"),
    "worksheets": (workbook, 100, "100"),
    "last row": (lambda n: table("\n" * (n - 1) + "a"), 50_000, "50000"),
    "last column": (lambda n: table(";" * (n - 1) + "a"), 2000, "2000"),
    "cells": (lambda n: table((";" * 1999 + "a\n") * (n // 2000) + "a" * (n % 2000)), 500_000, "500000"),
    "cell": (lambda n: table("a;" + "a" * n), 32_767, "32767"),
    "answer in a sheet": (lambda n: marked(f"Nom;201;202\nLéa;1;{'a' * n}"), 500, "500"),
    "name in a sheet": (lambda n: marked(f"Nom;201;202\n{'a' * n};1;1"), 500, "500"),
    "header's row": (lambda n: marked("Titre\n" * (n - 1) + "Nom;201;202\nLéa;1;1"), 50, "riddle"),
    "typed answer": (judged, 500, "too long"),
    "pupils": (lambda n: caught(read_pasted_list, "\n".join(["Prénom", *names(n)])), 500, "500"),
    "listed name": (lambda n: caught(read_pasted_list, "Prénom\nTom\n" + "L".ljust(n, "a")), 60, "60"),
    "changed name": (lambda n: renamed("a" * n), 60, "60"),
    "players": (seated, 6, "2 to 6"),
    "team": (lambda n: seated(n, "--coop", 55), 4, "1 to 4"),
    "pupils of a hero": (lambda n: run("adventure", "play", f"--hero=archer:{n}", "--hero=charretier"), 99, "99"),
    "minutes": (lambda n: option("play", "--minutes", n), 99, "99"),
    "games": (lambda n: option("simulate", "--games", n), 100_000, "100000"),
    "quests": (lambda n: option("adventure simulate", "--games", n), 100_000, "100000"),
    "rounds": (lambda n: option("simulate", "--rounds", n), 9, "9"),
    "target": (lambda n: option("simulate", "--coop", n), 99_999, "--coop"),
    "seed": (lambda n: option("simulate", "--seed", n), 10**18, "--seed"),
    "form": (posted, 10 * MIB, "10 Mio"),
    "offset": (lambda n: run("calibrate", "--right", n / 100), 800, "8 mm"),
    "offset upwards": (lambda n: run("calibrate", f"--down={-n / 100}"), 800, "8 mm"),
}


@pytest.mark.parametrize("name", EDGES)
def test_a_limit_is_accepted_and_one_more_is_refused(name, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    attempt, limit, words = EDGES[name]
    assert words in attempt(limit + 1)
    for path in Path().glob("bank/*"):
        path.unlink()
    assert attempt(limit) == ""


@pytest.mark.parametrize(("name", "key", "limit"), [("record", "turns", 10_000), ("quest-record", "moves", 20_000)])
def test_the_length_of_a_record(name, key, limit):
    """The message quotes the schema's own bound, so a second record, of just that length, would show no more."""
    assert shape(name, {key: [{"roll": "1"} if key == "turns" else "pass"] * (limit + 1)}) == f"Keep {limit} at most."


def test_a_pictures_pixels():
    assert pictured("a.png", png(10_000, 5000)) == ""
    assert "too many pixels" in pictured("a.png", png(10_000, 5001))


def report_after(rounds, file):
    """Holds so many more rounds, and returns the report's layout."""
    for _ in range(rounds):
        held(file, "2027-01-12", {names(1)[0]: "r"})
    return progress_report(class_progress(file), low_ink=False).draft.layout


def test_the_pupils_that_a_report_lists():
    """Only the class's page is laid out, and not the 41 that follow it."""
    html = report_after(1, a_class(names(41))).html.partition("</section>")[0]
    (page,) = pdfs.pages(write("bilan.pdf", typeset(Layout(html, ())).pdf))
    assert page.count("Léa") == 40


def test_the_rounds_that_a_report_draws():
    file = a_class(names(1))
    at_40, at_41 = (" ".join(report_after(rounds, file).html.split()) for rounds in (40, 1))
    assert ("les 40 dernières manches" in at_40, "les 40 dernières manches" in at_41) == (False, True)


def batch_is_drawn(**fields):
    """Batch A always draws the same values of n: its 40th is 567746, and its 3000th is 197504."""
    bank = write_bank(riddle(1, 0, text="{n} ?", let={"n": 0}, vary={"n": "1..999999"}, **fields))
    return run("check", bank, "--batch", "A") == ""


@pytest.mark.parametrize(("lucky", "drawn"), [(197_504, True), (302_563, False)], ids=["3000th", "3001st"])
def test_the_draws_of_a_batch(lucky, drawn):
    assert batch_is_drawn(keep=f"n = 0 or n = {lucky}", proof={"find": "n"}) == drawn


@pytest.mark.parametrize(("lucky", "drawn"), [(567_746, True), (596_203, False)], ids=["40th", "41st"])
def test_the_proofs_of_a_batch(lucky, drawn):
    assert batch_is_drawn(proof={"given": f"n = 0 or n = {lucky}", "find": "n"}) == drawn


def test_a_players_name(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert seated(0, f"--player={'a' * 60}:2", "--player=Tom:2") == ""
    assert "1 to 60 characters" in seated(0, f"--player={'a' * 61}:2", "--player=Tom:2")


def test_the_values_of_a_floor():
    proof = "unknowns: {{x: real}}, given: [0 <= x, x < {}, floor(x) = x], count: x"
    assert [value(proof.format(end)) for end in (200, 201)] == [200, "undecided"]


def test_the_timer_stops_growing():
    assert [Deadline(0).set_to(seconds, 0).left(0) for seconds in (5939, 5940, 5941)] == [5939, 5940, 5940]
