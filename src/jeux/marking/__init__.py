"""Rows of a sheet → typed answers → verdicts."""
