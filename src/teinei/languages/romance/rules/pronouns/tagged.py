"""The tagger's opinion of a pronoun that grammar, the English and the context leave open."""

from teinei.grammar.rule import Example, Rule
from teinei.grammar.tags import Tag
from teinei.languages.romance.lexicon import PAST_TENSES, POSSESSIVE
from teinei.languages.romance.syntax.antecedents import Antecedents
from teinei.languages.romance.syntax.control import has_speaker_subject
from teinei.languages.romance.syntax.model import Pronoun, Referent, RomanceAnalysis
from teinei.types import Formality

_TAGGED_POSSESSIVE = Rule(
    "romance.pronoun.tagged-possessive",
    "the tagger reads the possessive as address, or as someone else's",
    Example("La app protege su privacidad.", "informal", "La app protege tu privacidad.", lang="es"),
)
_TAGGED_PRONOUN = Rule(
    "romance.pronoun.tagged-referent",
    "the tagger reads the pronoun as address, or as someone else",
    Example("Come posso aiutarla?", "informal", "Come posso aiutarti?", lang="it"),
)


def find_tagged_referent(antecedents: Antecedents, pronoun: Pronoun) -> Referent | None:
    """A verdict that the text also allows: a third person needs an antecedent, and the listener none."""
    analysis = antecedents.analysis
    token, verb = analysis.tokens[pronoun.index], analysis.verb_by_index.get(pronoun.index)
    # The tagger splits words at hyphens. Without one, the tag of a finite host is that of the verb.
    hyphen_index = token.text.find("-")
    if verb and hyphen_index < 0 and (verb.is_finite or verb.address_form):
        return None
    tag = analysis.input.tags.find_tag(token.start + hyphen_index + 1)
    has_person = antecedents.has_person_before(pronoun.index)
    is_formal = Formality.FORMAL in analysis.context_formalities
    if tag is Tag.FORMAL and (is_formal or not (has_person or _is_recounted(analysis, pronoun))):
        referent = Referent.LISTENER
    elif tag is Tag.NO_ADDRESS and not is_formal and (has_person or _has_owner(antecedents, pronoun)):
        referent = Referent.OTHER
    else:
        return None
    (_TAGGED_POSSESSIVE if pronoun.role == POSSESSIVE else _TAGGED_PRONOUN).record_use()
    return referent


def _is_recounted(analysis: RomanceAnalysis, pronoun: Pronoun) -> bool:
    """In *vi su coche*, "his" is as likely as "your", whatever the tagger's training text had."""
    first_verb = analysis.verbs[0] if analysis.verbs else None
    return (
        pronoun.role == POSSESSIVE
        and first_verb is not None
        and has_speaker_subject(first_verb)
        and first_verb.forms[0].person == 1
        and (first_verb.forms[0].tense in PAST_TENSES or first_verb.lemma in ("haber", "avere"))
    )


def _has_owner(antecedents: Antecedents, pronoun: Pronoun) -> bool:
    """A thing may own what a possessive names, in a text where no speaker takes part."""
    analysis = antecedents.analysis
    return (
        pronoun.role == POSSESSIVE
        and analysis.has_antecedent(pronoun.index)
        and not analysis.is_conversation
        and not antecedents.is_business_voice
    )
