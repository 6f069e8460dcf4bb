"""One-shot adventures: frames, and how one is filled for a party."""
