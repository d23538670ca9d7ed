"""The `jeux` command: read the request, call one action, show the result.

Commands import their action when they run, so that `--help` loads none of them.
"""

import sys
from collections.abc import Sequence

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status: 0 done, 1 the input has a problem, 2 wrong usage, 130 Ctrl-C."""
    try:
        from jeux.cli import app  # Ctrl-C may come while it loads

        return app.main(arguments)
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # a command explains its own, so this one comes from showing help
        from jeux.cli import screen, terminal, usage

        language = usage.asked_language(list(sys.argv[1:] if arguments is None else arguments))
        screen.Screen(language, False).refuse([terminal.lose_output(error)])
        return 1
