"""Cards that open over a screen, and the commands that several screens offer through them."""
