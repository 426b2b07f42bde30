"""The rules of Russian, by topic."""

from teinei.types import Gender, Style

MASCULINE_STYLE = Style(listener_gender=Gender.MASCULINE)
"""For examples in which ты needs a gender."""
