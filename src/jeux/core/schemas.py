"""This module checks data whose scalars are all text against the JSON Schemas, and explains each mismatch."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from jeux.core.folders import shipped
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Fault, Where, excerpt, suggest

_SPELLINGS = {
    "integer": re.compile(r"[-+]?[0-9]{1,18}"),
    "number": re.compile(r"[-+]?[0-9]{1,18}([.,][0-9]{1,18})?"),
    "boolean": re.compile("true|false"),
}
_TYPE_NAMES = {
    "string": msg("a single value"),
    "integer": msg("a whole number"),
    "number": msg("a number"),
    "boolean": msg("true or false"),
    "array": msg("a list, such as [a, b]"),
    "object": msg("keys with their values, such as {example}", example="{a: 1, b: 2}"),
}


def schema_faults(data: Any, schema: str) -> list[Fault]:
    """Returns what is wrong with the data. `schema` is a file name in `schemas/`, less its ending."""
    faults = [fault for error in _validator(schema).iter_errors(data) for fault in _explain(error)]
    return list(dict.fromkeys(faults))


@cache
def _schemas() -> Any:
    """Returns the registry of all our schemas, so that one can refer to another."""
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    schemas = {path.name: json.loads(path.read_bytes()) for path in shipped("schemas").glob("*.schema.json")}
    for schema in schemas.values():
        del schema["$schema"]  # or each reference would switch back to the stock validator
    return Registry().with_resources((name, DRAFT202012.create_resource(s)) for name, s in schemas.items()).crawl()


@cache
def _validator(schema: str) -> Any:
    """Returns jsonschema's validator, extended to tell the type of a scalar by its spelling."""
    from jsonschema import Draft202012Validator, ValidationError, validators

    stock: Any = Draft202012Validator

    def spelt(name: str) -> Any:
        return lambda _, value: isinstance(value, str) and bool(_SPELLINGS[name].fullmatch(value))

    def bound(keyword: str) -> Any:
        def check(validator: Any, limit: float, value: Any, _: Any) -> Iterator[ValidationError]:
            if validator.is_type(value, "number"):
                number = float(value.replace(",", "."))
                if number < limit if keyword == "minimum" else number > limit:
                    yield ValidationError(keyword)

        return check

    def all_of(validator: Any, branches: list[Any], value: Any, schema: Any) -> Any:
        """Passes over the branches that are for another `kind`, of which a figure has twenty."""
        if isinstance(value, dict) and "kind" in value:
            branches = [branch for branch in branches if _kind_of(branch) in (None, value["kind"])]
        return stock.VALIDATORS["allOf"](validator, branches, value, schema)

    extend: Any = validators.extend
    types = stock.TYPE_CHECKER.redefine_many({name: spelt(name) for name in _SPELLINGS})
    keywords = {"minimum": bound("minimum"), "maximum": bound("maximum"), "allOf": all_of}
    extended = extend(stock, keywords, type_checker=types)
    return extended(_schemas().contents(f"{schema}.schema.json"), registry=_schemas())


def _kind_of(branch: Any) -> Any:
    """Returns the one `kind` that a branch of a schema says anything about, or None."""
    is_conditional = branch.keys() == {"if", "then"}
    return branch["if"].get("properties", {}).get("kind", {}).get("const") if is_conditional else None


def _explain(error: Any) -> Iterator[Fault]:
    """Yields the faults that one error of the validator stands for."""
    where: Where = tuple(error.absolute_path)
    if error.validator == "additionalProperties":
        known = error.schema["properties"]
        for key in _unknown_keys(error):
            fix = suggest(key, known, msg("The keys allowed here are: {keys}.", keys=tuple(known)))
            yield Fault(msg("“{key}” is not a known key.", key=excerpt(key)), fix, (*where, key))
    elif error.validator == "required":
        none = msg("Add it.")
        # A misspelling stands for the missing key, but only where it is itself reported.
        reported = _unknown_keys(error) if error.schema.get("additionalProperties") is False else ()
        meant = [suggest(key, error.schema["properties"], none) for key in reported]
        for key in error.validator_value:
            if key not in error.instance and not any(fix.arguments.get("word") == key for fix in meant):
                example = error.schema.get("properties", {}).get(key, {}).get("examples")
                fix = msg("Add a line such as “{key}: {value}”.", key=key, value=_flow(example[0])) if example else none
                yield Fault(msg("“{key}” is missing.", key=key), fix, where)
    elif error.validator == "dependentRequired":
        for key, needed in error.validator_value.items():
            for other in [other for other in needed if key in error.instance and other not in error.instance]:
                yield Fault(msg("“{key}” needs “{other}” beside it.", key=key, other=other), msg("Add it."), where)
    else:
        key = next((step for step in reversed(where) if isinstance(step, str)), "")
        yield Fault(*_mismatch(error, excerpt(key)), where)


def _unknown_keys(error: Any) -> list[str]:
    return [key for key in error.instance if key not in error.schema.get("properties", ())]


def _mismatch(error: Any, key: str) -> tuple[Message, Message]:
    """Returns the cause and the fix for a value that breaks a rule."""
    rule, limit, value = error.validator, error.validator_value, error.instance
    shown = excerpt(_flow(value))
    cause = msg("“{key}” cannot be “{value}”.", key=key, value=shown)
    if not key:
        cause = msg("“{value}” is not a complete item of the list.", value=shown)
    elif value in ("", [], {}):
        cause = msg("“{key}” is empty.", key=key)
    if rule == "type":
        wanted = _TYPE_NAMES[limit if isinstance(limit, str) else limit[0]]
        if isinstance(value, dict) and "string" in limit:
            return cause, msg("Put it in quotes: a colon or a brace has a special meaning.")
        return cause, msg("Write {expected}.", expected=wanted)
    if rule in ("enum", "const"):
        choices = (*map(str, limit if rule == "enum" else [limit]), *error.schema.get("otherChoices", ()))
        return cause, suggest(shown, choices, msg("Choose among: {choices}.", choices=choices))
    if rule in ("minimum", "maximum"):
        least, most = (str(error.schema.get(end, "…")) for end in ("minimum", "maximum"))
        return cause, msg("Write a number from {least} to {most}.", least=least, most=most)
    if rule == "maxLength":
        return msg("“{key}” is too long.", key=key), msg("Keep it within {limit} characters.", limit=limit)
    if rule in ("maxItems", "maxProperties"):
        return msg("“{key}” has too many items.", key=key), msg("Keep {limit} at most.", limit=limit)
    if rule in ("minItems", "minProperties"):
        return cause, plural("Give at least {count} item.", "Give at least {count} items.", limit)
    if rule == "uniqueItems":
        return msg("“{key}” holds the same item twice.", key=key), msg("Remove one.")
    if example := error.schema.get("examples"):
        return cause, msg("Write something like “{value}”.", value=_flow(example[0]))
    return cause, msg("Correct it, or remove it.")


def _flow(value: Any) -> str:
    """Writes the value as one line of YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else str(value)
