"""The rules that Portuguese adds to those of the Romance family."""
