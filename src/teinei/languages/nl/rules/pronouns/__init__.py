"""Pronouns, possessives, reflexives and salutations."""
