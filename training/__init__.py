"""Whatever makes weights or bundled puzzles, each run with `python -m training.NAME`."""
