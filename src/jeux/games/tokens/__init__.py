"""In the token game, players solve riddles to earn skill tokens, then spend them on creatures (T1 to T18).

combat   rivals spend their tokens
team     a team spends them, through the same `start`, `legal_moves` and `apply`
match    rounds of riddles and a combat make a whole game
setup    what the teacher chooses before a game is checked
record   a combat is written down, and read back
bots     many games are played, to measure the balance
"""
