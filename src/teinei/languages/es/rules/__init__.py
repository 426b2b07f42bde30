"""The rules that Spanish adds to those of the Romance family."""
