"""What the games share: the deal, a round of riddles, the deadline, the list of moves. All of it is pure."""
