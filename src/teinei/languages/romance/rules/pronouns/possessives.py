"""Which third-person possessives refer to the listener. `verb` is the nearest finite verb."""

from bisect import bisect_left

from teinei.english.referents import has_gendered_pronoun, has_third_person_pronoun
from teinei.english.slot_lexicon import LISTENER, THIRD_PERSON
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ARTICLE,
    COORDINATOR,
    DETERMINER,
    NOUN,
    OPEN,
    POSSESSIVE,
    POSSESSIVE_INTENSIFIER_STEMS,
    PREPOSITION,
    TERMINATOR,
)
from teinei.languages.romance.syntax.model import Pronoun, Referent, RomanceAnalysis, Verb
from teinei.languages.romance.syntax.pronoun_alignment import PronounAlignment
from teinei.types import Formality

_MAX_OWNER_DISTANCE = 20


def is_narrated(analysis: RomanceAnalysis, index: int) -> bool:
    """A name precedes the token at `index`, and neither speaker nor listener takes part in the text."""
    return analysis.is_after_name(index) and not analysis.context_formalities and not analysis.is_conversation


@define_decision(
    "romance.pronoun.intensified-possessive",
    "a possessive with “own” refers to the noun that is the subject",
    Example("La gente quiere su propia casa.", "informal", lang="es"),
)
def _match_intensified(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    is_intensified = alignment.analysis.get_key(pronoun.index + 1).startswith(POSSESSIVE_INTENSIFIER_STEMS)
    return (
        Referent.OTHER
        if is_intensified and verb and verb.subject == NOUN and verb.index < pronoun.index
        else None
    )


@define_decision(
    "romance.pronoun.aligned-possessive",
    "a possessive has the person of its English possessive",
    Example("Vi su coche.", "informal", "Vi tu coche.", source="I saw your car.", lang="es"),
)
def _match_aligned(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    if pronoun not in alignment.source_persons:
        return None
    return Referent.LISTENER if alignment.source_persons[pronoun] == LISTENER else Referent.OTHER


@define_decision(
    "romance.pronoun.unaligned-possessive",
    "an unaligned possessive can be address only if the English has no third person",
    Example("Escriba su nombre.", "informal", "Escribe tu nombre.", source="Enter a name.", lang="es"),
)
def _match_unaligned(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    analysis = alignment.analysis
    source = analysis.get_source(pronoun.index)
    if source is None:
        return None
    if _is_conjunct_of_address(alignment, pronoun):
        return Referent.LISTENER
    if has_third_person_pronoun(source):
        # "They" and "them" are less likely than "his" to have become this possessive.
        is_doubtful = Formality.FORMAL in analysis.context_formalities and not has_gendered_pronoun(source)
        return Referent.UNKNOWN if is_doubtful else Referent.OTHER
    if (verb and verb.formality is Formality.FORMAL) or alignment.unpaired_possessives:
        return Referent.LISTENER
    if not analysis.has_antecedent(pronoun.index) and Formality.INFORMAL not in analysis.context_formalities:
        is_address = source.addresses_listener and (verb is None or verb.source_person != THIRD_PERSON)
        return Referent.LISTENER if is_address else Referent.UNKNOWN
    return Referent.UNKNOWN if source.has_second_person else Referent.OTHER


def _is_conjunct_of_address(alignment: PronounAlignment, pronoun: Pronoun) -> bool:
    """English "your data and device" repeats its possessive: *i suoi dati e il suo dispositivo*."""
    analysis = alignment.analysis
    index = analysis.skip_kinds(pronoun.index - 1, (ARTICLE, PREPOSITION), -1)
    first_index = analysis.skip_kinds(index - 1, (OPEN,), -1)
    position = bisect_left(alignment.possessives, first_index, key=lambda other: other.index)
    first = alignment.possessives[position]
    return (
        analysis.kinds[index] == COORDINATOR
        and first.index == first_index
        and first.formality is Formality.FORMAL
    )


@define_decision(
    "romance.pronoun.possessive-in-informal-text",
    "in informal text, a third-person possessive is someone else's",
    Example("Tú conoces su casa.", "informal", lang="es"),
)
def _match_informal_text(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    return Referent.OTHER if alignment.analysis.context_formalities == {Formality.INFORMAL} else None


@define_decision(
    "romance.pronoun.coordinated-possessive",
    "after a definite noun and “and”, a possessive may refer to that noun",
    Example(
        "Visite la ciudad y sus museos.",
        "informal",
        "Visita la ciudad y sus museos.",
        is_unresolved=True,
        lang="es",
    ),
)
def _match_coordinated(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    analysis = alignment.analysis
    index = analysis.skip_kinds(pronoun.index - 1, (ARTICLE, DETERMINER, PREPOSITION), -1)
    if analysis.kinds[index] != COORDINATOR or analysis.kinds[index - 1] != OPEN:
        return None
    is_own_noun = analysis.get_key(pronoun.index + 1) in alignment.tables.customer_nouns
    is_possessed = analysis.kinds[analysis.skip_kinds(index - 1, (OPEN,), -1)] == POSSESSIVE
    return None if is_own_noun or is_possessed or index - 1 in analysis.verb_by_index else Referent.UNKNOWN


@define_decision(
    "romance.pronoun.attribute-possessive",
    "an attribute may belong to the object of an earlier verb in its sentence",
    Example(
        "Elija un archivo para ver su tamaño.",
        "informal",
        "Elige un archivo para ver su tamaño.",
        is_unresolved=True,
        lang="es",
    ),
)
def _match_attribute(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    analysis = alignment.analysis
    if analysis.get_key(pronoun.index + 1) not in alignment.tables.attribute_nouns:
        return None
    has_passed_verb = False
    for index in range(pronoun.index - 2, max(pronoun.index - _MAX_OWNER_DISTANCE, -1), -1):
        kind = analysis.kinds[index]
        if kind in (TERMINATOR, POSSESSIVE):
            break
        has_passed_verb |= index + 1 in analysis.verb_by_index
        is_noun = analysis.kinds[index + 1] == OPEN and index + 1 not in analysis.verb_by_index
        if has_passed_verb and is_noun and kind in (ARTICLE, DETERMINER, PREPOSITION):
            return Referent.UNKNOWN
    return None


@define_decision(
    "romance.pronoun.possessive-in-formal-text",
    "in formal text, a possessive without another antecedent is address",
    Example("Traiga su pasaporte.", "informal", "Trae tu pasaporte.", lang="es"),
)
def _match_formal_text(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    analysis = alignment.analysis
    has_formal_verb = verb is not None and (
        verb.formality is Formality.FORMAL or any(clitic.formality for clitic in verb.clitics)
    )
    if Formality.FORMAL in analysis.context_formalities and (
        has_formal_verb or not analysis.has_antecedent(pronoun.index)
    ):
        has_person = alignment.antecedents.has_person_before(pronoun.index)
        is_own_noun = analysis.get_key(pronoun.index + 1) in alignment.tables.customer_nouns
        is_doubtful = has_person and (analysis.is_after_name(pronoun.index) or not is_own_noun)
        return Referent.UNKNOWN if is_doubtful else Referent.LISTENER
    return None


@define_decision(
    "romance.pronoun.account-possessive",
    "what a service stores for its user is the listener's if no one else has been named",
    Example("Bienvenido a su cuenta.", "informal", "Bienvenido a tu cuenta.", lang="es"),
)
def _match_account_noun(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    analysis = alignment.analysis
    noun = analysis.get_key(pronoun.index + 1)
    is_address = (
        noun in alignment.tables.customer_nouns or noun in alignment.tables.courtesy_nouns
        if Formality.FORMAL in analysis.context_formalities
        else noun in analysis.word_classes.account_nouns and not analysis.has_antecedent(pronoun.index)
    )
    return (
        Referent.LISTENER
        if is_address and not alignment.antecedents.has_person_before(pronoun.index)
        else None
    )


@define_decision(
    "romance.pronoun.narrated-possessive",
    "in a narration about a named person, a possessive is a third person",
    Example("El juez Soto vendió su coche.", "informal", lang="es"),
)
def _match_narration(alignment: PronounAlignment, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    return Referent.OTHER if is_narrated(alignment.analysis, pronoun.index) else None


POSSESSIVE_REFERENT = DecisionChain(
    _match_intensified,
    _match_aligned,
    _match_unaligned,
    _match_informal_text,
    _match_coordinated,
    _match_attribute,
    _match_formal_text,
    _match_account_noun,
    _match_narration,
)
