"""Riddles as YAML that is pleasant to edit, and that reads back the same."""

import re
import sys
from typing import Any

import yaml

from jeux.core.yaml_files import needs_double_quotes


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Lists are indented, as in the manual."""
        super().increase_indent(flow, False)


def _represent(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    """Our reader parts paragraphs at every line end but in these two styles; PyYAML falls back on the second."""
    kind = "int" if re.fullmatch("0|[1-9][0-9]*", text) else "str"
    style = '"' if needs_double_quotes(text) else "|" if "\n" in text else None
    return dumper.represent_scalar(f"tag:yaml.org,2002:{kind}", text, style)


_Dumper.add_representer(str, _represent)


def bank_text(*entries: dict[str, Any]) -> str:
    text = yaml.dump({"riddles": list(entries)}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return re.sub(r"(?<!^riddles:)\n(?=  - )", "\n\n", text)
