"""The text format: headers, then one `actor: action` a line. docs/text.md describes it."""

from engine.storage.text.finding import NO_GAME, TextStream, read_text
from engine.storage.text.writer import count_variations, write_text

__all__ = ["NO_GAME", "TextStream", "count_variations", "read_text", "write_text"]
