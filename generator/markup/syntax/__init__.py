"""Patterns in source text, which are dealt with before Markdown reads it."""
