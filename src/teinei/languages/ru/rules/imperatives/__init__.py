"""Imperatives, and the words that are spelled like them."""
