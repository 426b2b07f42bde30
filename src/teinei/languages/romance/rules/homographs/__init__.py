"""Forms that only look like address: nouns, names and interface labels."""
