"""Pages are set in our fonts or not at all, and names alone may use the system's."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import diskcache
import pytest
from printing import seen

import pdfs
from jeux.core.folders import cache_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError
from jeux.printing.draft import Draft
from jeux.printing.lettering import MM_PER_POINT, fit_label, has_missing, name_warnings
from jeux.printing.options import Paper
from jeux.printing.print_job import Document, print_documents
from jeux.printing.typesetting import Layout, typeset
from support import ROOT, creature, refused, riddle, succeed, write, write_bank

ARABIC, CHINESE, KOREAN, INUKTITUT = "محمد علي", "李小龙", "김민준", "ᐃᓄᒃ ᓇᓄᖅ"
NO_FONT_HAS = "\U0010fffd"
AS_ON_WINDOWS = """if True:
    import locale, sys
    locale.getpreferredencoding = lambda *_: "cp1252"
    from jeux.cli import main
    sys.exit(main(sys.argv[1:]))
"""


def page(body, font="600 20pt/1.1 Text, Signs"):
    return f'<html lang="fr"><body style="font: {font}">{body}</body></html>'


def cached_entries():
    with diskcache.Cache(cache_folder() / "results") as entries:
        return len(entries)


def written(name, style=""):
    draft = Draft(low_ink=False)
    html = page(f'<p id="name" style="{style}">{draft.name(name)}</p>')
    laid_out = typeset(Layout(html, (), name_letters=draft.layout.name_letters))
    assert laid_out.wrong_fonts is None
    return laid_out


def test_a_temporary_folder_with_an_accent_gives_the_same_print_on_windows():
    """There, WeasyPrint gives Fontconfig the path of each font in the system's encoding, which is not UTF-8."""
    user = "Hélène"
    for folder in (user, "Public"):
        Path(folder).mkdir()
    places = {"TMPDIR": str(Path(user).absolute()), "PUBLIC": str(Path("Public").absolute()), "JEUX_HOME": "other"}
    command = [sys.executable, "-c", AS_ON_WINDOWS, "calibrate", "--out", "windows", "--json"]
    said = subprocess.run(command, env=os.environ | places, check=True, capture_output=True).stderr
    assert b"Exception" not in said  # as there would be if the fonts were let go too late at exit
    succeed("calibrate", "--out", "usual")
    assert Path("windows/calibration.pdf").read_bytes() == Path("usual/calibration.pdf").read_bytes()
    assert [*Path(user).iterdir(), *Path("Public").iterdir()] == []


