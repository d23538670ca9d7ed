"""What every other package needs: messages, problems, French, skills, keys and files."""
