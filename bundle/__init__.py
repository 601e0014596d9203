"""Builds a folder that runs Zero Day with no Python installed. docs/bundle.md tells how."""
