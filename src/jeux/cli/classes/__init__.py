"""The commands under `jeux class`."""
