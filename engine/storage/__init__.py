"""Games on disk: the log, the text, and the files that hold them."""
