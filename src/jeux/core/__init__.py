"""This package holds what every other needs: messages, problems, French, skills, keys and files."""
