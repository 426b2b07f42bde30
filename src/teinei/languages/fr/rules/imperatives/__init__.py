"""Imperatives and requests."""
