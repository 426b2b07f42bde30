"""The rules of Dutch."""
