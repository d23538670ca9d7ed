"""The cooperative adventure: its rules, as a pure state machine with one file for each topic."""
