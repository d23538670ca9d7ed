"""`python -m jeux` is the `jeux` command."""

from jeux.cli import command

command()
