"""This package has one function for each thing that a teacher does. The command and the pages both call them."""
