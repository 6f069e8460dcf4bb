"""Skein of Destiny, by Dave Morris."""
