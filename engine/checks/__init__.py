"""Recorded games as tests: what they assert, and what is said when it fails."""
