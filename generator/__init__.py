"""Printable Tékumel handouts: character sheets, natal charts and a static gallery."""

__version__ = "0.3.0.dev0"
