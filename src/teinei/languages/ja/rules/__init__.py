"""The named rules of Japanese, by topic."""
