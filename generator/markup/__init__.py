"""Users' Markdown as safe HTML. Start at convert.py."""
