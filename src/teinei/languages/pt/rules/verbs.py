"""The personal infinitive, which Portugal inflects for *tu*."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.pt.lexicon import THANKS_WORDS
from teinei.languages.romance.syntax.model import RomanceAnalysis

_THANKED_INFINITIVE = Rule(
    "pt.verb.thanked-infinitive",
    "the infinitive after “obrigado por” has the listener as subject",
    Example("Obrigado por ter vindo.", "informal", "Obrigado por teres vindo.", lang="pt-PT"),
)


def resolve_thanked_infinitives(analysis: RomanceAnalysis) -> None:
    for verb in analysis.verbs:
        if (
            not verb.is_finite
            and verb.statement_form
            and verb.address_form is None
            and analysis.get_key(verb.start - 1) == "por"
            and analysis.get_key(verb.start - 2) in THANKS_WORDS
            and not verb.has_clitic(analysis.word_classes.reflexives)
        ):
            _THANKED_INFINITIVE.record_use()
            verb.mark_as_address(is_imperative=False)
