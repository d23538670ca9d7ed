"""How a batch is named on paper, and on the disk."""


def batch_name(code: str) -> str:
    return f"série {code}" if code else "série de base"


def level_folder(level: int, code: str) -> str:
    """A batch has its own folder, so that it never replaces another's key."""
    return f"level-{level}-{code}" if code else f"level-{level}"
