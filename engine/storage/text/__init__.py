"""The text format: headers, then one `actor: action` a line. docs/text.md describes it."""

from engine.storage.text.finding import NO_GAME, TextStream, read_text
from engine.storage.text.selection import Selection, end_to_send
from engine.storage.text.writer import write_text

__all__ = ["NO_GAME", "Selection", "TextStream", "end_to_send", "read_text", "write_text"]
