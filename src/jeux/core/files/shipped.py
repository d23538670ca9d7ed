"""Where the content, schemas and templates that come with the program are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[2]


def shipped(name: Literal["content", "schemas", "templates"]) -> Path:
    """The checkout comes first, because an editable install holds stale copies."""
    checkout = _PACKAGE.parent.parent
    if _PACKAGE.parent.name == "src" and (checkout / name).is_dir():
        return checkout / name
    return _PACKAGE / "_shipped" / name
