"""The named rules of Vietnamese, by topic."""
