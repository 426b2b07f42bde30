"""The complements of a verb, and the kind of subject that they and its meaning select."""

from enum import Enum, auto

from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    COMPLEMENTIZER,
    DATIVE,
    INFINITIVE,
    LOCATIVE_COPULAS,
    NAME,
    NEGATION,
    NOUN_OPENERS,
    OBJECT,
    ONLY_VERB,
    OPEN,
    PARTICIPLE,
    POSSESSIVE,
)
from teinei.languages.romance.rules.verbs.clauses import is_relative
from teinei.languages.romance.rules.verbs.lexicon import (
    CAUSATIVE_VERBS,
    HUMAN_VERBS,
    INANIMATE_VERBS,
    INTRANSITIVE_PERFECTS,
    LOCATIVE_PREPOSITIONS,
    PERSONAL_PREDICATE_PHRASES,
    PERSONAL_PREDICATE_STEMS,
    TRANSITIVE_EXPERIENTIAL_VERBS,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_experiential, is_impersonal

_MAX_GROUP_VERBS = 4


class Animacy(Enum):
    """The subject that a verb selects."""

    PERSON = auto()
    ANY = auto()
    THING = auto()


def estimate_animacy(analysis: RomanceAnalysis, verb: Verb) -> Animacy:
    classes, lemma = analysis.verb_classes, verb.main_lemma
    if verb.lemma in classes.inquiring and not verb.clitics and lemma not in classes.reporting:
        return Animacy.PERSON
    if lemma in classes.copulas or is_passive(analysis, verb):
        if has_personal_predicate(analysis, verb):
            return Animacy.PERSON
        # *Deberá estar en casa*
        is_location = analysis.get_key(find_complement_index(analysis, verb)) in LOCATIVE_PREPOSITIONS
        return (
            Animacy.ANY
            if is_location and verb.lemma in classes.personal and not verb.passive_lemma
            else Animacy.THING
        )
    if (
        lemma in classes.impersonal
        or lemma in INANIMATE_VERBS
        or (is_experiential(analysis, verb) and not _is_transitive_infinitive(analysis, verb))
        or is_impersonal(analysis, verb)
        or (
            is_relative(verb) and is_impersonal(analysis, list_group_verbs(analysis, verb)[-1])
        )  # que debe usarse
        or (lemma in classes.auxiliaries and _is_before_subjunctive_clause(analysis, verb))
    ):
        return Animacy.THING
    # The auxiliary of a perfect selects no subject, unlike a modal verb.
    is_modal = verb.lemma in classes.personal and not _is_participle(
        analysis, list_group_verbs(analysis, verb)[-1].index
    )
    is_personal = lemma in classes.personal or lemma in HUMAN_VERBS or lemma in classes.instructions
    return Animacy.PERSON if is_modal or is_personal else Animacy.ANY


def _is_transitive_infinitive(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Puede importar archivos*, unlike *le puede importar*."""
    return (
        verb.main_lemma in TRANSITIVE_EXPERIENTIAL_VERBS
        and verb.main_lemma != verb.lemma
        and not verb.clitics
    )


def _is_before_subjunctive_clause(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Puede que llueva* means "maybe"."""
    return analysis.kinds[verb.index + 1] == COMPLEMENTIZER and "can" in analysis.verb_classes.glosses.get(
        verb.main_lemma, ()
    )


def is_intransitive_state(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Tarda poco* and *seca rápido* describe a thing, unlike *seca los platos*."""
    index = verb.index + 1
    has_definite_object = analysis.kinds[index] in (ARTICLE, POSSESSIVE) and verb.lemma in CAUSATIVE_VERBS
    return bool(verb.forms) and verb.main_lemma in INANIMATE_VERBS and not has_definite_object


def list_group_verbs(analysis: RomanceAnalysis, verb: Verb) -> list[Verb]:
    """`verb` and the non-finite verbs that follow it directly: *dovrebbe essere mostrata*."""
    group = [verb]
    while len(group) < _MAX_GROUP_VERBS:
        index = analysis.skip_kinds(group[-1].index + 1, (ADVERB,))
        following = analysis.verb_by_index.get(index)
        if following is None or following.is_finite:
            break
        group.append(following)
    return group


def find_complement_index(analysis: RomanceAnalysis, verb: Verb) -> int:
    """The index of the first token after the verb group of `verb` that is no adverb."""
    return analysis.skip_kinds(list_group_verbs(analysis, verb)[-1].index + 1, (ADVERB,))


def has_object(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """A noun phrase follows the verb group of `verb`."""
    index = find_complement_index(analysis, verb)
    following = analysis.verb_by_index.get(index)
    if following and following.is_finite and following.entry.nominality == ONLY_VERB:
        return False  # o artigo que encomendou está esgotado
    return analysis.kinds[index] in (*NOUN_OPENERS, OPEN, NAME)


def has_listener_object(verb: Verb) -> bool:
    return any(clitic.formality and clitic.role in (OBJECT, DATIVE) for clitic in verb.clitics)


def is_passive(analysis: RomanceAnalysis, verb: Verb) -> bool:
    return (
        bool(verb.passive_lemma)
        and verb.passive_lemma not in INTRANSITIVE_PERFECTS
        and not verb.has_clitic(analysis.word_classes.reflexives)
    )


def _is_participle(analysis: RomanceAnalysis, index: int) -> bool:
    return analysis.kinds[index] == OPEN and analysis.entries[index].has_tense(PARTICIPLE)


def has_personal_predicate(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Está satisfecho*, *è un cliente*, *será redirigido*."""
    index = verb.index + 1
    if f"{analysis.get_key(index)} {analysis.get_key(index + 1)}" in PERSONAL_PREDICATE_PHRASES:
        return True
    indices = (
        analysis.skip_kinds(index, (ADVERB, ARTICLE)),
        list_group_verbs(analysis, verb)[-1].index,
        find_complement_index(analysis, verb),
    )
    return any(analysis.get_key(index).startswith(PERSONAL_PREDICATE_STEMS) for index in indices)


def has_impersonal_predicate(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Es necesario reiniciar*, *è possibile che*."""
    if verb.main_lemma not in analysis.verb_classes.copulas:
        return False
    index = find_complement_index(analysis, verb)
    is_listed = analysis.get_key(index) in analysis.word_classes.impersonal_predicates
    if not is_listed and (analysis.kinds[index] != OPEN or verb.main_lemma in LOCATIVE_COPULAS):
        return False
    index = analysis.skip_kinds(index + 1, (ADVERB, NEGATION))
    return (is_listed and analysis.kinds[index] == COMPLEMENTIZER) or (
        analysis.kinds[index] == OPEN and analysis.entries[index].has_tense(INFINITIVE)
    )
