"""The rules that German and Dutch share."""
