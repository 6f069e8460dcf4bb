"""Whole people from the rules: names, identity, ties and parties."""
