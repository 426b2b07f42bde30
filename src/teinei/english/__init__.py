"""Analysis of the English source. No other package reads its text."""
