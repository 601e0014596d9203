"""What is kept on disk: where it lies, the saves, the settings, and the save that is open."""
