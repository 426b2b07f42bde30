"""Finite verbs, and their agreement with a subject."""
