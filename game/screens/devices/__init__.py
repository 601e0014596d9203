"""Seats on other devices, as the host's window shows them."""
