"""This package has `jeux play`, and what the prompts of both games share."""
