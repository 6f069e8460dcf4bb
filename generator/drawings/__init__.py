"""Charts, seals and ornament, as geometry."""
