"""Verbs in the second person."""

from collections.abc import Iterator

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.analysis import Ambiguity, Scope
from teinei.grammar.decisions import UNDECIDED
from teinei.grammar.rule import Example, Rule
from teinei.languages.ru.morphology import (
    classify_ending,
    find_analysis,
    get_probability,
    is_known_word,
    is_predicate,
)
from teinei.languages.ru.rules.homographs import can_be_verb
from teinei.languages.ru.rules.imperatives.context import IMPERATIVE, VerbContext
from teinei.languages.ru.rules.imperatives.plural import UNKNOWN_MOOD, classify_plural_imperative
from teinei.languages.ru.rules.imperatives.singular import classify_singular_imperative
from teinei.languages.ru.syntax import (
    FORMAL,
    INFORMAL,
    FormKind,
    Parse,
    RussianForm,
    RussianSentence,
    create_form,
    has_compound_subject,
)

_INDICATIVE = Rule(
    "ru.verb.second-person",
    "2nd person verb",
    Example("Чего ты хочешь?", "formal", "Чего вы хотите?"),
    feature_name="2nd person verb",
)


def iter_second_person_verbs(
    parse: Parse, sentence: RussianSentence, source: SourceAnalysis | None
) -> Iterator[RussianForm]:
    previous_mood: FormKind | None = None
    for clause in sentence.clauses:
        for index, key in enumerate(clause.keys):
            ending = classify_ending(key)
            if ending is None or not can_be_verb(clause, index):
                continue
            verb = _analyze_verb(VerbContext(clause, index, key, previous_mood, source, parse), ending)
            if verb is None:
                continue
            # A subordinate clause does not change the mood that a later main clause continues.
            if verb.is_certain and not (previous_mood and clause.subordinator and clause.keys[0] != "вы"):
                previous_mood = verb.kind
            yield verb


def is_compound_subject_verb(form: RussianForm) -> bool:
    return form.kind is FormKind.INDICATIVE and form.formality is FORMAL and has_compound_subject(form.clause)


def _analyze_verb(verb: VerbContext, ending: str) -> RussianForm | None:
    is_certain = is_mood_known = True
    if ending == "plural":
        mood, is_mood_known = _find_plural_mood(verb)
    elif ending == "singular" and (find_analysis(verb.key, "VERB", "2per") or not is_known_word(verb.key)):
        mood = _find_singular_mood(verb)
    else:
        verdict = classify_singular_imperative(verb)
        mood, is_certain = None if verdict is False else FormKind.IMPERATIVE, verdict is True
    if mood is None:
        return None
    rule = IMPERATIVE if mood is FormKind.IMPERATIVE else _INDICATIVE
    form = create_form(verb.clause, verb.token_index, FORMAL if ending == "plural" else INFORMAL, mood, rule)
    form.is_certain = is_certain
    if not is_mood_known:
        form.ambiguity = Ambiguity(form.start, form.end, UNKNOWN_MOOD, FORMAL, scope=Scope.SENTENCE)
    return form


def _find_singular_mood(verb: VerbContext) -> FormKind:
    """Ешь and режь are also imperatives: Ешь суп, but Что ты ешь?"""
    is_statement = verb.sentence.is_question or verb.clause.subordinator or "ты" in verb.clause.keys
    return (
        FormKind.IMPERATIVE if find_analysis(verb.key, "impr") and not is_statement else FormKind.INDICATIVE
    )


def _find_plural_mood(verb: VerbContext) -> tuple[FormKind | None, bool]:
    """The mood, or None if the word is no verb here, and whether the context determines it."""
    clause, index, key = verb.clause, verb.token_index, verb.key
    if not is_known_word(key):
        is_imperative = key.removesuffix("сь").endswith(("йте", "ьте", "ите")) and "вы" not in clause.keys
        return FormKind.IMPERATIVE if is_imperative else FormKind.INDICATIVE, True
    imperative, indicative = find_analysis(key, "impr", "plur"), find_analysis(key, "2per", "plur")
    is_noun = (
        get_probability(key, "NOUN") > 0.5
        and "вы" not in clause.keys
        and (index or any(map(is_predicate, clause.keys[1:])))
    )
    if is_noun or not (imperative or indicative):
        return None, True
    verdict = classify_plural_imperative(verb) if imperative and indicative else imperative is not None
    return FormKind.INDICATIVE if verdict is False else FormKind.IMPERATIVE, verdict is not UNDECIDED
