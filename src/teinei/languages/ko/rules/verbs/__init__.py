"""Sentence endings: detecting their speech level, and converting them to another."""
