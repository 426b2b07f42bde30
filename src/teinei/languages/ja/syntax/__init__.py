"""Sentences, predicates and their subjects."""
