"""Words that only look like address."""
