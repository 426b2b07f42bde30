"""The mood of a clause: telling imperatives and requests from statements, questions and proposals."""
