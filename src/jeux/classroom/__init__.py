"""This package keeps a class's pupils, their rounds and their games in one SQLite file.

class_file     the file itself, which `format-N.sql` define
pupils, names  who is in the class, and which pupil a written name means
class_lists    reading a class list, and enrolling its pupils
rounds         printed rounds and their verdicts; `copies` keeps their riddles
card_rounds    marked answers to the cards
hands          a group's riddles in a round; `seating` hands them out
choosing       the next round's riddles, from the class's `past`; `worth` evens its sheets, `dealing` its creatures
reasons        why those riddles, in the teacher's words
answer_files   what a file of answers says; `variant_letters` checks its variants, `resending` stores what is new
scans          the sides that were printed; `readings` keeps what scans of them gave, `rescanning` stores what is new,
               and `misplaced_sides` takes them back from the wrong pupil
saved_games    token games and quests, move by move
history        the changes that can be undone
progress       how the class has done, from what `gradebook` reads
marks          that progress as marks for the school's software

A function that takes a `database` works inside a transaction that its caller has opened.
"""
