"""Rolling foes, and scaling them to a party."""
