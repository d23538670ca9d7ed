"""Riddles, cards and creatures, read from YAML and proved."""
