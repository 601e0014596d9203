"""What is kept on disk: the saves and their index, the records, set-ups and settings."""
