"""`jeux mark` and `jeux play` share these questions and displays of marking."""
