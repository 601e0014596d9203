"""What the bundle and its two programs are called."""

WINDOWED = "Zero Day"
CONSOLE = "zeroday"
"""Windows and macOS ignore case, so it is the space that tells the two apart."""
DISTRIBUTION = "zero-day"
LICENCES = "Licences.txt"
