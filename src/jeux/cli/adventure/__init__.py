"""The commands of `jeux adventure`."""
