"""The rules of German."""
