"""Typed data for the templates, made from what an audience sees."""
