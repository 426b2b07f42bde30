"""The subject of a clause that omits it."""
