"""The named rules of Hindi, by topic."""
