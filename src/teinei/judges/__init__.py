"""Judges label the register of a text."""
