"""Spelling, errors and validation shared by every other layer."""
