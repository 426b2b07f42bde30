"""Finite verbs."""

from teinei.grammar.rule import Example, Rule

UNKNOWN_VERB = Rule(
    "germanic.verb.unknown",
    "its verb was not recognised",
    Example("Wann blorfst du?", "formal", is_unresolved=True, lang="de"),
    Example("Blorft u vaak?", "informal", is_unresolved=True, lang="nl"),
)
