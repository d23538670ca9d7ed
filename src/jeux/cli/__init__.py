"""The `jeux` command, which reads the request, calls an action and shows the result."""

from collections.abc import Sequence

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status: 0 done, 1 the input has a problem, 2 wrong usage, 130 Ctrl-C."""
    try:
        from jeux.cli.app import run  # Ctrl-C may come while it loads

        return run(arguments)
    except KeyboardInterrupt:
        return 130
