"""Keeping private what was private, whatever becomes of the files."""
