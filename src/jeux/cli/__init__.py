"""The `jeux` command: read the request, call one action, show the result.

Commands import their action when they run, so that `--help` loads none of them.
"""

from jeux.cli.app import main

__all__ = ["main"]
