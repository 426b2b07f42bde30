"""Pronouns, possessives and clitics: their markers and edits. The modules decide who they refer to."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import DATIVE, OBJECT, POSSESSIVE, REFLEXIVE, STRESSED, SUBJECT

_SUBJECT_MARKER = Rule(
    "romance.pronoun.subject",
    "subject pronoun",
    Example("Tu tens razão.", "formal", "Você tem razão.", lang="pt-PT"),
    feature_name="subject pronoun",
)
_STRESSED_MARKER = Rule(
    "romance.pronoun.stressed",
    "stressed pronoun",
    Example("Esto es para ti.", "formal", "Esto es para usted.", lang="es"),
    feature_name="stressed pronoun",
)
_REFLEXIVE_MARKER = Rule(
    "romance.pronoun.reflexive",
    "reflexive pronoun",
    Example("No te preocupes.", "formal", "No se preocupe.", lang="es"),
    feature_name="reflexive pronoun",
)
_DATIVE_MARKER = Rule(
    "romance.pronoun.dative",
    "dative pronoun",
    Example("Ti piace il mare?", "formal", "Le piace il mare?", lang="it"),
    feature_name="dative pronoun",
)
_OBJECT_MARKER = Rule(
    "romance.pronoun.object",
    "object pronoun",
    Example("Ti ringrazio per la risposta.", "formal", "La ringrazio per la risposta.", lang="it"),
    feature_name="object pronoun",
)
_POSSESSIVE_MARKER = Rule(
    "romance.pronoun.possessive",
    "possessive pronoun",
    Example("Vi tu coche.", "formal", "Vi su coche.", lang="es"),
    feature_name="possessive pronoun",
)
_CLITIC_MARKER = Rule(
    "romance.pronoun.clitic",
    "clitic pronoun",
    Example("Anche Lei La conosce.", "formal", lang="it"),
    feature_name=" pronoun",
)
MARKER_RULE_BY_ROLE = {
    SUBJECT: _SUBJECT_MARKER,
    STRESSED: _STRESSED_MARKER,
    REFLEXIVE: _REFLEXIVE_MARKER,
    DATIVE: _DATIVE_MARKER,
    OBJECT: _OBJECT_MARKER,
    POSSESSIVE: _POSSESSIVE_MARKER,
    "": _CLITIC_MARKER,
}

PRONOUN_EDIT = Rule(
    "romance.pronoun.replacement",
    "{formality} pronoun",
    Example("Iré contigo.", "formal", "Iré con usted.", lang="es"),
)
POSSESSIVE_EDIT = Rule(
    "romance.pronoun.possessive-replacement",
    "{formality} possessive",
    Example("Vi o teu carro.", "formal", "Vi o seu carro.", lang="pt-PT"),
)
