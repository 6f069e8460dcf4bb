"""What is drawn on letters, writs, notices and maps."""
