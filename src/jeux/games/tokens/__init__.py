"""The token game: players solve riddles to earn skill tokens, then spend them on creatures (T1 to T18)."""
