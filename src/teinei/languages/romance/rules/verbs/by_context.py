"""The verbs that neither grammar nor the source has resolved, decided by the surrounding text."""

from bisect import bisect_right

from teinei.english.referents import has_gendered_subject
from teinei.english.slot_lexicon import ADDRESS_PERSONS
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    COMPLEMENTIZER,
    COORDINATOR,
    EMBEDDING_KINDS,
    LOCATIVE_COPULAS,
    NOUN,
    ONLY_VERB,
    PRONOUN,
    QUESTION_WORD,
    SEPARATOR,
    SPEAKER_CLITICS,
    SUBORDINATOR,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.verbs.animacy import (
    Animacy,
    estimate_animacy,
    has_listener_object,
    has_object,
)
from teinei.languages.romance.rules.verbs.antecedents import (
    continues_noun_subject,
    follows_noun,
    follows_person,
)
from teinei.languages.romance.rules.verbs.candidates import is_before_genitive, is_probable_verb
from teinei.languages.romance.rules.verbs.clauses import (
    find_reduplicated_verb,
    find_subjunctive_governor,
    is_object_relative,
    is_obviative,
    is_relative,
)
from teinei.languages.romance.rules.verbs.lexicon import (
    EMOTIVE_VERBS,
    HUMAN_VERBS,
    PETITION_VERBS,
    THING_CLITICS,
)
from teinei.languages.romance.rules.verbs.shared_subjects import can_share_subject, resolve_non_finite
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_question_opener
from teinei.types import Formality

_SHARED_SUBJECT = Rule(
    "romance.verb.shared-subject",
    "a coordinated or temporal clause without a subject continues the address before it",
    Example("Usted llega y abre el libro.", "informal", "Tú llegas y abres el libro.", lang="es"),
)


def resolve_by_context(analysis: RomanceAnalysis, verb: Verb) -> None:
    if not verb.is_finite:
        resolve_non_finite(analysis, verb)
        return
    if verb.subject in (NOUN, PRONOUN) or verb.has_other_source_subject or has_listener_object(verb):
        return
    previous, source, form = verb.previous, analysis.input.source, verb.statement_form
    if form is None:
        return
    formality = verb.get_formality(form, is_imperative=False)
    if (
        previous
        and previous.address_form
        and formality is previous.formality
        and can_share_subject(analysis, verb, previous)
    ):
        _SHARED_SUBJECT.record_use()
        verb.mark_as_address(is_imperative=False)
    elif (
        (source is None or (source.addresses_listener and not _has_source_subject(verb)) or form.person == 2)
        and (formality in analysis.context_formalities or _is_speaker_wish(analysis, verb))
        and _IS_ADDRESS_BY_CONTEXT.find_value(analysis, verb, form)
    ):
        verb.mark_as_address(is_imperative=False)


def _is_speaker_wish(analysis: RomanceAnalysis, verb: Verb) -> bool:
    governor = find_subjunctive_governor(analysis, verb)
    return (
        governor is not None
        and any(form.person in (1, 4) for form in governor.forms[:1])
        and (governor.main_lemma in analysis.verb_classes.volitional or governor.main_lemma in EMOTIVE_VERBS)
    )


def _has_source_subject(verb: Verb) -> bool:
    return verb.source_person not in (None, *ADDRESS_PERSONS) and (
        verb.is_source_certain or not verb.is_question
    )


