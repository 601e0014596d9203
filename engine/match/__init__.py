"""One game in progress, with its history and what each seat sees of it."""
