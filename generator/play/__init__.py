"""What a game system's commands are given, and what they give back."""
