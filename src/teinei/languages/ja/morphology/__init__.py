"""Morphemes, their analysis and their inflection."""
