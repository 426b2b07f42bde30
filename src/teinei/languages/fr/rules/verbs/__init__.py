"""Finite verbs: their subject and their mood."""
