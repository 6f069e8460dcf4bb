"""Rolling people: for a cast, a party, the reserve, or again."""
