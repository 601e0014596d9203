"""The three games. Each is reached by its name, through `engine.core.registry`."""
