"""Riddles are read from a bank's YAML files, checked, proved, and given fresh numbers for each batch.

bank                        riddles, cards and creatures, once they are read
bank_files, loading         a bank's files are found and read
entries, named_numbers      one riddle is read, with the numbers that it names
proving, draws, batches     its key is proved, and fresh numbers are drawn for it
consistency                 its texts are held against its key
equalities, written_maths   the arithmetic in its sentences is read and checked
form, spreadsheet           a riddle that is typed outside YAML becomes an entry
"""
