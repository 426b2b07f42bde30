"""Which third-person object clitics refer to the listener, and the case of an informal clitic."""

from teinei.english.referents import (
    has_gendered_pronoun,
    has_neuter_pronoun,
    has_plural_object,
    has_third_person_pronoun,
)
from teinei.english.slot_lexicon import LISTENER, THIRD_PERSON
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    DATIVE,
    NOUN,
    OBJECT,
    PAST_TENSES,
    SPEAKER_CLITICS,
    YOU,
)
from teinei.languages.romance.rules.pronouns.case import is_plural_object
from teinei.languages.romance.rules.pronouns.formulas import is_service
from teinei.languages.romance.rules.pronouns.possessives import is_narrated
from teinei.languages.romance.syntax.antecedents import find_doubled_kind
from teinei.languages.romance.syntax.control import has_speaker_subject
from teinei.languages.romance.syntax.model import Pronoun, Referent, Verb
from teinei.languages.romance.syntax.pronoun_alignment import PronounAlignment
from teinei.languages.romance.syntax.valency import has_dative_experiencer, is_experiential
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality


@define_decision(
    "romance.pronoun.object-of-listener",
    "if the listener is the agent, a non-reflexive object is someone else",
    Example("Usted puede llamarla.", "informal", "Tú puedes llamarla.", lang="es"),
)
def _match_listener_agent(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    agent, lemma = alignment.control.find_agent(verb), verb.main_lemma
    if agent.referent is not Referent.LISTENER:
        return None
    # The agent of *déjenos su número para llamarle* is the speaker.
    can_be_address = alignment.source_persons.get(clitic) == LISTENER or (
        lemma in alignment.tables.services and (clitic.role == DATIVE or lemma in alignment.tables.personal)
    )
    is_fronted_dative = clitic.role == DATIVE and verb.previous is None
    return Referent.OTHER if agent.is_certain or not (can_be_address or is_fronted_dative) else None


@define_decision(
    "romance.pronoun.clitic-doubling",
    "a doubled clitic refers to the phrase that it doubles",
    Example("Le dije a Juan la verdad.", "informal", lang="es"),
)
def _match_doubling(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    doubled_kind = find_doubled_kind(alignment.analysis, verb)
    if doubled_kind == YOU:
        return Referent.LISTENER
    is_unaligned = clitic not in alignment.source_persons and verb.source_person != LISTENER
    return Referent.OTHER if doubled_kind and clitic.role == DATIVE and is_unaligned else None


@define_decision(
    "romance.pronoun.aligned-object",
    "an object clitic has the person of its English object, and an experiencer that of the subject",
    Example("Posso aiutarla?", "informal", "Posso aiutarti?", source="Can I help you?", lang="it"),
)
def _match_aligned_object(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    person = alignment.source_persons.get(clitic)
    if verb.source_person and person != LISTENER and has_dative_experiencer(alignment.analysis, verb):
        # English keeps the thing as subject in "the parcel will be delivered".
        is_thing = verb.source_person == THIRD_PERSON and not is_experiential(alignment.analysis, verb)
        person = person if is_thing else verb.source_person
    if person is None:
        return None
    return Referent.LISTENER if person == LISTENER else Referent.OTHER


@define_decision(
    "romance.pronoun.plural-object",
    "Italian “le” is “them” with a plural participle, or where a person would be a direct object",
    Example("Le ho viste ieri.", "informal", lang="it"),
)
def _match_plural_object(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    return Referent.OTHER if is_plural_object(alignment.control, verb) else None


@define_decision(
    "romance.pronoun.object-in-informal-text",
    "in informal text, a third-person object is someone else",
    Example("Tienes razón: le falta tiempo.", "informal", lang="es"),
)
def _match_informal_text(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    analysis = alignment.analysis
    is_informal = analysis.input.source is None and analysis.context_formalities == {Formality.INFORMAL}
    return Referent.OTHER if is_informal else None


@define_decision(
    "romance.pronoun.inanimate-object",
    "the direct object of a verb that seldom takes a person is a thing",
    Example("Lo compré ayer.", "informal", lang="es"),
)
def _match_inanimate_object(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    analysis = alignment.analysis
    lemma = _get_lexical_lemma(alignment, verb)
    if clitic.role != OBJECT or lemma in alignment.tables.accusative:
        return None
    # *Siamo felici di averla con noi*, *ci dispiace averla fatta aspettare*.
    is_courtesy = (
        verb.lemma == "avere"
        and not verb.is_finite
        and (lemma == "avere" or lemma in alignment.tables.causatives)
        and verb.previous is not None
        and (has_speaker_subject(verb.previous) or verb.previous.has_clitic(SPEAKER_CLITICS))
    )
    has_unpaired_you = any(slot.is_standard_you for slot in alignment.unpaired_objects)
    return (
        Referent.UNKNOWN
        if (is_courtesy or has_unpaired_you) and Formality.INFORMAL not in analysis.context_formalities
        else Referent.OTHER
    )


def _get_lexical_lemma(alignment: PronounAlignment, verb: Verb) -> str:
    return alignment.control.list_group(verb)[-1].lemma


@define_decision(
    "romance.pronoun.performative",
    "a speech act or a service of the speaker is for the listener if the English has no one else",
    Example(
        "Le informamos de un cambio.",
        "informal",
        "Te informamos de un cambio.",
        source="Note a change.",
        lang="es",
    ),
)
def _match_performative(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    analysis = alignment.analysis
    source = analysis.get_source(verb.index)
    if source is None or clitic is not verb.clitics[0] or not is_service(alignment.control, verb):
        return None
    is_speech_act = verb.main_lemma in analysis.verb_classes.performatives and verb.is_finite
    has_other_person = has_gendered_pronoun(source) or (
        not is_speech_act
        and (has_plural_object(source) or alignment.antecedents.has_person_before(verb.start))
    )
    return (
        None
        if has_other_person or analysis.context_formalities == {Formality.INFORMAL}
        else Referent.LISTENER
    )


@define_decision(
    "romance.pronoun.unaligned-third-person",
    "an unaligned direct object, or a dative where the English has “he” or “she”, is someone else",
    Example("Le lloran los ojos.", "informal", source="His eyes are watering.", lang="es"),
)
def _match_unaligned_third_person(
    alignment: PronounAlignment, verb: Verb, clitic: Pronoun
) -> Referent | None:
    analysis = alignment.analysis
    source, segment_source = analysis.get_source(verb.index), analysis.input.source
    if (
        source is None
        or segment_source is None
        or not (clitic.role == OBJECT or has_gendered_pronoun(segment_source))
    ):
        return None
    # "I see you are tired" is *lo veo cansado*.
    is_raised = has_speaker_subject(verb) and not (
        has_neuter_pronoun(source) or has_third_person_pronoun(source) or analysis.has_antecedent(verb.index)
    )
    can_be_address = (
        (alignment.has_unpaired_slot or is_raised or verb.main_lemma in alignment.tables.personal)
        and source.has_second_person
        and Formality.INFORMAL not in analysis.context_formalities
    )
    return Referent.UNKNOWN if can_be_address else Referent.OTHER


@define_decision(
    "romance.pronoun.unaligned-dative",
    "an unaligned dative is address if the English has no other person for it",
    Example(
        "Le lloran los ojos.", "informal", "Te lloran los ojos.", source="Your eyes are watering.", lang="es"
    ),
)
def _match_unaligned_dative(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    """The English "it hurts your eyes" is *le duelen los ojos*, and "you get points" is *le dan puntos*."""
    analysis = alignment.analysis
    source = analysis.get_source(verb.index)
    if source is None:
        return None
    has_only_listener = (
        source.has_second_person
        and not has_plural_object(source)
        and analysis.context_formalities != {Formality.INFORMAL}
    )
    if has_only_listener and (
        alignment.has_unpaired_slot or not has_neuter_pronoun(source) or verb.source_person == LISTENER
    ):
        return Referent.LISTENER
    if (
        has_speaker_subject(verb if verb.is_finite else verb.previous or verb)
        and verb.main_lemma in alignment.tables.dative
        and not has_plural_object(source)
    ):
        return Referent.LISTENER if source.addresses_listener else Referent.UNKNOWN
    if has_dative_experiencer(analysis, verb):
        is_address = source.has_second_person or (verb.is_question and verb.subject is None)
        return Referent.LISTENER if is_address else Referent.OTHER
    lacks_recipient = not (
        has_third_person_pronoun(source)
        or has_neuter_pronoun(source)
        or analysis.has_antecedent(verb.index)
        or any(form.tense in PAST_TENSES for form in verb.forms)
    )
    is_doubtful = verb.source_person != LISTENER and (source.has_second_person or lacks_recipient)
    return Referent.UNKNOWN if is_doubtful else Referent.OTHER


@define_decision(
    "romance.pronoun.dative-without-antecedent",
    "a person without an antecedent is the listener in formal text, and as the experiencer of a question",
    Example("¿Le gusta el jazz?", "informal", "¿Te gusta el jazz?", lang="es"),
)
def _match_without_antecedent(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    analysis, formalities = alignment.analysis, alignment.analysis.context_formalities
    is_person = clitic.role == DATIVE or _get_lexical_lemma(alignment, verb) in alignment.tables.personal
    head = alignment.control.list_group(verb)[0]
    if clitic.role == OBJECT and head is not verb and head.statement_form and head.subject is None:
        return None  # in *pode acompanhá-la*, the listener may be the subject instead
    is_address = (is_person and formalities == {Formality.FORMAL}) or (
        verb.is_question and has_dative_experiencer(analysis, verb) and Formality.INFORMAL not in formalities
    )
    return (
        Referent.LISTENER if is_address and not alignment.antecedents.has_person_before_clause(verb) else None
    )


@define_decision(
    "romance.pronoun.notification",
    "a message about what a placeholder did, or about a count that remains, is about the listener",
    Example("{name} le ha enviado una foto.", "informal", "{name} te ha enviado una foto.", lang="es"),
)
def _match_notification(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    analysis = alignment.analysis
    is_by_placeholder = (
        alignment.control.list_group(verb)[0].start == 1 and analysis.get_key(0) == PLACEHOLDER
    )
    is_count = (
        verb.start == 0
        and analysis.get_key(verb.index + 1) == PLACEHOLDER
        and has_dative_experiencer(analysis, verb)
    )
    return Referent.LISTENER if is_by_placeholder or is_count else None


@define_decision(
    "romance.pronoun.object-of-business",
    "where “our” product serves a person whom the text does not name, that is the listener",
    Example("Nuestra app le ayuda a ahorrar.", "informal", "Nuestra app te ayuda a ahorrar.", lang="es"),
)
def _match_business(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    tables, lemma = alignment.tables, _get_lexical_lemma(alignment, verb)
    is_served = (lemma in tables.services or lemma in tables.object_control) and (
        clitic.role == DATIVE or lemma in tables.personal
    )
    is_address = (
        is_served
        and verb.subject == NOUN
        and not any(form.tense in PAST_TENSES for form in verb.forms)
        and alignment.antecedents.is_business_voice
        and not alignment.antecedents.has_person_before_clause(verb)
    )
    return Referent.LISTENER if is_address else None


@define_decision(
    "romance.pronoun.promised-service",
    "what will be done for a person whom the text does not name is done for the listener",
    Example("Se le pedirá una firma.", "informal", "Se te pedirá una firma.", lang="es"),
)
def _match_promise(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    analysis, tables, group = alignment.analysis, alignment.tables, alignment.control.list_group(verb)
    head, lemma = group[0], group[-1].lemma
    if analysis.is_after_name(verb.index) or alignment.antecedents.has_person_before_clause(head):
        return None
    is_future = any(form.tense == "future" for form in head.forms)
    is_passive = has_dative_experiencer(analysis, verb)
    is_for_person = lemma in tables.services and (clitic.role == DATIVE or lemma in tables.personal)
    has_subject = is_passive or (is_for_person and head.subject == NOUN)
    return Referent.LISTENER if is_future and has_subject else None


@define_decision(
    "romance.pronoun.narrated-object",
    "in a narration about a named person, an object clitic is a third person",
    Example("El juez Soto llegó y el jefe le dio un libro.", "informal", lang="es"),
)
def _match_narration(alignment: PronounAlignment, verb: Verb, clitic: Pronoun) -> Referent | None:
    return Referent.OTHER if is_narrated(alignment.analysis, verb.index) else None


OBJECT_REFERENT = DecisionChain(
    _match_listener_agent,
    _match_doubling,
    _match_performative,
    _match_aligned_object,
    _match_plural_object,
    _match_informal_text,
    _match_inanimate_object,
    _match_unaligned_third_person,
    _match_unaligned_dative,
    _match_without_antecedent,
    _match_notification,
    _match_business,
    _match_promise,
    _match_narration,
)
