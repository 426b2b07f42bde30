"""Distinguishing an imperative from a question, a statement or a noun."""
