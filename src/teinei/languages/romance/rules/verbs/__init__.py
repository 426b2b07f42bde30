"""Finite verbs: their markers and edits. The modules decide whether the listener is the subject."""

from teinei.grammar.rule import Example, Rule

SECOND_PERSON_VERB = Rule(
    "romance.verb.second-person",
    "2nd person singular verb",
    Example("¿Deseas continuar?", "formal", "¿Desea continuar?", lang="es"),
    feature_name="2nd person singular verb",
)
THIRD_PERSON_VERB = Rule(
    "romance.verb.third-person-address",
    "3rd person verb as address",
    Example("¿Desea continuar?", "informal", "¿Deseas continuar?", lang="es"),
    feature_name="3rd person verb as address",
)
VERB_EDIT = Rule(
    "romance.verb.inflection",
    "{formality} verb form",
    Example("Vuoi continuare?", "formal", "Vuole continuare?", lang="it"),
)
