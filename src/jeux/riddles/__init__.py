"""Riddles are read from a bank's YAML files, checked, proved, and given fresh numbers for each batch.

bank                        riddles, cards and creatures, once they are read
bank_files, loading         a bank's files are found and read
catalogue, topics           a shipped riddle is chosen without being read, by what it is about
own_cards                   the teacher's own riddles keep their cards
entries, named_numbers      one riddle is read, with the numbers that it names
shown                       its figure and its choices are drawn
proving, draws, batches     its key is proved, and fresh numbers are drawn for it
consistency                 its texts are held against its key
equalities, written_maths   the arithmetic in its sentences is read and checked
form, spreadsheet           a riddle that is typed outside YAML becomes an entry
form_faults                 its faults are reworded for a form
calculations, following     a form's calculation is respelt, and its digits follow the numbers that vary
kept_parts                  what a form keeps and cannot show is held against an edit
"""
