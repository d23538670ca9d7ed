"""This package referees a quest at the prompts, for `jeux adventure play`."""
