"""Spelling, analysis and inflection of Hindi words."""
