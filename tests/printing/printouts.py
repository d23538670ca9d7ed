"""Prints one document by itself, which is quicker than building its whole kit."""

from jeux.printing.documents.card_game import CardGame
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import print_documents
from jeux.riddles.loading import load_bank
from support import riddle, write, write_bank


def printed(drafter, subject, **choices):
    """Returns the path of the one PDF that the drafter gives, printed with these options."""
    options = PrintOptions(**choices)
    (document,) = drafter(subject, options)
    return saved(document, options)


def saved(document, options):
    (result,) = print_documents([document], options.paper)
    return write(document.path, result.pdf)


def card_game(*riddles, creatures=()):
    """Returns a game of these riddles or of one, and of these creatures or of the shipped ones."""
    loaded = load_bank([write_bank(*riddles or [riddle()], creatures=creatures)])
    assert not loaded.problems
    return CardGame(loaded.bank)
