"""Views of one person."""
