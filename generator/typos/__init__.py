"""Typing mistakes in users' YAML: finding the likely one, and saying how to mend it."""
