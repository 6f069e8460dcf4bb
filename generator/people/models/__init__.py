"""What a character's file and a recipe hold."""
