"""What German and Dutch share: verb-second and verb-final clauses, and word-for-word replacement."""
