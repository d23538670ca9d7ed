"""Riddles go from one teacher to another, with their pictures."""

from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from photos import CAMERA, phone_photo
from PIL import Image

from jeux.actions import own_bank, writing
from jeux.actions.banks import own_bank_folder
from jeux.actions.new import bank_text
from jeux.riddles.form import RiddleForm
from support import refused, riddle, succeed, write, write_bank

PICTURE = "pictures/0123456789abcdef.jpg"


def pictured(**looks):
    photo = b64encode(phone_photo(**looks)).decode()
    return RiddleForm(text="Combien ?", answer="3", figure="new", photo=photo, description="Un pré")


def parcel(*riddles, **members):
    with ZipFile("reçu.enigmes", "w", ZIP_DEFLATED) as archive:
        archive.writestr("riddles.yaml", bank_text(*riddles))
        for name, content in members.items():
            archive.writestr(name, content)
    return "reçu.enigmes"


def pictures():
    return sorted(own_bank_folder().glob("pictures/*"))


def test_a_photo_is_stored_upright_and_bare_and_goes_when_it_is_replaced():
    saved = writing.add_riddle(pictured(size=(1600, 1200)), ())
    (first,) = pictures()
    with Image.open(first) as image:
        assert (image.height > image.width, dict(image.getexif())) == (True, {})
    assert CAMERA.encode() not in first.read_bytes()
    saved = writing.replace_riddle(saved.slug, saved.version, pictured(colour="blue"))
    (second,) = pictures()
    assert second != first
    succeed("backup", "copie.zip")
    with ZipFile("copie.zip") as backup:
        assert backup.read(f"riddles/pictures/{second.name}") == second.read_bytes()
    writing.replace_riddle(saved.slug, saved.version, replace(saved.form, figure="none"))
    assert pictures() == []


def test_sent_riddles_are_received_once_and_renumbered_on_a_clash(monkeypatch, tmp_path):
    writing.add_riddle(pictured(), ())
    write(own_bank_folder() / "photo.jpg", phone_photo("green"))
    write_bank(riddle(950, figure={"kind": "picture", "file": "photo.jpg"}), name=own_bank_folder() / "main.yaml")
    write_bank(riddle(951, proof={"find": "2"}), name=own_bank_folder() / "fausse.yaml")
    sent = succeed("send")
    assert (sent["riddles"], [each["riddle"] for each in sent["warnings"]]) == ([901, 950], [951])
    with ZipFile(sent["file"]) as archive:
        assert not any(CAMERA.encode() in archive.read(name) for name in archive.namelist())
    assert refused("send", "autre.enigmes", "--riddles", "201")
    assert succeed("receive", sent["file"])["added"] == []

    monkeypatch.setenv("JEUX_HOME", str(tmp_path / "colleague"))
    write_bank(riddle(901, "7"), name=own_bank_folder() / "901.yaml")
    assert succeed("receive", sent["file"])["added"] == [{"sent": 901, "number": 902}, {"sent": 950, "number": 950}]
    listed = succeed("list", "--riddles", "901,902,950")["riddles"]
    assert [(each["answer"], each["has_figure"]) for each in listed] == [("7", False), ("3", True), ("1", True)]
    file = own_bank.own_file("902")
    writing.replace_riddle("902", file.version, replace(file.form, answer="4"))
    own_bank.set_aside("950", own_bank.own_file("950").version)
    assert succeed("receive", sent["file"])["added"] == []


def test_a_received_photo_is_made_bare_and_other_members_are_ignored():
    entry = riddle("201", level="2", reward={"agility": "1"}, figure={"kind": "picture", "file": PICTURE})
    assert succeed("receive", parcel(entry, **{PICTURE: phone_photo(), "../ailleurs.txt": "x"}))["added"]
    assert CAMERA.encode() not in pictures()[0].read_bytes()
    assert {path.name for path in own_bank_folder().iterdir()} == {"901.yaml", "pictures", "received.json"}
    assert not list(Path.cwd().parent.glob("**/ailleurs.txt"))


@pytest.mark.parametrize(
    ("fields", "members", "cause"),
    [
        ({"proof": {"find": "2"}}, {}, "key is wrong"),
        ({"text": "Très long. " * 90}, {}, "does not fit"),
        ({"level": "9"}, {}, "level"),
        ({"figure": {"kind": "picture", "file": "../a.png"}}, {"../a.png": "x"}, "not in the file"),
        ({"figure": {"kind": "picture", "file": PICTURE}}, {PICTURE: "x"}, "cannot be read"),
        ({}, {"large": 51 * 2**20}, "at most"),
    ],
)
def test_a_faulty_file_adds_nothing(fields, members, cause):
    members = {name: bytes(each) if isinstance(each, int) else each for name, each in members.items()}
    (problem,) = refused("receive", parcel(riddle(901), riddle(902, **fields), **members))
    assert cause in problem["message"]
    assert problem["file"] == "reçu.enigmes"
    assert not own_bank_folder().exists()


def test_a_yaml_bank_is_received_and_a_damaged_or_other_file_is_not():
    cut = write("coupé.enigmes", Path(parcel(riddle())).read_bytes()[:60])
    assert "damaged" in refused("receive", cut)[0]["message"]
    Image.new("RGB", (4, 4)).save(png := BytesIO(), "PNG")
    assert "not a file of riddles" in refused("receive", write("image.png", png.getvalue()))[0]["message"]
    assert "at most" in refused("receive", write_bank(*map(riddle, range(1, 202))))[0]["message"]
    assert len(succeed("receive", write_bank(riddle(901), riddle(902, "2")))["added"]) == 2
