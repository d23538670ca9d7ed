"""Riddles that are typed in a spreadsheet, one on each row, are read as the entries of a bank."""

import re
from collections.abc import Iterator
from typing import Any

from jeux.core.french import unaccented
from jeux.core.keys import Kind, read_number, read_time
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError
from jeux.core.skills import SKILL_NAMES, Skill
from jeux.core.strands import STRANDS
from jeux.core.tables import CellKind, Row

_HEADINGS = {
    "number": "number numero no n",
    "level": "level niveau",
    "title": "title titre",
    "text": "text texte enonce enigme riddle question probleme",
    "answer": "answer reponse key corrige",
    "unit": "unit unite",
    "kind": "kind sorte type",
    "lowest_terms": "lowestterms lowest irreductible",
    "within": "within tolerance marge",
    "accept": "accept accepter variantes",
    "hint": "hint indice",
    "explanation": "explanation explication solution",
    "strand": "strand domaine",
    "family": "family famille",
    "picture": "picture image emoji",
    "reward": "reward recompense jetons tokens",
    "intelligence": "intelligence",
    "strength": "strength force",
    "agility": "agility agilite",
}
_KINDS = {
    "nombre": "number",
    "heure": "time",
    "duree": "duration",
    "texte": "text",
    "mot": "text",
    "liste": "list",
    "ensemble": "set",
    "formule": "expression",
}
_TRUTHS = dict.fromkeys(("oui", "o", "x", "vrai", "yes", "true", "1"), "true")
_TRUTHS |= dict.fromkeys(("non", "n", "faux", "no", "false", "0"), "false")
_SAVED_DATE = re.compile(r"\d\d?-[^\W\d]{3,4}\.?")  # 03-avr.
_EXPRESSION = r"(?=.*[abnxyz])(?=.*(?:[0-9][abnxyz](?![0-9])|[+^²³(]))(?:[-−+*×/^²³√()=0-9., ]|[abnxyz](?![a-z]))+"
_WITH_UNIT = re.compile(r"(.*?[0-9])\s*([^\W\d][\w²³/ ]{0,30}|[%$€°].?)")


def _folded(text: str) -> str:
    return " ".join(re.sub(r"[^a-z\s]", "", unaccented(text)).split())


def read_header(row: Row) -> dict[str, int] | None:
    """Returns each field's column, if this row names a text and an answer. A heading is known by its first word."""
    columns: dict[str, int] = {}
    for key, spellings in _HEADINGS.items():
        firsts = [(_folded(cell.text[:100]).split() or [""])[0] for cell in row.cells]
        matches = (firsts.index(word) for word in spellings.split() if word in firsts)
        if (column := next((each for each in matches if each not in columns.values()), None)) is not None:
            columns[key] = column
    if "answer" not in columns and "explanation" in columns:
        columns["answer"] = columns.pop("explanation")
    return columns if {"text", "answer"} <= columns.keys() else None


def read_row(row: Row, columns: dict[str, int], level: int) -> tuple[dict[str, Any], list[Message]]:
    """Returns the entry, which may lack its number, and what had to be assumed. Raises `FaultError`."""
    answer = row.at(columns["answer"])
    if answer.kind not in (CellKind.TEXT, CellKind.NUMBER, CellKind.TIME) or _SAVED_DATE.fullmatch(answer.text):
        cause = msg("The spreadsheet has made a date, a rounded number or a formula of this answer.")
        raise FaultError(Fault(cause, msg("Give the column the format “Text”, and type the answer again.")))
    data: dict[str, Any] = {key: text for key, column in columns.items() if (text := row.at(column).text.strip())}
    data["level"] = data.get("level", str(level)).removeprefix("Niveau ").removeprefix("niveau ")
    data["reward"] = _reward(data, row.number)
    if "strand" in data:
        names = {_folded(name.render(language)): key for key, name in STRANDS.items() for language in ("en", "fr")}
        data["strand"] = names.get(_folded(data["strand"]), data["strand"])
    if "accept" in data:
        data["accept"] = [each.strip() for each in re.split(r"[;|\n]", data["accept"]) if each.strip()]
    if "lowest_terms" in data:
        data["lowest_terms"] = _TRUTHS.get(data["lowest_terms"].lower(), data["lowest_terms"])
    guesses = list(_settle_the_answer(data)) if "answer" in data else []
    return {key: data[key] for key in _HEADINGS if key in data}, guesses


def _reward(data: dict[str, Any], turn: int) -> dict[str, str]:
    """Reads a column for each skill, or “2 force, 1 agilité”, or a number of tokens. One token is the default."""
    counts = {skill.value: data.pop(skill) for skill in Skill if skill in data}
    written = data.get("reward", "" if counts else "1")
    return counts | dict(_counted_skills(written)) or {list(Skill)[turn % len(Skill)].value: written}


def _counted_skills(written: str) -> Iterator[tuple[str, str]]:
    """Reads “2 jetons de force” or “force : 2”, from the left, so that no number counts for two skills."""
    stems = {word[:5]: skill.value for skill, name in SKILL_NAMES.items() for word in (skill, name.render("fr"))}
    before = r"(?P<before>[0-9]+)\s*(?:[x×]|(?:jeton|token|point)s?)?\s*(?:de|d['’]|of)?\s*"
    after = r"(?:\s*[:=]\s*|[ x×(]*)(?P<after>[0-9]+)"
    counted = rf"(?:{before})?(?P<stem>{'|'.join(stems)})[a-z]*(?(before)|(?:{after})?)"
    for found in re.finditer(counted, unaccented(written[:200])):
        yield stems[found["stem"]], found["before"] or found["after"] or "1"


def _settle_the_answer(data: dict[str, Any]) -> Iterator[Message]:
    answer = data["answer"]
    kind = _KINDS.get(_folded(data.get("kind", "")), data.get("kind", "").lower())
    measure = (
        None
        if read_time(answer) and ("unit" in data or re.search(r"[:h]\s*\d", answer))
        else _WITH_UNIT.fullmatch(answer)
    )
    if not kind and re.fullmatch(_EXPRESSION, answer):
        kind = Kind.EXPRESSION
        yield msg("The answer is taken to be of the kind “{kind}”.", kind=str(kind))
    elif kind in ("", Kind.NUMBER) and measure and read_number(measure[1]):
        data["answer"], data["unit"] = measure[1], measure[2]
    elif not kind and not read_number(answer):
        kind = Kind.TIME if read_time(answer) else Kind.LIST if ";" in answer else Kind.TEXT
        if kind is not Kind.TEXT or re.search("[0-9]", answer):
            yield msg("The answer is taken to be of the kind “{kind}”.", kind=str(kind))
    if kind in (Kind.LIST, Kind.SET):
        data["answer"] = [item.strip() for item in re.split(";" if ";" in answer else ",", answer)]
    data.pop("kind", None)
    data.update({"kind": str(kind)} if kind and kind != Kind.NUMBER else {})
