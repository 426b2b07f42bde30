"""The parse of a segment, and its alignment with the English source."""
