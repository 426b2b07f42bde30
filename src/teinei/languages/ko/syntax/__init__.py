"""Korean words, sentences, predicates and subjects."""
