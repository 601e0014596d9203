"""A live game, served to browsers on the local network."""
