"""The adventure is the cooperative game of quests. docs/adventure-rules.md has its rules, A1 to A113.

Its modules read in this order:

world, state, moves    what never changes, where a quest stands, and what can be played
rules                  the referee: `start`, `legal_moves` and `apply`
days, walking, fighting, dice, free_actions, items, story
                       the chapters of the rule book, to which the referee hands each move
match                  a quest together with each morning's riddles
sheets                 mornings that take their riddles from a printed sheet
setup                  what the teacher chooses before a quest, and its checks
menus, descriptions    moves, cards and positions in words
record                 a played quest, written down
quest_format, checks   a world read from a quest file's data, and what can be wrong with that data
bots                   players that measure a quest's balance
"""