@define_decision(
    "romance.verb.informal-context",
    "in informal text, a possible second person in the position of a verb is address",
    Example("Tú decides. ¿Compras pan?", "formal", "Usted decide. ¿Compra pan?", lang="es"),
)
def _match_informal_context(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if form.person != 2:
        return None
    if (verb.subject is not None and not is_relative(verb)) or is_obviative(analysis, verb):
        return False
    # *Un tasto che generi un suono* is a subjunctive, and *se ti dicessi* a first person.
    if is_relative(verb) and (has_object(analysis, verb) or verb.has_clitic(SPEAKER_CLITICS)):
        return False
    is_reflexive = verb.lemma in analysis.verb_classes.pronominal
    if (
        form._replace(person=1) in verb.forms
        and verb.has_clitic(analysis.word_classes.informal)
        and not is_reflexive
    ):
        return False
    is_verb = verb.is_certain or (
        is_probable_verb(analysis, verb)
        and verb.opener != SEPARATOR
        and (verb.lemma in analysis.verb_classes.glosses or verb.lemma in HUMAN_VERBS)
    )
    is_verb &= verb.entry.nominality == ONLY_VERB or not is_before_genitive(analysis, verb)
    # The Italian *paghi* is also a formal imperative, which informal text does not have.
    has_other_mood = verb.imperative_form is not None and Formality.FORMAL in analysis.context_formalities
    return (is_verb and not has_other_mood) or is_question_opener(verb)


@define_decision(
    "romance.verb.reduplicated-concessive",
    "in formal text, a repeated subjunctive without a subject is address",
    Example("Llámenos, esté donde esté.", "informal", "Llámanos, estés donde estés.", lang="es"),
)
def _match_concessive(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    other = find_reduplicated_verb(analysis, verb)
    if other is None:
        return None
    last = other if other.index > verb.index else verb
    has_subject = has_object(analysis, last) or follows_person(analysis, verb)
    is_personal = verb.lemma in LOCATIVE_COPULAS or estimate_animacy(analysis, verb) is not Animacy.THING
    return other.address_form is not None or (is_personal and not has_subject)


@define_decision(
    "romance.verb.non-personal",
    "only a verb that can have a person as subject, in wholly formal text, continues the address",
    Example("Usted manda. Tarda un día.", "informal", "Tú mandas. Tarda un día.", lang="es"),
)
def _reject_non_personal_verb(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    is_possible = (
        is_probable_verb(analysis, verb)
        and Formality.INFORMAL not in analysis.context_formalities
        and not is_obviative(analysis, verb)
        and estimate_animacy(analysis, verb) is not Animacy.THING
        # The listener as subject and as object would be a reflexive.
        and not (
            verb.has_clitic(analysis.word_classes.datives) and verb.main_lemma in analysis.verb_classes.dative
        )
    )
    return None if is_possible else False


@define_decision(
    "romance.verb.competing-person",
    "after the mention of another person, the context does not show who the subject is",
    Example(
        "Llame a su médico. Puede venir hoy.",
        "informal",
        "Llama a tu médico. Puede venir hoy.",
        is_unresolved=True,
        lang="es",
    ),
)
def _reject_after_person(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    return False if follows_person(analysis, verb) else None


@define_decision(
    "romance.verb.speaker-wish",
    "what the speaker wishes or regrets of an unnamed person is said of the listener",
    Example("Esperamos que disfrute del viaje.", "informal", "Esperamos que disfrutes del viaje.", lang="es"),
)
def _match_speaker_wish(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if not _is_speaker_wish(analysis, verb):
        return None
    is_petition = verb.previous is not None and verb.previous.main_lemma in PETITION_VERBS
    return is_petition or estimate_animacy(analysis, verb) is Animacy.PERSON


@define_decision(
    "romance.verb.relative-object",
    "a relative pronoun that stands for a thing is the object of a verb that needs a person as subject",
    Example("Elija el plan que prefiera.", "informal", "Elige el plan que prefieras.", lang="es"),
)
def _match_relative_clause(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if is_object_relative(analysis, verb):
        return estimate_animacy(analysis, verb) is Animacy.PERSON or not analysis.has_antecedent(verb.index)
    if not is_relative(verb):
        return None
    return (
        verb.opener == COMPLEMENTIZER
        and estimate_animacy(analysis, verb) is Animacy.PERSON
        and not has_object(analysis, verb)
    )


@define_decision(
    "romance.verb.condition-of-imperative",
    "the condition of an imperative has the listener as subject",
    Example("Si tiene dudas, llámenos.", "informal", "Si tienes dudas, llámanos.", lang="es"),
)
def _match_condition(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if not (
        verb.opener == SUBORDINATOR
        and verb.subject is None
        and verb.sentence_index in analysis.imperative_sentence_indices
    ):
        return None
    if estimate_animacy(analysis, verb) is Animacy.PERSON:
        # *Verifique se tem papel* asks about the thing that was mentioned.
        is_possession = (
            verb.main_lemma in analysis.verb_classes.auxiliaries
            and analysis.has_antecedent(verb.index)
            and verb.follows_address
        )
        return not (continues_noun_subject(verb) or is_possession) or verb.main_lemma in HUMAN_VERBS
    # *Si no responde, reinícielo* is about a thing, and has no object.
    is_transitive = has_object(analysis, verb) and not analysis.has_antecedent(verb.index)
    return (
        is_transitive
        or not (follows_noun(analysis, verb) or _is_before_clitic_object(analysis, verb))
        or None
    )


def _is_before_clitic_object(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """The next verb has an object clitic, whose referent may be the subject of `verb`."""
    position = bisect_right(analysis.verbs, verb.index, key=lambda other: other.index)
    return any(other.has_clitic(THING_CLITICS) for other in analysis.verbs[position : position + 1])


@define_decision(
    "romance.verb.possible-speaker",
    "a form that is also a first person is address only in a question or after address",
    Example("Dígame. Quería hablar.", "informal", "Dime. Quería hablar.", is_unresolved=True, lang="es"),
)
def _reject_possible_speaker(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    can_be_speaker = form._replace(person=1) in verb.forms and not (
        verb.is_question or verb.follows_address or (verb.is_subjunctive and verb.opener in EMBEDDING_KINDS)
    )
    return False if can_be_speaker else None


@define_decision(
    "romance.verb.unaligned-question",
    "a question without an English counterpart is address if the English has “you” and no “he” or “she”",
    Example(
        "Usted vive aquí, ¿sabe?", "informal", "Tú vives aquí, ¿sabes?", source="You live here.", lang="es"
    ),
)
def _match_unaligned_question(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    source = analysis.input.source
    if source is None:
        return None
    # The English of an opinion often lacks the verb: "I suppose, creative license".
    is_opinion = (
        verb.opener == COMPLEMENTIZER and verb.subject is None and not is_object_relative(analysis, verb)
    )
    if has_gendered_subject(source) or (is_opinion and not verb.follows_address):
        return False
    sentence_source = analysis.get_source(verb.index) or source
    return (
        verb.is_question
        and verb.subject is None
        and sentence_source.has_second_person
        and (verb.opener != COORDINATOR or verb.follows_address)
    ) or None


@define_decision(
    "romance.verb.after-address",
    "a personal verb without a subject continues the address before it",
    Example("Usted sabe que puede venir.", "informal", "Tú sabes que puedes venir.", lang="es"),
)
def _match_after_address(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    is_personal = estimate_animacy(analysis, verb) is Animacy.PERSON
    return (verb.follows_address and verb.subject is None and is_personal) or None


@define_decision(
    "romance.verb.formal-context",
    "in formal text, a personal verb without an antecedent is address",
    Example("Siéntese. Puede esperar aquí.", "informal", "Siéntate. Puedes esperar aquí.", lang="es"),
)
def _match_formal_context(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if verb.opener == QUESTION_WORD and verb.main_lemma != verb.lemma:
        return False  # ¿Cómo puede afectar la huelga…?
    if verb.opener == QUESTION_WORD and not verb.is_initial and has_object(analysis, verb):
        return False  # ¿Cuántos años tiene su hija?
    if (
        verb.subject is not None
        and verb.lemma not in analysis.verb_classes.inquiring
        and not _is_after_adjunct(verb)
    ):
        return False
    if estimate_animacy(analysis, verb) is not Animacy.PERSON:
        return verb.is_question and not analysis.has_antecedent(verb.index) and has_object(analysis, verb)
    is_simple = verb.lemma == verb.main_lemma and verb.lemma not in analysis.verb_classes.personal
    if verb.imperative_form and is_simple and not verb.is_question:
        return None  # *Recibe los datos del servidor* may describe a command
    # A modal verb and "have" also take a thing as subject.
    return not continues_noun_subject(verb) and (
        not analysis.has_antecedent(verb.index)
        or verb.main_lemma != verb.lemma
        or verb.lemma not in analysis.verb_classes.auxiliaries
    )


def _is_after_adjunct(verb: Verb) -> bool:
    return verb.opener == SEPARATOR and verb.is_initial and verb.previous is None


_IS_ADDRESS_BY_CONTEXT = DecisionChain(
    _match_informal_context,
    _match_concessive,
    _reject_non_personal_verb,
    _reject_after_person,
    _match_speaker_wish,
    _match_condition,
    _reject_possible_speaker,
    _match_unaligned_question,
    _match_relative_clause,
    _match_after_address,
    _match_formal_context,
)
