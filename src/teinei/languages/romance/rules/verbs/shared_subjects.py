"""The conjuncts and infinitives that have the subject of another verb."""

from bisect import bisect_right

from teinei.english.slot_lexicon import ADDRESS_PERSONS, LISTENER
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    COORDINATOR,
    LOCATIVE_COPULAS,
    MOSTLY_NOUN,
    NOUN_OPENERS,
    SEPARATOR,
    SUBORDINATOR,
    TERMINATOR,
)
from teinei.languages.romance.rules.verbs.animacy import Animacy, estimate_animacy
from teinei.languages.romance.rules.verbs.clauses import is_second_complement
from teinei.languages.romance.rules.verbs.lexicon import COMPARATIVE_ADVERBS, TEMPORAL_PREPOSITIONS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.types import Formality

_MAX_ADJUNCT_VERBS = 4

_NON_FINITE = Rule(
    "romance.verb.non-finite",
    "an infinitive follows the address around it",
    Example(
        "Você paga antes de sair.",
        "informal",
        "Tu pagas antes de saíres.",
        source="You pay before you leave.",
        lang="pt-PT",
    ),
)


def resolve_non_finite(analysis: RomanceAnalysis, verb: Verb) -> None:
    formalities = analysis.context_formalities
    is_imperative = (
        verb.imperative_form is not None
        and Formality.INFORMAL in formalities
        and verb.opener in (TERMINATOR, SEPARATOR)
        and not verb.source_person
    )
    # An uninflected infinitive is correct in both registers, so it only follows other formal address.
    if is_imperative or (
        verb.statement_form
        and formalities == {Formality.FORMAL}
        and (verb.source_person == LISTENER or _is_fronted_adjunct(analysis, verb))
    ):
        _NON_FINITE.record_use()
        verb.mark_as_address(is_imperative)


def _is_fronted_adjunct(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Antes de sair, feche a porta*: the infinitive has the subject of the main verb."""
    index = verb.start - 1 - (analysis.get_key(verb.start - 1) == "de")
    if analysis.get_key(index) not in TEMPORAL_PREPOSITIONS or analysis.kinds[index - 1] != TERMINATOR:
        return False
    position = bisect_right(analysis.verbs, verb.index, key=lambda other: other.index)
    following = analysis.verbs[position : position + _MAX_ADJUNCT_VERBS]
    main = next((other for other in following if other.is_finite and other.opener == SEPARATOR), None)
    return (
        main is not None
        and main.formality is Formality.FORMAL
        and main.sentence_index == verb.sentence_index
        and estimate_animacy(analysis, verb) is not Animacy.THING
    )


def _is_correlative(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Più spende, più guadagna*, *quanto mais usar, mais pontos acumula*."""
    return any(analysis.get_key(verb.start - offset) in COMPARATIVE_ADVERBS for offset in (1, 2))


def can_share_subject(analysis: RomanceAnalysis, verb: Verb, previous: Verb) -> bool:
    """*Usted llega y abre*; and *cuando vote*, where the English has no subject: "when voting"."""
    if verb.opener == SEPARATOR and _is_correlative(analysis, verb) and _is_correlative(analysis, previous):
        return estimate_animacy(analysis, verb) is Animacy.PERSON
    if verb.subject is not None:
        return False
    if verb.lemma == previous.lemma and analysis.get_key(verb.index + 1) == "?":
        return True  # está a brincar, não está?
    if verb.opener == SUBORDINATOR:
        return (
            analysis.input.source is not None
            and verb.source_person is None
            and verb.is_certain
            and estimate_animacy(analysis, verb) is not Animacy.THING
            and verb.opener_word in analysis.word_classes.temporal_conjunctions
        )
    if is_second_complement(analysis, verb):
        return (
            verb.is_subjunctive == previous.is_subjunctive
            and estimate_animacy(analysis, verb) is not Animacy.THING
        )
    if verb.opener != COORDINATOR or (verb.is_source_certain and verb.source_person not in ADDRESS_PERSONS):
        return False
    if previous.is_imperative and (
        verb.imperative_form or estimate_animacy(analysis, verb) is not Animacy.PERSON
    ):
        return False  # *pruébelo y verá* is address, unlike *agítelo y cambiará de color*
    next_kind = analysis.kinds[verb.index + 1]
    is_animate = estimate_animacy(analysis, verb) is not Animacy.THING or verb.main_lemma in LOCATIVE_COPULAS
    return is_animate and (
        verb.is_certain
        or next_kind in NOUN_OPENERS
        or analysis.is_proper_noun(verb.index + 1)
        or (next_kind not in (TERMINATOR, SEPARATOR) and verb.entry.nominality != MOSTLY_NOUN)
    )
