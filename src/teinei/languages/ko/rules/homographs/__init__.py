"""Forms that only look like a speech level or like address."""
