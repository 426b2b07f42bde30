"""Plural address, which is never edited because its levels differ by country."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.syntax.model import RomanceAnalysis

_PLURAL_ADDRESS = Rule(
    "romance.plural.not-rewritten",
    "plural address is not rewritten",
    Example("¿Vosotros queréis café?", "formal", is_unresolved=True, lang="es"),
)


def report_plurals(analysis: RomanceAnalysis) -> None:
    """Report each plural form that has a formality."""
    plurals = analysis.word_classes.plural_address
    formalities = {
        index: plurals[token.key] for index, token in enumerate(analysis.tokens) if token.key in plurals
    }
    for verb in analysis.verbs:
        if verb.is_certain and verb.address_form is None and any(form.person == 5 for form in verb.forms[:2]):
            formalities[verb.index] = analysis.profile.plural_verb_formality
    analysis.has_neutral_address |= bool(formalities)
    for index, formality in formalities.items():
        if formality:
            analysis.add_ambiguity(_PLURAL_ADDRESS, index, formality)
