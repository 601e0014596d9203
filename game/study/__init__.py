"""What the viewer, lessons, retries and puzzles work from, with no drawing."""
