"""Forms that only look like address."""