@pytest.mark.usefixtures("cold_cache")
def test_fonts_that_do_not_load_stop_the_build_and_leave_nothing_in_the_cache(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", tempfile.mkdtemp(dir=Path.cwd()))  # so that the fonts are loaded afresh
    with monkeypatch.context() as broken:
        broken.setattr("jeux.printing.fonts.Face.cut", lambda *_: b"no font")
        (problem,) = refused("calibrate")
    assert "other fonts than the game's" in problem["message"]
    assert (list(Path().rglob("*.pdf")), cached_entries()) == ([], 0)
    succeed("calibrate")
    assert seen.fonts("build/calibration.pdf") <= seen.OUR_FONTS


@pytest.mark.parametrize(
    ("html", "cause"),
    [(page("Léa", "12pt serif"), "other fonts"), (page(CHINESE), "U+674E"), (page(NO_FONT_HAS), "U+10FFFD")],
    ids=["another font", "a system's letter", "a box"],
)
@pytest.mark.usefixtures("cold_cache")
def test_a_page_that_falls_back_on_another_font_is_refused_and_never_cached(html, cause, monkeypatch):
    monkeypatch.setattr(Draft, "layout", Layout(html, ()))
    with pytest.raises(InputError) as refusal:
        print_documents([Document("page.pdf", "Page", msg("Answer sheets"), Draft(low_ink=False))], Paper.A4)
    assert cause in refusal.value.problems[0].render("en")
    assert cached_entries() == 0


def test_the_fonts_are_loaded_once_and_again_if_the_system_clears_their_folder(monkeypatch, tmp_path):
    """Each loading leaves memory behind that is never freed."""
    monkeypatch.setattr(tempfile, "tempdir", tempfile.mkdtemp(dir=tmp_path))
    layout = Layout(page("Léa"), ())
    first, (folder,) = typeset(layout), Path(tempfile.tempdir).iterdir()
    assert (typeset(layout), list(Path(tempfile.tempdir).iterdir())) == (first, [folder])
    shutil.rmtree(folder)
    assert typeset(layout) == first
    assert len(list(Path(tempfile.tempdir).iterdir())) == 1


def test_the_templates_hold_no_character_that_would_stop_a_print():
    """Some show only in rare cases, such as a verdict's sign."""
    texts = (path.read_text("utf-8") for path in (ROOT / "templates" / "print").rglob("*.*"))
    assert [line for text in texts for line in text.splitlines() if has_missing(line)] == []


@pytest.mark.usefixtures("cards_alone")
def test_a_teachers_svg_is_lettered_in_our_fonts_and_cannot_replace_them():
    style = '@font-face {font-family: Text; src: local("DejaVu Serif")} text {font-family: serif !important}'
    text = '<text y="8" font-size="6" style="font-family: Arial">Nord <tspan font-family="cursive">Sud</tspan></text>'
    write("map.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><style>{style}</style>{text}</svg>')
    succeed("build", "--bank", write_bank(riddle(figure={"kind": "picture", "file": "map.svg"})))
    assert "Nord Sud" in pdfs.text("build/level-2/riddles.pdf")
    assert seen.fonts("build/level-2/riddles.pdf") <= seen.OUR_FONTS


def test_names_in_any_script_are_on_every_document_that_names_pupils():
    names = [ARABIC, CHINESE, KOREAN, INUKTITUT]
    succeed("class", "import", write("class.txt", "\n".join(names)), "--level", 1, "--class", "ᖃ 6B")
    kit = succeed("class", "kit", "--bank", write_bank(riddle(level=1), creatures=[creature()]))
    rows = "".join(f"{pupil['name']};{n};+\n" for pupil in kit["pupils"] for n in pupil["riddles"])
    marked = succeed("mark", write("marks.csv", f"pupil;riddle;answer\n{rows}"), "--round", 1, "--report", "slips.pdf")
    report = succeed("class", "report", "--out", "progress.pdf")
    assert [*kit["warnings"], *marked["warnings"], *report["warnings"]] == []
    for file in ("sheets.pdf", "combat.pdf", "slips.pdf", "progress.pdf"):
        (path,) = Path().rglob(file)
        assert set("".join(names)) - set(pdfs.text(path)) == set(), file
    assert "ᖃ" in pdfs.text(next(Path().rglob("key.pdf")))


def test_a_name_that_runs_from_right_to_left_does_so_with_its_full_stop():
    path = write("name.pdf", written("שרה כ.").pdf)
    places = [pdfs.locate(path, letter).x for letter in "שרהכ."]
    assert places == sorted(places, reverse=True)


def test_arabic_letters_are_joined_unless_the_name_says_otherwise():
    def width(name):
        anchor = written(name, "float: left").anchors["name"]
        return anchor.right - anchor.left

    assert width("علي\u200cرضا") > width("عليرضا") + 2


@pytest.mark.parametrize("name", ["عبد الرحمن بن محمد الهاشمي القرشي", "欧阳" * 12, "ᐊᓯᓐᓇᔭᖅ ᖃᐅᒪᔪᖅ ᐃᖅᑲᓕᔪᖅ", "Wei 王"])
@pytest.mark.parametrize(("width", "height", "most"), [(112, 7.2, 18), (36.5, 11.2, 11)])
def test_a_long_name_stays_in_its_box(name, width, height, most):
    points = fit_label(name, width, height, most).points
    box = written(name, f"width: {width}mm; font-size: {points}pt; overflow-wrap: anywhere").anchors["name"]
    assert (box.bottom - box.top) * MM_PER_POINT <= height + 0.5  # a system's font may sit a little lower


def test_a_name_that_no_font_of_the_computer_has_is_said_to_be_so_and_prints_no_box():
    name = f"{NO_FONT_HAS} {CHINESE}"
    (warning,) = name_warnings([CHINESE, name, "Zoé"])
    assert "This computer has no font for the name" in warning.render("en")
    assert "install a font" in warning.render("en")
    assert written(name).missing == frozenset()
    assert f"? {CHINESE}" in pdfs.text(write("name.pdf", written(name).pdf))


@pytest.mark.usefixtures("cards_alone")
def test_a_riddle_may_not_use_the_systems_fonts():
    (problem,) = refused("build", "--bank", write_bank(riddle(text=f"{CHINESE} a combien de billes ?")))
    assert "No font or picture has" in problem["message"]
