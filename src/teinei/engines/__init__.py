"""Engines produce draft translations."""
