"""Readers for texts labelled with their register."""
