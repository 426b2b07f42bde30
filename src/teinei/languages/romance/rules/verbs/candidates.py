"""Whether a word that the parser left as a possible verb is used like one."""

from teinei.languages.romance.lexicon import (
    ADVERB,
    COMPLEMENTIZER,
    COORDINATOR,
    EMBEDDING_KINDS,
    MOSTLY_NOUN,
    NOUN_OPENERS,
    PREPOSITION,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.rules.homographs.verbless import is_initial_predicate, is_predicate_after_phrase
from teinei.languages.romance.rules.verbs.animacy import has_object
from teinei.languages.romance.rules.verbs.antecedents import is_addressed
from teinei.languages.romance.rules.verbs.clauses import is_main_after_adjunct
from teinei.languages.romance.rules.verbs.lexicon import GENITIVE_VERBS, HUMAN_VERBS, REQUEST_VERBS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_question_opener


def is_probable_verb(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """`verb` is no homograph, or it starts its clause and is followed by what follows a verb."""
    if verb.is_certain or is_question_opener(verb) or is_request(analysis, verb):
        return True
    next_kind = analysis.kinds[verb.index + 1]
    if not verb.is_initial:
        is_first_verb = verb.subject is None and verb.previous is None
        return is_first_verb and (
            (next_kind in NOUN_OPENERS and is_addressed(analysis, verb))
            or is_predicate_after_phrase(analysis, verb.index)
        )
    if verb.opener in (TERMINATOR, SEPARATOR) and is_initial_predicate(analysis, verb.index):
        return True
    if verb.opener in EMBEDDING_KINDS or next_kind in (*NOUN_OPENERS, COMPLEMENTIZER, ADVERB):
        return (
            verb.lemma in analysis.verb_classes.glosses
            or verb.lemma in HUMAN_VERBS
            or is_addressed(analysis, verb)
        )
    return (
        (is_addressed(analysis, verb) or is_main_after_adjunct(analysis, verb))
        and verb.entry.nominality != MOSTLY_NOUN
        and not is_before_genitive(analysis, verb)
        and (verb.opener == TERMINATOR or next_kind not in (TERMINATOR, SEPARATOR, COORDINATOR))
    )


def is_request(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Escolha Ficheiro*, *prueba a reiniciar*: a homograph that starts a sentence as instructions do."""
    form = verb.imperative_form
    if form is None or not verb.is_sentence_initial or is_before_genitive(analysis, verb):
        return False
    if form.lemma not in analysis.verb_classes.instructions and form.lemma not in REQUEST_VERBS:
        return not verb.forms and verb.entry.nominality != MOSTLY_NOUN and has_object(analysis, verb)
    index = verb.index + 1
    if analysis.kinds[index] == PREPOSITION:
        return not analysis.is_fragment or index + 1 in analysis.verb_by_index
    return analysis.is_proper_noun(index) and (not verb.forms or not analysis.is_fragment)


def is_before_genitive(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Copia de seguridad*, unlike *disfruta de la vista*."""
    return (
        analysis.get_key(verb.index + 1) in analysis.word_classes.genitive_prepositions
        and verb.lemma not in GENITIVE_VERBS
        and (verb.entry.nominality == MOSTLY_NOUN or verb.index + 2 not in analysis.verb_by_index)
    )
