"""The canvas toolkit: scenes of pictures and controls, painted by Pillow and shown by the window."""
