"""The rules that mark and edit pronouns, possessives and salutations."""

from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.syntax import is_before_noun
from teinei.types import Style

FORMAL_SUBJECT = Rule(
    "de.pronoun.formal-subject",
    "formal pronoun, subject",
    Example("Haben Sie Zeit?", "informal", "Hast du Zeit?"),
    feature_name="formal pronoun, subject",
)
FORMAL_ACCUSATIVE = Rule(
    "de.pronoun.formal-accusative",
    "formal pronoun, accusative",
    Example("Wir rufen Sie an.", "informal", "Wir rufen dich an."),
    feature_name="formal pronoun, accusative",
)
FORMAL_DATIVE = Rule(
    "de.pronoun.formal-dative",
    "formal pronoun, dative",
    Example("Wir danken Ihnen.", "informal", "Wir danken dir."),
    feature_name="formal pronoun, dative",
)
FORMAL_POSSESSIVE = Rule(
    "de.pronoun.formal-possessive",
    "formal possessive",
    Example("Hier ist Ihr Ticket.", "informal", "Hier ist dein Ticket."),
    feature_name="formal possessive",
)
FORMAL_REFLEXIVE = Rule(
    "de.pronoun.formal-reflexive",
    "reflexive of Sie",
    Example("Freuen Sie sich?", "informal", "Freust du dich?"),
    feature_name="reflexive of Sie",
)
FORMAL_SALUTATION = Rule(
    "de.pronoun.formal-salutation",
    "formal salutation",
    Example("Sehr geehrter Herr Kraus", "informal", "Lieber Herr Kraus"),
    feature_name="formal salutation",
)
INFORMAL_SUBJECT = Rule(
    "de.pronoun.informal-subject",
    "informal pronoun, subject",
    Example("Hast du Zeit?", "formal", "Haben Sie Zeit?"),
    feature_name="informal pronoun, subject",
)
INFORMAL_OBJECT = Rule(
    "de.pronoun.informal-object",
    "informal pronoun, object",
    Example("Wir danken dir.", "formal", "Wir danken Ihnen."),
    feature_name="informal pronoun, object",
)
INFORMAL_POSSESSIVE = Rule(
    "de.pronoun.informal-possessive",
    "informal possessive",
    Example("Hier ist dein Ticket.", "formal", "Hier ist Ihr Ticket."),
    feature_name="informal possessive",
)
INFORMAL_REFLEXIVE = Rule(
    "de.pronoun.informal-reflexive",
    "reflexive of du",
    Example("Freust du dich?", "formal", "Freuen Sie sich?"),
    feature_name="reflexive of du",
)
AMBIGUOUS_CASE = Rule(
    "de.pronoun.ambiguous-case",
    "may be the subject (du) or the object (dich)",
    Example("Unsere Kollegen können Sie jederzeit erreichen.", "informal", is_unresolved=True),
)
CAPITALIZATION = Rule(
    "de.pronoun.capitalization",
    "house style",
    Example("Hast du dein Ticket?", "informal", "Hast Du Dein Ticket?", style=Style(capitalize=True)),
)


def choose_informal_possessive(clause: Clause, index: int) -> str:
    """The counterpart of the formal possessive at `index`. Without a noun, *Ihres* is *deins*."""
    token = clause.tokens[index]
    is_independent = token.key == "ihres" and not is_before_noun(clause, index)
    return "deins" if is_independent and not token.text.islower() else lexicon.FORMAL_POSSESSIVES[token.key]
