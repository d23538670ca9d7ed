"""`jeux play`: the prompts, which children read, and which are therefore always in French."""
