import json
from pathlib import Path

from fuzz.fuzzing import fuzz
from fuzz.mutations import NUMBERS, SIGNS, WORDS, changed_bytes, changed_text

from jeux.actions.classes import known_classes
from jeux.actions.mark import mark_sheets
from jeux.core.folders import settings_folder
from jeux.core.settings import read_settings, remember_batch
from support import creature, riddle, write, write_bank

SETTINGS = {"format": 1, "paper": "a4", "offset": [0.5, -1], "batches": ["NOV-1"], "classes": ["cm1.jeux"]}
VALUES = [None, True, 0, 8, -8.5, 1e308, float("nan"), "letter", "a\0", "\ud800", *WORDS, *NUMBERS, *SIGNS]


def some_settings(chance):
    one, two = chance.choices(chance.choice([VALUES[:10], VALUES]), k=2)
    changed = {**SETTINGS, chance.choice([*SETTINGS]): chance.choice([one, [one], [one, two], {str(one): two}, []])}
    written = json.dumps(changed if chance.random() < 0.7 else SETTINGS)
    return chance.choice([written, written, changed_text(written, chance), changed_bytes(written.encode(), chance)])


@fuzz(some_settings, examples=50, reaching="used")
def test_settings_are_refused_or_can_be_used(content):
    write(settings_folder() / "settings.json", content)
    settings = read_settings()
    known_classes()
    bank = write_bank(riddle(201), creatures=[creature()])
    mark_sheets([write(Path("a.csv"), "Élève;201\nLéa;1")], banks=[bank])
    remember_batch("B")
    assert read_settings().offset == settings.offset
    return "used"
