"""The co-op's pictures. None of them knows anything of a position."""
