"""The rules that Italian adds to those of the Romance family."""
