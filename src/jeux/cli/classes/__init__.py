"""This package has the commands under `jeux class`."""
