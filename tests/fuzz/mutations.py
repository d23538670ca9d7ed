"""Small changes to valid input: to its bytes, its words, its cells or its YAML nodes."""

import re
from copy import deepcopy

import yaml

NUMBERS = [
    *"0 1 2 3 4 5 7 12 13 24 60 99 100 360 1000 1440 99999 -1 -0 +2 007 0.5 1,5 1/3 1/0 0.000001 1e9 ² ٣ ½ ①".split(),  # noqa: SIM905
    *("9" * length for length in (9, 18, 19, 31, 400, 5000)),
]
SIGNS = [*" \t\n\"'\\,;:.-+*/^=<>()[]{}|#&!?%@_~…«’°€éßİ漢🐸\u00a0\u200b\u200d\u0301\u202e\ufe0f", "..", ": ", "\n\n"]
WORDS = [
    *("", " ", "?", "a", "true", "null", "answer", "{answer}", "{a}", "{a:time}", "1..3", "3..1", "0..10^30", "real"),
    *("10^999", "1/10^999", "1/2^3000", "9^9^9", "sqrt(2)", '"mot"', '""', "12:30", "24:00", "<b>&", "👨‍👩‍👧", "🇫🇷"),
    *("mot " * 300, "m" * 3000, "(" * 200),
]


def some(chance):
    """How many changes to make. With more, few inputs would be accepted."""
    return range(chance.choice([1, 1, 1, 2, 2, 3]))


def changed_text(text, chance, others=("",)):
    """A number, a word or a sign is replaced, added, repeated or lost. `others` lend their words."""
    pieces = _pieces(text) or [""]
    digits = [at for at, piece in enumerate(pieces) if piece.isdecimal()]
    at = chance.randrange(len(pieces))
    match chance.randrange(10):
        case 0 | 1 if digits:
            pieces[chance.choice(digits)] = str(chance.randrange(chance.choice([4, 13, 400])))
        case 2 | 3 if digits:
            pieces[chance.choice(digits)] = chance.choice(NUMBERS)
        case 4:
            pieces.insert(at, chance.choice(SIGNS))
        case 5:
            del pieces[at : at + chance.choice([1, 2, 1000])]
        case 6:
            pieces[at:at] = pieces[at : at + 2] * chance.choice([1, 1, 5, 150])
        case 7:
            return chance.choice(chance.choice([WORDS, NUMBERS, SIGNS]))
        case _:
            pieces[at] = chance.choice(_pieces(chance.choice([text, chance.choice(others)])) or WORDS)
    return "".join(pieces)


def _pieces(text):
    return re.findall(r"\d+|[^\W\d]+|.", text, re.DOTALL)


def changed_bytes(content, chance):
    at, lines = chance.randrange(len(content) + 1), content.splitlines(keepends=True) or [b""]
    match chance.randrange(6):
        case 0:
            return content[:at] + chance.randbytes(1) + content[at + 1 :]
        case 1:
            return content[:at] + content[at + chance.choice([1, 4, 40, len(content)]) :]
        case 2:
            lines.insert(chance.randrange(len(lines)), chance.choice(lines))
            return b"".join(lines)
        case 3:
            encoding = chance.choice(["utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850", "utf-8-sig"])
            return content.decode(errors="replace").encode(encoding, "replace")
    return content[:at] + chance.choice(SIGNS).encode() + content[at:]


def changed_rows(rows, chance, words):
    rows = [list(row) for row in rows] or [[]]
    row = rows[min(chance.randrange(len(rows)), chance.choice([0, 1, len(rows)]))]
    row += [] if row else [""]
    column = chance.randrange(len(row))
    match chance.randrange(12):
        case 0:
            rows.insert(chance.randrange(len(rows) + 1), list(row))
        case 1:
            rows.remove(row)
        case 2:
            return [[*each[:column], *each[column + 1 :]] for each in rows]
        case 3:
            return [[*each, *each[column : column + 1]] for each in rows]
        case 4:
            return [[each[at] if at < len(each) else "" for each in rows] for at in range(max(map(len, rows)))]
        case 5:
            rows.insert(chance.randrange(len(rows) + 1), chance.choices(words, k=chance.randint(0, 3)))
        case 6 | 7:
            row[column] = chance.choice(words)
        case _:
            row[column] = changed_text(row[column], chance, words)
    return rows


class Corpus:
    """Valid YAML data. A node may be replaced by one that has the same key in any of them."""

    def __init__(self, samples):
        self.samples, self.by_key, self.siblings = list(samples), {}, {}
        for holder, place, key in _places(self.samples):
            self.siblings.setdefault(key, {}).update(holder if isinstance(holder, dict) else {})
            self.by_key.setdefault(key, []).append(holder[place])
        self.keys = list(self.by_key)

    def changed(self, chance, sample=None):
        root = [deepcopy(chance.choice(self.samples) if sample is None else sample)]
        for _ in some(chance):
            if places := list(_places(root))[1:]:
                self._change(*chance.choice(places), chance)
        return root[0]

    def _change(self, holder, place, key, chance):
        value, alike = holder[place], self.by_key.get(key, [""])
        match chance.randrange(14):
            case 0:
                del holder[place]
            case 1 if isinstance(holder, list):
                holder[place:place] = [deepcopy(value) for _ in range(chance.choice([1, 1, 2, 6, 40]))]
            case 1:
                holder[changed_text(place, chance, self.keys)] = holder.pop(place)
            case 2 if isinstance(holder, dict):
                siblings = self.siblings.get(place, holder)
                holder.update(deepcopy([chance.choice([*siblings.items()])]))
            case 3:
                holder[place] = chance.choice([[value], {"a": value}, [], {}, "", [[]]])
            case 4 | 5:
                holder[place] = deepcopy(chance.choice(alike))
            case _ if isinstance(value, str):
                holder[place] = changed_text(value, chance, [str(chance.choice(alike))])
            case _:
                holder[place] = deepcopy(chance.choice(alike))


def _places(node, key=""):
    """Each value's holder, its place there, and the key above it."""
    for place, value in node.items() if isinstance(node, dict) else enumerate(node):
        own = place if isinstance(node, dict) else f"{key}-"
        yield node, place, own
        yield from _places(value, own) if isinstance(value, dict | list) else ()


def load(text):
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):
    def ignore_aliases(self, data):
        return True


def as_yaml(data, chance):
    """In any style, and now and then damaged."""
    flow = chance.choice([False, None, True])
    content = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=flow).encode()
    return changed_bytes(content, chance) if chance.random() < 0.1 else content
