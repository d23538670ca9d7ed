"""Riddles are read from a bank's YAML files, checked, proved, and given fresh numbers for each batch."""
