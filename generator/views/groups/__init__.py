"""Views of several people on one handout."""
