"""Rolling what joins people: ties, kinship, wants, secrets and intrigues."""
