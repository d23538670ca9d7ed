"""A bank's faults speak of YAML. Someone who sees a form is told them in other words."""

from dataclasses import replace

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault

_REWORDED = {
    "“{key}” is too long.": msg("This is too long."),
    "“{key}” has too many items.": msg("This has too many values."),
    "“{key}” cannot be “{value}”.": msg("“{value}” cannot be used here."),
    "“{answer}” is no answer of the kind “{kind}”.": msg("“{answer}” is not an answer of the chosen kind."),
    "An answer of the kind “{kind}” is a list of numbers or words.": msg("The list is empty."),
    "Write it in square brackets, such as [2, 4, 6].": msg("Put a semicolon after each value, as in “2 ; 4,5 ; 6”."),
    "Write a number such as 12, 1,5 or 3/4, with its unit under “unit”, or set “kind”.": msg(
        "Write a number such as 12, 1,5 or 3/4, with its unit in the next field, or choose another kind."
    ),
    "Remove one, or write “kind: list”.": msg("Remove one, or choose a list in order."),
    "“{text}” is not a domain.": msg("“{text}” does not say which values the unknown can take."),
    "Write “1..99”, “real”, “positive”, or a list such as “[rouge, vert]”.": msg(
        "Write “1..99”, “réel”, “positif”, or a list such as “rouge ; vert”."
    ),
    "A range holds whole numbers. For others, use “real” or a list.": msg(
        "A range holds whole numbers. For others, write “réel” or a list."
    ),
    "Write a range without square brackets, or list its values.": msg("Write either one range, or a list of values."),
    "The name “{name}” is defined twice, in “let” or in the proof.": msg("“{name}” has two lines."),
    "Define it first. To mean a word, put it in double quotes; a word that stands alone needs"
    " single quotes around those: '\"{word}\"'.": msg('Add it to the unknowns or, if it is a word, write "{word}".'),
    "Finish it. Inside [ ] or braces, quote an expression that has a comma.": msg("Finish it."),
    "Close it. Inside [ ] or braces, quote an expression that has a comma.": msg("Close it."),
    "Write numbers, single letters and + − × / ^ √ ( ), such as 4x + 6, with any unit under “unit”.": msg(
        "Write numbers, single letters and + − × / ^ √ ( ), such as 4x + 6."
    ),
    "Define it under “let”.": msg("Remove the braces, or select a number in the text to make it vary."),
    "Write {gap} in the text in place of its value, or take it out of “vary”.": msg(
        "Write {gap} in the text in place of its value, or stop it from varying."
    ),
    "“accept” makes “{spelling}” right in every batch, but the key varies: it can be {key}.": msg(
        "“{spelling}” would be right in every draw, but the key varies: it can be {key}."
    ),
    "“accept” makes {number} right, though the key is {key}.": msg("{number} would be right, though the key is {key}."),
    "Write each number that varies by its name, in braces, or rule this draw out with “keep”.": msg(
        "Write each number that varies by its name, in braces, or narrow its range."
    ),
    "Name the things otherwise, by numbers for instance, or ask for the letter with “kind: text”.": msg(
        "Name the things otherwise, by numbers for instance."
    ),
}


def for_a_form(fault: Fault) -> Fault:
    """Rewords a fault that speaks of YAML."""
    return replace(fault, cause=_reworded(fault.cause), fix=_reworded(fault.fix))


def _reworded(said: Message) -> Message:
    plain = _REWORDED.get(said.template)
    return replace(plain, arguments=said.arguments) if plain else said
