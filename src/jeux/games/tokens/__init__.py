"""The token game: a frozen state, `legal_moves` and `apply`. Dice and shuffles arrive inside the moves."""
