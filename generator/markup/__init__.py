"""Users' Markdown as safe HTML."""
