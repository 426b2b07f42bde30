"""Questions, requests and consent, which address the listener without an aligned English "you"."""

from teinei.english.referents import has_your
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    COMPLEMENTIZER,
    DETERMINER,
    DISTANT_NOUN,
    EMBEDDING_KINDS,
    GERUND,
    OPEN,
    PRESENT,
    SEPARATOR,
    SPEAKER_CLITICS,
    SUBJUNCTIVE,
    TERMINATOR,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.verbs.animacy import find_complement_index
from teinei.languages.romance.rules.verbs.antecedents import follows_person
from teinei.languages.romance.rules.verbs.clauses import find_first_verb
from teinei.languages.romance.rules.verbs.lexicon import CONSENT_VERBS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_impersonal


def resolve_question(analysis: RomanceAnalysis, verb: Verb) -> None:
    if (
        verb.address_form is None
        and verb.statement_form
        and (verb.subject is None or (verb.subject == DISTANT_NOUN and verb.lemma in CONSENT_VERBS))
        and _IS_ADDRESSED_QUESTION.find_value(analysis, verb, verb.statement_form)
    ):
        verb.mark_as_address(is_imperative=False)


@define_decision(
    "romance.verb.request",
    "a request with the speaker as object addresses the listener",
    Example(
        "¿Me podría dar su dirección?",
        "informal",
        "¿Me podrías dar tu dirección?",
        source="May I have your address?",
        lang="es",
    ),
)
def _match_request(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    """Also *¿me da su número?* and *necesito que me diga*."""
    previous = verb.previous
    is_direct_question = verb.is_question and verb.is_initial and verb.opener not in EMBEDDING_KINDS
    is_wish = (
        verb.opener == COMPLEMENTIZER
        and form.tense == SUBJUNCTIVE
        and previous is not None
        and previous.statement_form is None
    )
    if not (is_direct_question or is_wish) or not _has_speaker_object(analysis, verb):
        return None
    if verb.has_other_source_subject or analysis.is_after_name(verb.index):
        return None
    if is_direct_question and "can" in analysis.verb_classes.glosses.get(verb.lemma, ()):
        return True
    source = analysis.get_source(verb.index)
    return (verb.source_person is None and source is not None and has_your(source)) or None


def _has_speaker_object(analysis: RomanceAnalysis, verb: Verb) -> bool:
    classes, lemma = analysis.verb_classes, verb.main_lemma
    main_verb = analysis.verb_by_index.get(analysis.skip_kinds(verb.index + 1, (ADVERB,)), verb)
    return (verb.has_clitic(SPEAKER_CLITICS) or main_verb.has_clitic(SPEAKER_CLITICS)) and (
        lemma in classes.dative or (lemma in classes.accusative and lemma not in classes.pronominal)
    )


@define_decision(
    "romance.verb.inquiry",
    "a question about wishes or certainty addresses the listener if no one else has been named",
    Example("¿Está seguro?", "informal", "¿Estás seguro?", lang="es"),
)
def _match_inquiry(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if not (verb.is_question and verb.is_finite and verb.is_certain) or verb.source_person is not None:
        return None
    inquiring, source = analysis.verb_classes.inquiring, analysis.input.source
    asks_consent = f"{verb.lemma}+{analysis.get_key(verb.index + 1)}" in inquiring
    asks_wish = (verb.main_lemma in inquiring or verb.lemma in inquiring) and not analysis.has_antecedent(
        verb.index
    )
    return (
        (asks_consent or asks_wish)
        and not analysis.is_after_name(verb.index)
        and not _is_before_name(analysis, verb)
        and not is_impersonal(analysis, verb)
        and (verb.previous is None or verb.follows_address or verb.opener in (TERMINATOR, SEPARATOR))
        and analysis.kinds[verb.index + 1] not in (ARTICLE, DETERMINER)
        and (source is None or source.has_second_person)
    ) or None


def _is_before_name(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """After a question word, the subject follows the verb: *¿Qué quiere comer Ana?*"""
    index = find_complement_index(analysis, verb)
    return verb.opener in EMBEDDING_KINDS and analysis.kinds[index] == OPEN and analysis.is_name(index)


@define_decision(
    "romance.verb.consent",
    "whoever accepts or declares something by an action without an agent is the listener",
    Example(
        "Al continuar, acepta las condiciones.",
        "informal",
        "Al continuar, aceptas las condiciones.",
        lang="es",
    ),
)
def _match_consent(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if verb.lemma not in CONSENT_VERBS or form.tense != PRESENT or verb.has_other_source_subject:
        return None
    first = find_first_verb(analysis, verb)
    is_manner = first.entry.has_tense(GERUND) or analysis.get_key(first.start - 1) in ("al", "ao")
    return (is_manner and first.index < verb.index and not follows_person(analysis, verb)) or None


_IS_ADDRESSED_QUESTION = DecisionChain(_match_consent, _match_request, _match_inquiry)
