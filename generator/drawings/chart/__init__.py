"""The natal chart."""
