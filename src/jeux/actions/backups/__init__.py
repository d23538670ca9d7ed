"""Back up all that the teacher has stored, and restore it."""
