"""Imperatives: their markers and edits. The modules decide whether a verb is one."""

from teinei.grammar.rule import Example, Rule

FORMAL_IMPERATIVE = Rule(
    "romance.imperative.formal",
    "formal imperative",
    Example("Hágalo ahora.", "informal", "Hazlo ahora.", lang="es"),
    feature_name="formal imperative",
)
INFORMAL_IMPERATIVE = Rule(
    "romance.imperative.informal",
    "informal imperative",
    Example("Hazlo ahora.", "formal", "Hágalo ahora.", lang="es"),
    feature_name="informal imperative",
)
IMPERATIVE_EDIT = Rule(
    "romance.imperative.inflection",
    "{formality} imperative",
    Example("Dimmi la verità.", "formal", "Mi dica la verità.", lang="it"),
)
POSSIBLE_IMPERATIVE = Rule(
    "romance.imperative.or-statement",
    "may be an imperative or a statement",
    Example("Cierra la sesión.", "formal", is_unresolved=True, lang="es"),
)
