"""The class file: pupils, rounds, answers, and the moves of each game, in SQLite."""
