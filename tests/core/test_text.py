import io
import zipfile
from pathlib import Path

import pytest

from jeux.core.problems import InputError
from jeux.core.text import decode_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def read(content):
    return decode_text(content, Path("a.csv"))


@pytest.mark.parametrize("encoding", [*ENCODINGS, "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "text",
    [
        "Nom\nLéa\n",
        "Zoé\nTom\n",
        "Nom;201\nHélène;12\n",
        "Nom;Prénom\nLEFÈVRE;Anaïs\nCÔTÉ;François\n",
        "Élève;201;202;203\nLéa;51;125;103\n",
        "Nom;201\n" + "Tom;12\n" * 2000 + "Noé;7\n",
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_french_file_reads_the_same_however_it_was_saved(text, encoding):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        "Nom\nMAŠA\n",
        "Prénom;Nom\nLéa;BéRUBé\nTom;LéVESQUE\nMax;MéNARD\n",
        "Élève;201\nLÉa;4\nThÉo;4\nZoÉ;4\nChloé;4\n",
        "JeanÉric\nMarieÈve\nZoé\n",
        "Nom\nZoÉ\n",
        "Nom\nJOÃO;SIMÕES\nRUŽA\n",
        "Nom\nŽana\nMaša\nÖmer\nIñaki\n",
        "Nom\nKONÉ;Éloïse;12/03/2016\n",
        "Tom;25 €\n",
        "Tom;3×4;12÷4;½;90°;12 m²;±2;« 7 »;5 – 2;L×l;…\n",
        "• Léa\n• Tom\n",
        "# coding: cp850\ntext: L’œuf d’Inès\n",
    ],
)
def test_rare_letters_and_signs_are_not_taken_for_another_encoding(text, encoding):
    assert read(text.encode(encoding)) == text


def test_utf8_that_is_full_of_maths_stays_utf8():
    text = "Nom;201;202\nAnaïs;√9;π≤4≠√2−×÷\n"
    assert read(text.encode()) == text


def test_a_macs_only_accent_may_be_in_capitals():
    assert read("Nom\nLEFÈVRE\nMARTIN\n".encode("mac_roman")) == "Nom\nLEFÈVRE\nMARTIN\n"


def an_archive():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        file.writestr(zipfile.ZipInfo("a.txt"), "Léa")
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "line", "said"),
    [
        ("Léa\n".encode() + "Zoé\n".encode("cp1252"), 2, "mixes two encodings"),
        ("Tom\n".encode("utf-8-sig") + "Zoé\n".encode("cp1252"), 2, "mixes two encodings"),
        ("Léa\nZoé".encode()[:-1], 2, "damaged"),
        ("Léa\nZoé".encode("utf-16")[:-1], None, "not text"),
        (b"Nom\nTom\0\nLou\n", 2, "U\\+0000"),
        (b"\0\1", 1, "not plain text"),
        (bytes(1000), 1, "not plain text"),
        (bytes(range(256)), None, "not text"),
        (an_archive(), None, "not text"),
    ],
    ids=range(9),
)
def test_a_damaged_or_binary_file_is_refused(content, line, said):
    with pytest.raises(InputError, match=said) as caught:
        read(content)
    assert caught.value.problems[0].line == line
