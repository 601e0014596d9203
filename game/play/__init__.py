"""A game in progress: who has the screen, what they may see, undo, and the thinking process."""
