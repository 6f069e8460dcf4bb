"""Seals, emblems and borders."""
