"""Rules for the plain and polite forms of predicates."""
