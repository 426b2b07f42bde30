"""Collecting the pronouns that may be address, and resolving those whose spelling shows it."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    ADVERB,
    CLITIC,
    COORDINATOR,
    DISTANT_NOUN,
    EMBEDDING_KINDS,
    INTENSIFIER_STEMS,
    NEGATION,
    OBJECT,
    OPEN,
    POSSESSIVE,
    PREPOSITION,
    PRESENT,
    REFLEXIVE,
    SEPARATOR,
    STRESSED,
    SUBJECT,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.rules.pronouns.formulas import resolve_formulas
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_experiential
from teinei.types import Formality

_MISSING_VERB = Rule(
    "romance.pronoun.missing-verb",
    "its verb was not found",
    Example("Tú guglias mucho.", "formal", is_unresolved=True, lang="es"),
)
_TOPIC_SUBJECT = Rule(
    "romance.pronoun.topic-subject",
    "a pronoun of address before a question word is the subject of the question",
    Example("¿Y usted cuándo llega?", "informal", "¿Y tú cuándo llegas?", lang="es"),
)


def collect_pronouns(analysis: RomanceAnalysis) -> None:
    classes, profile = analysis.word_classes, analysis.profile
    if YOU in analysis.kinds:
        _attach_topics(analysis)
    for index, token in enumerate(analysis.tokens):
        kind = analysis.kinds[index]
        if kind == YOU or (
            kind == POSSESSIVE and (token.key in classes.possessives or token.key in classes.informal)
        ):
            role = _get_stressed_role(analysis, index) if kind == YOU else POSSESSIVE
            analysis.pronouns.append(
                Pronoun(index, token.key, role, profile.get_explicit_formality(analysis, index))
            )
    for clitic in analysis.clitics:
        if clitic.text in classes.informal:
            clitic.formality = Formality.INFORMAL
        elif clitic.text not in classes.reflexives and profile.get_explicit_formality(analysis, clitic.index):
            clitic.formality = Formality.FORMAL
    if analysis.input.source is None and (analysis.pronouns or analysis.clitics):
        resolve_formulas(analysis)


def _attach_topics(analysis: RomanceAnalysis) -> None:
    """Make a pronoun of address before a question word the subject of the question: *Lei cosa ne pensa?*"""
    for verb in analysis.verbs:
        if not (verb.is_question and verb.is_finite and verb.is_initial and verb.opener in EMBEDDING_KINDS):
            continue
        index = analysis.skip_kinds(verb.start - 1, (ADVERB, NEGATION, *EMBEDDING_KINDS), -1)
        if (
            analysis.kinds[index] == YOU
            and analysis.get_key(index) not in analysis.word_classes.obliques
            and analysis.kinds[index - 1] in (TERMINATOR, SEPARATOR, COORDINATOR)
            and verb.subject in (None, DISTANT_NOUN)
            and not (verb.clitics and is_experiential(analysis, verb))
            and any(form.person in (2, 3) for form in verb.forms)
        ):
            _TOPIC_SUBJECT.record_use()
            verb.subject, verb.subject_index = YOU, index


def _get_stressed_role(analysis: RomanceAnalysis, index: int) -> str:
    key = analysis.tokens[index].key
    if key in analysis.word_classes.stressed_reflexives:
        return REFLEXIVE
    if key in analysis.word_classes.obliques:
        return STRESSED
    if index in analysis.verb_by_subject_index:
        return SUBJECT
    verb = analysis.verb_by_index.get(index - 1)
    if verb and not (
        verb.lemma in analysis.verb_classes.copulas
        or analysis.get_key(index + 1).startswith(INTENSIFIER_STEMS)
    ):
        return OBJECT
    return STRESSED if analysis.kinds[index - 1] == PREPOSITION else SUBJECT


def report_pronouns_without_verb(analysis: RomanceAnalysis) -> None:
    """Editing a subject or a clitic whose verb is unknown would break their agreement."""
    for pronoun in analysis.pronouns:
        if (
            pronoun.role == SUBJECT
            and pronoun.formality
            and pronoun.index not in analysis.verb_by_subject_index
        ):
            index = analysis.skip_kinds(pronoun.index + 1, (ADVERB, NEGATION, CLITIC))
            if analysis.kinds[index] == OPEN and not analysis.entries[index].forms:
                analysis.add_ambiguity(_MISSING_VERB, pronoun.index, pronoun.formality)
                analysis.blocked_indices.add(pronoun.index)
    _report_unattached_clitics(analysis)
    for verb in analysis.verbs:
        if verb.clitics and _has_unexplained_reflexive(analysis, verb):
            analysis.add_ambiguity(_MISSING_VERB, verb.index, Formality.INFORMAL)
            analysis.blocked_indices.add(verb.index)


def _has_unexplained_reflexive(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """`verb` is not address, although its *te* is an imperative's enclitic or agrees with its ending."""
    clitic = verb.clitics[0]
    if (
        not verb.is_finite
        or verb.address_form
        or clitic.formality is not Formality.INFORMAL
        or clitic.role == REFLEXIVE
    ):
        return False
    return not verb.forms or (
        verb.subject is None
        and verb.main_lemma in analysis.verb_classes.pronominal
        and any((form.tense, form.person) == (PRESENT, 2) for form in verb.forms)
    )


def _report_unattached_clitics(analysis: RomanceAnalysis) -> None:
    classes, source = analysis.word_classes, analysis.input.source
    if CLITIC not in analysis.kinds or not analysis.input.needs_ambiguities:
        return
    attached_indices = {clitic.index for clitic in analysis.clitics}
    for index, kind in enumerate(analysis.kinds):
        if kind != CLITIC or index in attached_indices:
            continue
        key = analysis.tokens[index].key
        if key in classes.informal:
            analysis.add_ambiguity(_MISSING_VERB, index, Formality.INFORMAL)
        elif key in classes.datives and (source is None or source.has_second_person):
            analysis.add_ambiguity(_MISSING_VERB, index, Formality.FORMAL)
