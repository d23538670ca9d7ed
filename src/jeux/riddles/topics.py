"""A topic is what a riddle is about, in the words of the school programmes. They are listed in content/topics.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from jeux.core.french import unaccented
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.core.yaml_files import read_yaml
from jeux.riddles.bank_files import shipped_topics


@dataclass(frozen=True)
class Topic:
    """A topic has an English `key` and a French `name`. `france` and `quebec` say where each programme puts it."""

    key: str
    name: str
    also: tuple[str, ...]
    france: str
    quebec: str


@cache
def all_topics() -> Mapping[str, Topic]:
    """Returns the topics by key, in the order of the programmes."""
    entries = read_yaml(shipped_topics()).data["topics"]
    return {each["key"]: Topic(**{**each, "also": tuple(each["also"])}) for each in entries}


def topic_key(typed: str) -> str:
    """Returns the key of the topic that this key or French name means, whatever its case, accents and plural."""
    if typed in (topics := all_topics()):
        return typed
    names = {name: topic.key for topic in topics.values() for name in (topic.key, topic.name, *topic.also)}
    if key := {_plain(name): key for name, key in names.items()}.get(_plain(typed)):
        return key
    cause = msg("There is no topic “{topic}”.", topic=excerpt(typed))
    raise FaultError(Fault(cause, suggest(typed, names, msg("“jeux topics” lists them."))))


def _plain(name: str) -> str:
    return " ".join(word.removesuffix("s") for word in unaccented(name).replace("-", " ").split())
