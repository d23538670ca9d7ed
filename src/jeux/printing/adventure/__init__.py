"""The printed adventure: its board, its pieces and its papers."""
