"""What is printed for a round of a whole class: the pupils' sheets, the combat sheets and the key."""
