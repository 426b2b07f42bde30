"""What the text before a verb offers as its unexpressed subject."""

from teinei.languages.romance.lexicon import (
    NAME,
    NOUN,
    OPEN,
    PAST_SUBJUNCTIVE,
    PAST_TENSES,
    PRONOUN,
    SUBORDINATOR,
)
from teinei.languages.romance.rules.verbs.animacy import Animacy, estimate_animacy, has_object
from teinei.languages.romance.rules.verbs.clauses import list_preceding_verbs
from teinei.languages.romance.rules.verbs.lexicon import PERSON_NOUNS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb

_MAX_ANTECEDENT_DISTANCE = 40


def is_addressed(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """The text around `verb`, or its English, addresses someone."""
    if analysis.context_formalities:
        return True
    source = analysis.get_source(verb.index)
    return source.addresses_listener if source else analysis.is_conversation


def continues_noun_subject(verb: Verb) -> bool:
    """*El juez dijo que lo sabía y se fue*: the last subject in the sentence is a third person singular."""
    for previous in list_preceding_verbs(verb):
        if previous.address_form:
            break
        if previous.subject is not None and any(form.person == 3 for form in previous.forms):
            return True
    return False


def lacks_agent(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """`verb` needs an agent, no person has been mentioned, and its tense is not narrative."""
    form = verb.statement_form
    return (
        form is not None
        and form.tense not in (*PAST_TENSES, PAST_SUBJUNCTIVE)
        and (
            estimate_animacy(analysis, verb) is Animacy.PERSON
            or (verb.opener == SUBORDINATOR and has_object(analysis, verb))
        )
        and not follows_person(analysis, verb)
    )


def follows_noun(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """A noun, which may be the subject of `verb`, was mentioned shortly before it."""
    return any(
        analysis.kinds[index] in (OPEN, NAME, PRONOUN) and index not in analysis.verb_by_index
        for index in range(max(verb.start - _MAX_ANTECEDENT_DISTANCE, 0), verb.start)
    )


def follows_person(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """A third person, who may be the subject of `verb`, was mentioned shortly before it."""
    for index in range(max(verb.start - _MAX_ANTECEDENT_DISTANCE, 0), verb.start):
        if analysis.get_key(index) in PERSON_NOUNS and not _is_attribute(analysis, index):
            return True
        other = analysis.verb_by_index.get(index)
        if other and other.subject in (NOUN, PRONOUN) and _has_name_as_subject(analysis, other):
            return True
    return False


def _is_attribute(analysis: RomanceAnalysis, index: int) -> bool:
    """*Nombre de usuario*, *servicio técnico* and *es cliente* introduce no one."""
    return analysis.get_key(index - 1) in ("de", "di") or (
        analysis.kinds[index - 1] == OPEN and analysis.kinds[index] == OPEN
    )


def _has_name_as_subject(analysis: RomanceAnalysis, verb: Verb) -> bool:
    index = verb.start - 1 - verb.is_negated
    return index >= 0 and analysis.kinds[index] == OPEN and analysis.tokens[index].text.istitle()
