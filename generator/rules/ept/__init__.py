"""Empire of the Petal Throne with the social-class skill rules."""
