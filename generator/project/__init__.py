"""Files in and out of content/."""
