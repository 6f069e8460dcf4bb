"""Printable Tékumel handouts: character sheets, natal charts and a static gallery."""
