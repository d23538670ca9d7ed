"""The adventure on the projector."""
