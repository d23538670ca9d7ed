"""This package has one function for each thing that a teacher does. The command and the pages both call them.

banks, quests, check, listing     riddles and quests are opened, checked and listed; `flags` holds her opinion of them
new, writing, own_bank, exchange  she writes riddles, keeps them, and passes them on
build, build_adventure, bundle    kits are printed, for her `printer`; `artwork` shows their art on the pages
mark, sheet_keys, printed_keys    sheets are marked against the right keys; `report` writes the results
card_prints                       her riddles are noted as they were printed on cards
classes                           a class is kept, from its list to its marks
play, simulate                    games are refereed, or played by bots
backups, restore, doctor          her data is saved, put back and checked; `shortcut` opens the pages
"""
