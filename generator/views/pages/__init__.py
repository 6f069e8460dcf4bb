"""Views of Markdown pages on paper."""
