"""Predicates on the argument structure of a verb."""

from teinei.languages.romance.lexicon import ADVERB, MOSTLY_NOUN, PARTICIPLE, YOU
from teinei.languages.romance.pronoun_lexicon import get_pronoun_tables
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb


def is_impersonal(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Se puede*, *si dice*: a reflexive clitic on a verb that is not pronominal."""
    if not verb.clitics:
        return False
    clitics = [clitic.text for clitic in verb.clitics]
    if clitics == ["ci", "si"] and verb.subject != YOU:
        return True  # the impersonal of a pronominal verb
    lemmas = (verb.lemma, verb.main_lemma)
    is_pronominal = (
        clitics[-1] in ("ne", "n'")  # se ne va
        or (verb.is_question and verb.lemma == "essere" and verb.subject is None)  # dove si era cacciato?
        or not analysis.verb_classes.pronominal.isdisjoint(lemmas)
        or not get_pronoun_tables(analysis.profile.morphology).reflexive.isdisjoint(lemmas)
    )
    return (
        verb.has_clitic(analysis.word_classes.reflexives) and verb.subject != YOU and not is_pronominal
    ) or _has_passive_dative(analysis, verb)


def _has_passive_dative(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Se le informará*, *le è stato assegnato*, *ti verrà chiesto*."""
    classes = analysis.word_classes
    if verb.has_clitic(classes.reflexives):
        return verb.has_clitic(classes.datives)
    is_third_person = verb.is_finite and all(form.person in (3, 6) for form in verb.forms)
    if not is_third_person or not (verb.lemma in analysis.verb_classes.copulas or verb.lemma == "venire"):
        return False
    complement = analysis.entries[
        min(analysis.skip_kinds(verb.index + 1, (ADVERB,)), len(analysis.tokens) - 1)
    ]
    return complement.has_tense(PARTICIPLE) and (
        verb.has_clitic(classes.datives) or verb.has_clitic(classes.informal)
    )


def is_experiential(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Le preocupa* is, and *se preocupa* is not."""
    classes = analysis.verb_classes
    return verb.main_lemma in classes.experiential and not (
        verb.main_lemma in classes.pronominal and verb.has_clitic(analysis.word_classes.reflexives)
    )


def has_dative_experiencer(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Le gusta*: the dative corresponds to the English subject."""
    has_dative = verb.has_clitic(analysis.word_classes.datives) or verb.has_clitic(
        analysis.word_classes.informal
    )
    if not has_dative:
        return False
    lemma = verb.lemma if analysis.get_key(verb.index + 1) == "di" else verb.main_lemma  # le va di uscire
    is_intransitive = lemma in get_pronoun_tables(analysis.profile.morphology).unaccusative and not any(
        form.person == 2 for form in verb.forms
    )
    return (
        verb.main_lemma in analysis.verb_classes.experiential
        or is_intransitive
        or _has_passive_dative(analysis, verb)
    )


def can_have_agent(analysis: RomanceAnalysis, verb: Verb) -> bool:
    classes = analysis.verb_classes
    return not (
        verb.main_lemma in classes.impersonal
        or is_experiential(analysis, verb)
        or (verb.main_lemma in classes.copulas and verb.statement_form and verb.statement_form.person == 3)
        or is_impersonal(analysis, verb)
    )


def is_question_opener(verb: Verb) -> bool:
    return verb.is_question and verb.is_sentence_initial and verb.entry.nominality != MOSTLY_NOUN


def is_initial_action(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """`verb` has the position and the meaning of an imperative."""
    return verb.is_initial and not verb.is_question and verb.lemma not in analysis.verb_classes.stative
