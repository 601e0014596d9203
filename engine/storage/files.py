"""What the rest of the program may do with files."""

from engine.storage.reading import check_size, decode, is_log, load, load_option, read_game
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, cause, free_name, save, write_log, write_whole

__all__ = [
    "LOG_SUFFIX", "TEXT_SUFFIX", "cause", "check_size", "decode", "free_name", "is_log", "load",
    "load_option", "read_game", "save", "write_log", "write_whole",
]  # fmt: skip
