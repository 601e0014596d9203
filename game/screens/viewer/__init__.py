"""The screen on which a game is replayed and reviewed."""
