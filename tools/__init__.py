"""Development tools: the benchmark and the README's pictures."""
