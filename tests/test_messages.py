import runpy
from string import Formatter

from babel.messages.pofile import read_po

from jeux.messages import msg, plural
from support import ROOT


def catalogue():
    with (ROOT / "src/jeux/locale/fr.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def gaps(texts):
    texts = (texts,) if isinstance(texts, str) else texts
    return [{name for _, name, _, _ in Formatter().parse(text) if name is not None} for text in texts]


def test_the_catalogue_has_every_message_of_the_source_and_no_other():
    in_source = runpy.run_path(str(ROOT / "tools/update_catalogue.py"))["source_messages"]()
    assert {message.id for message in catalogue()} == {message.id for message in in_source if message.id}


def test_every_message_is_translated_with_the_same_gaps():
    for message in catalogue():
        assert all(message.string if message.pluralizable else [message.string]), message.id
        assert gaps(message.string) == gaps(message.id), message.id


def test_a_message_gets_its_language_when_shown():
    message = msg("Riddle {number}: {cause}", number=7, cause=plural("{count} creature", "{count} creatures", 0))
    assert message.render("en") == "Riddle 7: 0 creatures"
    assert message.render("fr") == "Énigme 7\xa0: 0 créature"


def test_arguments_are_never_templates():
    assert str(msg("Did you mean “{word}”?", word="{word.__class__}")) == "Did you mean “{word.__class__}”?"
