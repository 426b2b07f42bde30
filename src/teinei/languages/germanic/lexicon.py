"""The punctuation of German and Dutch."""

TERMINATORS = frozenset(".!?…:•|")
SEPARATORS = frozenset(",;–—-")
