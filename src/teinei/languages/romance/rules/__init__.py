"""The rules that Portuguese, Spanish and Italian share."""
