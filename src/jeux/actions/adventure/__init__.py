"""What a teacher does with the adventure: load a quest, print it, play it, replay it, simulate it."""
