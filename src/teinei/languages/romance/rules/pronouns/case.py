"""The case of *te* and *ti*, which formal address distinguishes: *le* or *lo*, *le* or *la*, *lhe* or *o*.

Each decision receives `group`, the verb that has the clitic and the rest of its verb group.
"""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    COMPLEMENTIZER,
    DATIVE,
    INFINITIVE,
    LOCATIVE_COPULAS,
    NAME,
    NOUN_OPENERS,
    OBJECT,
    OPEN,
    PARTICIPLE,
    QUESTION_WORD,
    REFLEXIVE,
    SENDING_VERBS,
    TERMINATOR,
)
from teinei.languages.romance.syntax.control import ControlStructure
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.types import Formality


def assign_cases(control: ControlStructure, verb: Verb) -> None:
    for clitic in verb.clitics:
        if clitic.formality is Formality.INFORMAL and clitic.role != REFLEXIVE:
            clitic.role = find_case(control, verb)


def find_case(control: ControlStructure, verb: Verb) -> str:
    """DATIVE or OBJECT: the role that a person has as the clitic of `verb`."""
    group = control.list_group(verb)
    return _CASE.find_value(control, verb, group) or OBJECT


def is_plural_object(control: ControlStructure, verb: Verb) -> bool:
    """The dative of `verb` is also a plural article, and is "them" here: *le ho viste*, *le aspetto*."""
    analysis, last = control.analysis, control.list_group(verb)[-1]
    clitic, classes = verb.clitics[0].text, analysis.word_classes
    if clitic not in classes.datives or clitic not in classes.article_clitics:
        return False
    if (
        verb.lemma == "avere"
        and last.entry.has_tense(PARTICIPLE)
        and analysis.get_key(last.index).endswith("e")
    ):
        return True
    return last.lemma in control.tables.accusative and find_case(control, verb) == OBJECT


def _is_before_object(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """A noun phrase or a clause follows `verb`, and is no adverbial of time."""
    index = analysis.skip_kinds(verb.index + 1, (ADVERB,))
    if analysis.kinds[index] in (COMPLEMENTIZER, QUESTION_WORD):
        return True
    noun_index = analysis.skip_kinds(index, (*NOUN_OPENERS, NAME))
    if analysis.get_key(index) == "a" and (
        analysis.get_key(noun_index) == "casa" or analysis.is_proper_noun(noun_index)
    ):
        return False  # the Portuguese preposition, which has the spelling of the article
    return noun_index > index and analysis.word_classes.time_nouns.isdisjoint(
        map(analysis.get_key, (noun_index, noun_index + 1))
    )


@define_decision(
    "romance.pronoun.case-in-cluster",
    "the person in a cluster of clitics is a dative",
    Example("Te lo llevo.", "formal", "Se lo llevo.", lang="es"),
)
def _match_cluster(control: ControlStructure, verb: Verb, group: list[Verb]) -> str | None:
    """The Italian locative is no object: *ti ci porto*."""
    return DATIVE if len(verb.clitics) > 1 and verb.clitics[-1].text != "ci" else None


@define_decision(
    "romance.pronoun.case-in-passive",
    "a passive or a copula has no direct object",
    Example("Ti è stato affidato un caso.", "formal", "Le è stato affidato un caso.", lang="it"),
)
def _match_passive(control: ControlStructure, verb: Verb, group: list[Verb]) -> str | None:
    copulas, last = control.analysis.verb_classes.copulas, group[-1]
    is_passive = (
        len(group) > 1
        and last.entry.has_tense(PARTICIPLE)
        and (group[-2].lemma in copulas - LOCATIVE_COPULAS or group[-2].lemma in ("stare", "venire"))
    )
    return DATIVE if is_passive or last.lemma in copulas else None


@define_decision(
    "romance.pronoun.case-after-causative",
    "the agent of a causative's infinitive is a dative if the infinitive has an object",
    Example("Ti faccio entrare.", "formal", "La faccio entrare.", lang="it"),
)
def _match_causative(control: ControlStructure, verb: Verb, group: list[Verb]) -> str | None:
    analysis, last = control.analysis, group[-1]
    infinitive = analysis.verb_by_index.get(analysis.skip_kinds(last.index + 1, (ADVERB,)))
    if last.lemma not in control.tables.causatives or not (
        infinitive and infinitive.entry.has_tense(INFINITIVE)
    ):
        return None
    has_object = infinitive.lemma in control.tables.implied_object or (
        infinitive.lemma not in control.tables.reflexive and _is_before_object(analysis, infinitive)
    )
    return DATIVE if has_object else OBJECT


@define_decision(
    "romance.pronoun.case-of-sent-person",
    "after “who”, a verb of sending with no other complement has the person as direct object",
    Example("Chi ti manda?", "formal", "Chi la manda?", lang="it"),
)
def _match_sent_person(control: ControlStructure, verb: Verb, group: list[Verb]) -> str | None:
    analysis, last = control.analysis, group[-1]
    is_object = (
        last.lemma in SENDING_VERBS
        and group[0].opener_word in analysis.word_classes.subject_interrogatives
        and analysis.kinds[analysis.skip_kinds(last.index + 1, (ADVERB,))] == TERMINATOR
    )
    return OBJECT if is_object else None


@define_decision(
    "romance.pronoun.case-by-verb",
    "the verb governs one case for a person",
    Example("Te quedan dos días.", "formal", "Le quedan dos días.", lang="es"),
)
def _match_verb_class(control: ControlStructure, verb: Verb, group: list[Verb]) -> str | None:
    tables, last = control.tables, group[-1]
    lemma = last.forms[0].lemma if last.is_finite and last.forms else last.lemma
    if lemma in tables.dative:
        return DATIVE
    is_accusative = lemma in tables.accusative and lemma not in tables.ditransitive
    return OBJECT if is_accusative or lemma == "avere" else None


@define_decision(
    "romance.pronoun.case-beside-object",
    "a person is a dative if the verb has another direct object",
    Example("Ti ho lasciato le chiavi.", "formal", "Le ho lasciato le chiavi.", lang="it"),
)
def _match_other_object(control: ControlStructure, verb: Verb, group: list[Verb]) -> str | None:
    analysis, first, last = control.analysis, group[0], group[-1]
    # *Il file che ti ho caricato*: the relative pronoun is the object, since the speaker is the subject.
    has_fronted_object = (
        first.opener == COMPLEMENTIZER
        and first.is_finite
        and first.subject is not None
        and all(form.person in (1, 4) for form in first.forms)
    )
    has_bare_object = (
        last.lemma not in control.tables.ditransitive
        and analysis.kinds[last.index + 1] == OPEN
        and last.index + 1 not in analysis.verb_by_index
        and not analysis.entries[last.index + 1].has_tense(PARTICIPLE)
    )
    return DATIVE if has_fronted_object or has_bare_object or _is_before_object(analysis, last) else None


_CASE = DecisionChain(
    _match_cluster,
    _match_passive,
    _match_causative,
    _match_sent_person,
    _match_verb_class,
    _match_other_object,
)
