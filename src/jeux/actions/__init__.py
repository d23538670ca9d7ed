"""One function for each thing that a teacher does."""
