"""Pronouns, possessives and salutations."""
