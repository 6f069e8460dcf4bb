"""Rolling what joins people: ties, households, wants, secrets and intrigues."""
