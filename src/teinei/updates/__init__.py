"""Updating an existing output file without replacing text that a person wrote."""
