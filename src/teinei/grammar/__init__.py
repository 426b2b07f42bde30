"""The framework that every language is built on: rules, tokens, clauses, address forms and edit planning."""
