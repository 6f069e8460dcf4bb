"""Casts on disk: found, read, rolled and saved."""
