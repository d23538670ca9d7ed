"""Riddles belong to these seven branches of mathematics."""

from jeux.core.messages import msg

STRANDS = {
    "arithmetic": msg("arithmetic"),
    "fractions": msg("fractions"),
    "geometry": msg("geometry"),
    "measure": msg("measure"),
    "logic": msg("logic"),
    "counting": msg("counting"),
    "patterns": msg("patterns"),
}
