"""The parts of a Dutch sentence: its clauses, their verbs and their noun phrases."""
