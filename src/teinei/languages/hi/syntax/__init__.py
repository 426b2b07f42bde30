"""Hindi sentences, clauses, subjects and address forms."""
