"""Finite verbs, and the past tenses and adjectives that agree with the listener."""
