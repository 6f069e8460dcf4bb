"""The shape of the setting's tables."""
