"""What a teacher does with a class: keep its list, print its rounds, mark them, follow its progress."""
