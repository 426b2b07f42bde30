"""Greetings, and the abbreviations of *s'il vous plaît* and *s'il te plaît*."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.syntax import FORMAL, INFORMAL, Parse

FAMILIAR_GREETING = Rule(
    "fr.pronoun.familiar-greeting",
    "familiar greeting",
    Example("Salut Léa, tu viens ?", "formal", "Bonjour Léa, vous venez ?"),
)
_FORMAL_PLEASE = Rule(
    "fr.pronoun.formal-please",
    "formal “please”",
    Example("Un café, svp.", "informal", "Un café, stp."),
    feature_name="formal “please”",
)
_INFORMAL_PLEASE = Rule(
    "fr.pronoun.informal-please",
    "informal “please”",
    Example("Un café, stp.", "formal", "Un café, svp."),
    feature_name="informal “please”",
)


def has_familiar_greeting(parse: Parse) -> bool:
    """An opening *salut* is no marker, but it is replaced together with *tu*."""
    return parse.get_key(0) in lexicon.FAMILIAR_GREETINGS and parse.get_key(1) not in ("de", "du", "des")


def analyze_please_abbreviation(parse: Parse, index: int) -> None:
    word = parse.get_key(index)
    if "v" in word:
        parse.add_form(index, FORMAL, _FORMAL_PLEASE, word.replace("v", "t"))
    else:
        parse.add_form(index, INFORMAL, _INFORMAL_PLEASE, word.replace("t", "v"))
