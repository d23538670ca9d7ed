"""The two games are `tokens` and `adventure`. They share a `setup`, a `deal`, a `round` of riddles and a `journal`.

A game is a frozen state, `legal_moves(state)` and `apply(state, move)`. Dice and draws arrive inside the moves, so
nothing here touches a file, a clock or a terminal. Numbers such as T10 or A105 name a rule.
"""
