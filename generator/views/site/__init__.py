"""Views that only the sites and the pocket show."""
