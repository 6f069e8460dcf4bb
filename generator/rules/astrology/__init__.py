"""Celestial Harmonics, by Patrick Brady."""
