"""The position of a verb among the clauses of its sentence."""

from bisect import bisect_left
from collections.abc import Iterator

from teinei.languages.romance.lexicon import (
    ADVERB,
    COMPLEMENTIZER,
    COORDINATOR,
    DISTANT_NOUN,
    EMBEDDING_KINDS,
    NAME,
    NEGATION,
    OPEN,
    PAST_SUBJUNCTIVE,
    QUESTION_WORD,
    SEPARATOR,
    SUBJUNCTIVE,
    SUBORDINATOR,
    TERMINATOR,
)
from teinei.languages.romance.rules.verbs.lexicon import COMPLEMENT_OPENERS, PURPOSE_PREPOSITIONS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb

_MAX_PRECEDING_VERBS = 8


def list_preceding_verbs(verb: Verb) -> Iterator[Verb]:
    """The finite verbs before `verb` in its sentence, nearest first."""
    previous = verb.previous
    for _ in range(_MAX_PRECEDING_VERBS):
        if previous is None:
            return
        yield previous
        previous = previous.previous


def find_first_verb(analysis: RomanceAnalysis, verb: Verb) -> Verb:
    """The first verb in the sentence of `verb`."""
    verbs = analysis.verbs
    return verbs[bisect_left(verbs, verb.sentence_index, key=lambda other: other.sentence_index)]


def is_embedded(verb: Verb) -> bool:
    """`verb` is in a dependent clause, or is coordinated with a verb that is."""
    for conjunct in (verb, *list_preceding_verbs(verb)):
        if conjunct.opener != COORDINATOR or conjunct.is_imperative:
            return conjunct.opener in EMBEDDING_KINDS
    return False


def follows_only_dependent_clauses(verb: Verb) -> bool:
    """The sentence has verbs before `verb`, and none of them is its main verb."""
    return verb.previous is not None and all(map(is_embedded, list_preceding_verbs(verb)))


def is_main_after_adjunct(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """`verb` starts the main clause after a dependent clause or a purpose: *para salir, pulsa aquí*."""
    if not (verb.is_initial and verb.opener == SEPARATOR):
        # The comma may be missing.
        return (
            verb.is_certain
            and verb.subject is None
            and verb.previous is None
            and follows_purpose(analysis, verb)
        )
    return follows_only_dependent_clauses(verb) or follows_purpose(analysis, verb)


def follows_purpose(analysis: RomanceAnalysis, verb: Verb) -> bool:
    first = find_first_verb(analysis, verb)
    return (
        first is not verb
        and analysis.get_key(first.start - 1) in PURPOSE_PREPOSITIONS
        and analysis.kinds[first.start - 2] == TERMINATOR
        and all(map(is_embedded, list_preceding_verbs(verb)))
    )


def is_relative(verb: Verb) -> bool:
    """A relative pronoun that may be the subject opens the clause of `verb`."""
    return verb.subject == DISTANT_NOUN and verb.opener in EMBEDDING_KINDS and verb.opener != SUBORDINATOR


def is_object_relative(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """The clause of `verb` modifies a noun that the parser has ruled out as its subject."""
    if verb.opener != COMPLEMENTIZER or verb.subject is not None:
        return False
    index = analysis.skip_kinds(verb.start - 1, (ADVERB, NEGATION), -1) - 1
    return (
        analysis.kinds[index] in (OPEN, NAME)
        and index not in analysis.verb_by_index
        and analysis.get_key(index) not in analysis.word_classes.impersonal_predicates
    )


def find_subjunctive_governor(analysis: RomanceAnalysis, verb: Verb) -> Verb | None:
    """The verb whose complement clause has `verb` in the subjunctive."""
    is_complement = (
        verb.opener == COMPLEMENTIZER
        and verb.opener_word in COMPLEMENT_OPENERS
        and verb.subject is None
        and not is_object_relative(analysis, verb)
        and verb.statement_form is not None
        and verb.statement_form.tense in (SUBJUNCTIVE, PAST_SUBJUNCTIVE)
    )
    return verb.previous if is_complement else None


def is_second_complement(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """The clause of `verb` is coordinated with a complement clause: *que goste e que volte*."""
    index = analysis.skip_kinds(verb.start - 1, (ADVERB, NEGATION), -1)
    return (
        analysis.kinds[index] == COMPLEMENTIZER
        and analysis.kinds[index - 1] == COORDINATOR
        and verb.previous is not None
        and is_embedded(verb.previous)
    )


def find_reduplicated_verb(analysis: RomanceAnalysis, verb: Verb) -> Verb | None:
    """The other verb of a concessive such as *esté donde esté* or *diga lo que diga*."""
    key = analysis.get_key(verb.index)
    for offset in (2, 3, -2, -3):
        index = verb.index + offset
        if analysis.get_key(index) == key and analysis.kinds[max(index, verb.index) - 1] in (
            QUESTION_WORD,
            COMPLEMENTIZER,
        ):
            return analysis.verb_by_index.get(index)
    return None


def is_obviative(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Deje que caduque*: with the listener as subject of both verbs, the second would be an infinitive."""
    governor = find_subjunctive_governor(analysis, verb)
    return (
        governor is not None
        and governor.address_form is not None
        and not (governor.is_negated or (governor.is_subjunctive and not governor.is_imperative))
    )
