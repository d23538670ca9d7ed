"""One module for each kind of key: a reading of the answer, held against the key."""
