"""Maths riddles in French, proved by machine and printed as a card game."""
