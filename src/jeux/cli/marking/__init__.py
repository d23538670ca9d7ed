"""The dialogues and the display of marking, which `mark` and `play` share."""
