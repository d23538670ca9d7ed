"""The two games, `tokens` and `adventure`, and what they share: the set-up, the deal, a round of riddles, the journal.

A game is a frozen state, `legal_moves(state)` and `apply(state, move)`. Dice and draws arrive inside the moves, so
nothing here touches a file, a clock or a terminal. Numbers such as T10 or A105 name a rule.
"""
