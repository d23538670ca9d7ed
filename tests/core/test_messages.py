import runpy
from string import Formatter

from babel.messages.pofile import read_po

from jeux.core.messages import msg, plural
from jeux.core.skills import Tokens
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


def test_a_list_of_numbers_cannot_be_read_as_a_french_decimal():
    said = [msg("{name} rolls {pips}.", name="Octave", pips=pips) for pips in [(3,), (3, 5), (1, 3, 5)]]
    assert [each.render("fr") for each in said] == ["Octave fait 3.", "Octave fait 3 et 5.", "Octave fait 1, 3 et 5."]
    assert str(said[1]) == "Octave rolls 3, 5."


def test_empty_hands_are_said_in_a_sentence_of_their_own():
    assert Tokens().taken_by("Octave").render("fr") == "Octave ne prend aucun jeton."
