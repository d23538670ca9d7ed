import pytest

from jeux.core.folders import settings_folder
from jeux.core.problems import InputError
from jeux.core.settings import Settings, read_settings, save_settings
from support import write


def test_settings_of_format_1_open_and_keep_what_is_unknown():
    path = write(settings_folder() / "settings.json", '{"format": 1, "paper": "letter", "offset": [2, -1.5], "x": 1}')
    assert read_settings() == Settings("letter", (2, -1.5))
    save_settings(paper="a4")
    assert read_settings() == Settings("a4", (2, -1.5))
    assert '"x": 1' in path.read_text()


@pytest.mark.parametrize(
    "content",
    [
        *("{", "[]", '{"paper": "a3"}', '{"offset": [NaN, 0]}', '{"offset": ["a", 0]}'),
        *('{"batches": ["ß"]}', '{"batches": "NOV"}', '{"classes": "a.jeux"}'),
    ],
)
def test_damaged_settings_are_refused_and_left_alone(content):
    path = write(settings_folder() / "settings.json", content)
    with pytest.raises(InputError, match="damaged"):
        save_settings(paper="a4")
    assert path.read_text("utf-8") == content
