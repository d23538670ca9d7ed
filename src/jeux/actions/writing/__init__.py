"""Write a riddle in a form, and keep it in the teacher's own bank.

`form` turns the fields into a bank's entry and back, `trial` finds all that would stop a build, `wording` says it
without YAML, and `shelf` keeps the files.
"""
