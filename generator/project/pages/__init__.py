"""The GM's own Markdown pages."""
