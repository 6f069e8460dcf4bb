"""The game rules: pure functions with no files, clock or global random state."""
