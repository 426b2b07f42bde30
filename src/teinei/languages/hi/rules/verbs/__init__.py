"""Verbs that agree with the listener."""
