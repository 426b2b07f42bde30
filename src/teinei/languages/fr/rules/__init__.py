"""The rules of French, by topic."""
