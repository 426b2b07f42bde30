"""The named rules of Korean, by topic."""
