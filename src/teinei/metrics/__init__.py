"""Measures of register and of translation quality."""
