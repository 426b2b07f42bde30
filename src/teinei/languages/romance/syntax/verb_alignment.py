"""Aligning each verb with the English clause that it translates."""

from teinei.english.clause_slots import Slot
from teinei.english.slot_lexicon import (
    ADDRESS_PERSONS,
    IMPERATIVE_SUBJECT,
    LISTENER,
    PLURAL,
    SPEAKER,
    THIRD_PERSON,
)
from teinei.languages.romance.lexicon import (
    COORDINATOR,
    DISTANT_NOUN,
    MOSTLY_NOUN,
    NOUN,
    PRONOUN,
    SEPARATOR,
    SUBORDINATOR,
    TERMINATOR,
    YOU,
    WordSet,
)
from teinei.languages.romance.syntax.alignment import (
    AlignedSpan,
    add_cognate_prefixes,
    find_best_pairs,
    get_translations,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import has_dative_experiencer, is_experiential

_VERB_PERSONS = {SPEAKER: {1}, PLURAL: {4, 6}, THIRD_PERSON: {3, 6}}
_SAME_VERB_BONUS, _SAME_AUXILIARY_BONUS = 2.0, 0.7
_IMPOSSIBLE_SCORE = -9.0
_PASSIVE_SCORE = -1.5
"""A passive pairs with English "you" only if their verbs have the same meaning."""
_SUBJECT_COSTS = {None: 0.0, YOU: -1.0, DISTANT_NOUN: 0.6, NOUN: 2.4, PRONOUN: -_IMPOSSIBLE_SCORE}


def align_verbs(span: AlignedSpan) -> list[Slot]:
    """Set the source person of each verb in `span`. Return the clauses with "you" that have no verb."""
    analysis, slots = span.analysis, span.slots.clauses
    verbs = span.select_items(analysis.verbs, lambda verb: verb.index)
    verbs = [verb for verb in verbs if verb.is_finite or verb.imperative_form or verb.statement_form]
    scores = [_score_slots(span, verb) for verb in verbs]
    pairs = find_best_pairs(scores)
    # A translation may swap two clauses.
    for column in sorted(set(range(len(slots))) - set(pairs.values())):
        candidates = [(scores[row][column], row) for row in range(len(verbs)) if row not in pairs]
        if candidates and max(candidates)[0] > _SAME_VERB_BONUS:
            pairs[max(candidates)[1]] = column
    for row, column in sorted(pairs.items()):
        verb, slot = verbs[row], slots[column]
        if slot.person in ADDRESS_PERSONS and not _can_address_listener(analysis, verb):
            continue
        if slot.person in ADDRESS_PERSONS and _is_passive_of_other(analysis, verb, slot):
            # "You can request a copy" has become "a copy can be requested", which has no formality.
            is_same_action = _is_translation(analysis, verb.passive_lemma, slot)
            analysis.has_neutral_address |= is_same_action and slot.auxiliaries != {"be"}
            verb.source_person = slot.person if verb.lemma in analysis.verb_classes.copulas else None
            continue
        verb.source_person, verb.is_source_certain = slot.person, slot.is_certain
        verb.matches_source_verb = not _list_translations(analysis, verb).isdisjoint(
            add_cognate_prefixes(slot.verbs)
        )
    return _list_unpaired_slots(span, set(pairs.values()))


def _list_unpaired_slots(span: AlignedSpan, paired_columns: set[int]) -> list[Slot]:
    """The clauses with "you" that no verb translates. An infinitive or a gerund is neutral address."""
    analysis = span.analysis
    slots = [
        slot
        for column, slot in enumerate(span.slots.clauses)
        if column not in paired_columns and slot.person in ADDRESS_PERSONS and slot.is_certain
    ]
    if not slots:
        return []
    verbs = span.select_items(analysis.verbs, lambda verb: verb.index)
    lemmas = {verb.lemma for verb in verbs if not verb.is_finite and _is_independent(verb)}
    slots = [slot for slot in slots if not any(_is_translation(analysis, lemma, slot) for lemma in lemmas)]
    analysis.has_neutral_address |= not slots
    return [slot for slot in slots if slot.person == LISTENER and not slot.is_implied]


def _is_independent(verb: Verb) -> bool:
    """The non-finite `verb` is not the complement of a finite one, which would carry the address."""
    previous = verb.previous
    return previous is None or (previous.main_lemma != verb.lemma and verb.start > previous.index + 2)


def _is_translation(analysis: RomanceAnalysis, lemma: str, slot: Slot) -> bool:
    return not get_translations(analysis.profile, lemma).isdisjoint(add_cognate_prefixes(slot.verbs))


def _is_passive_of_other(analysis: RomanceAnalysis, verb: Verb, slot: Slot) -> bool:
    """The subject of a passive is not the agent of the active English verb that it translates."""
    return _is_passive_of_noun(verb) or (
        bool(verb.passive_lemma)
        and verb.subject != YOU
        and not verb.clitics
        and slot.auxiliaries.isdisjoint(("be", "have"))
        and verb.main_lemma != verb.passive_lemma
        and _is_translation(analysis, verb.passive_lemma, slot)
    )


def _is_passive_of_noun(verb: Verb) -> bool:
    return bool(verb.passive_lemma) and verb.subject == NOUN


def _can_address_listener(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """If the English addresses no one, only a question or the first verb of a sentence can."""
    source = analysis.input.source
    starts_sentence = verb.is_initial and (verb.opener == TERMINATOR or verb.opener_word == "(")
    continues_address = verb.previous is not None and verb.previous.source_person in ADDRESS_PERSONS
    return (
        source is None
        or source.addresses_listener
        or verb.is_question
        or starts_sentence
        or continues_address
    )


def _score_slots(span: AlignedSpan, verb: Verb) -> list[float]:
    analysis, slots = span.analysis, span.slots.clauses
    person_scores, translations = _score_persons(analysis, verb), _list_translations(analysis, verb)
    # A form that is more often a noun pairs only with a verb of its meaning, or after "if" or "when".
    is_unlikely_verb = (
        not verb.is_certain
        and verb.opener != SUBORDINATOR
        and (verb.entry.nominality == MOSTLY_NOUN or not verb.is_initial)
    )
    scores = []
    for slot, distance in zip(slots, span.compute_distances(verb.start, slots), strict=True):
        score = 1.2 + person_scores[slot.person] - distance - (0.0 if slot.is_certain else 0.6)
        if score > -_SAME_VERB_BONUS:
            if not translations.isdisjoint(add_cognate_prefixes(slot.verbs)):
                score += _SAME_VERB_BONUS
            elif is_unlikely_verb or slot.is_implied:
                score += _IMPOSSIBLE_SCORE
            elif not slot.auxiliaries.isdisjoint(get_translations(analysis.profile, verb.lemma)):
                score += _SAME_AUXILIARY_BONUS
            if slot.is_question != verb.is_question:
                score -= 0.6
        scores.append(score)
    return scores


def _score_persons(analysis: RomanceAnalysis, verb: Verb) -> dict[str, float]:
    """How well `verb` fits an English subject of each person."""
    persons = {form.person for form in verb.forms}
    statement_score, imperative_score = _score_statement(analysis, verb), _score_imperative(verb)
    scores = {person: 0.0 if persons & expected else -2.2 for person, expected in _VERB_PERSONS.items()}
    if verb.subject in (NOUN, PRONOUN):
        scores[THIRD_PERSON] += 0.5
    # English "you" may also have become a plural, a "we" or an impersonal verb.
    plural_score = -1.2 if persons & {4, 5, 6} else _IMPOSSIBLE_SCORE
    scores[LISTENER] = max(
        statement_score, plural_score, imperative_score - (1.0 if verb.statement_form else 0.4)
    )
    scores[IMPERATIVE_SUBJECT] = max(imperative_score + 0.2, plural_score, statement_score - 1.0)
    if has_dative_experiencer(analysis, verb):
        scores[LISTENER] = max(scores[LISTENER], 0.3)
    elif verb.clitics and is_experiential(analysis, verb):
        scores[SPEAKER] = 0.3
    if verb.subject == YOU and analysis.profile.get_explicit_formality(analysis, verb.subject_index or 0):
        scores[THIRD_PERSON] = scores[SPEAKER] = _IMPOSSIBLE_SCORE
    if not verb.is_finite:
        scores[THIRD_PERSON] = scores[SPEAKER] = scores[PLURAL] = -1.8
    return scores


def _score_statement(analysis: RomanceAnalysis, verb: Verb) -> float:
    """Zero if there is no evidence against the listener as subject, and lower with more evidence."""
    if verb.statement_form is None:
        return _IMPOSSIBLE_SCORE
    classes = analysis.verb_classes
    score = (0.0 if verb.is_certain else -0.6) - (0.0 if verb.is_finite else 1.6)
    if verb.statement_form.person == 2:
        return score + 0.5
    if _is_passive_of_noun(verb):
        return _PASSIVE_SCORE
    score -= _SUBJECT_COSTS[verb.subject]
    if (
        verb.opener == COORDINATOR
        and verb.subject is None
        and verb.previous
        and verb.previous.subject == NOUN
    ):
        score -= 1.2
    if verb.main_lemma in classes.impersonal or is_experiential(analysis, verb):
        score -= 1.5
    elif verb.main_lemma in classes.copulas:
        score -= 0.9
    elif verb.lemma in classes.personal:
        score += 0.4
    return score


def _score_imperative(verb: Verb) -> float:
    if verb.imperative_form is None:
        return _IMPOSSIBLE_SCORE
    score = 0.0 if verb.is_certain else -0.5
    if not (verb.is_initial and verb.opener in (TERMINATOR, SEPARATOR, COORDINATOR)):
        score -= 0.6
    return score


def _list_translations(analysis: RomanceAnalysis, verb: Verb) -> WordSet:
    lemmas = {
        verb.passive_lemma or verb.main_lemma,
        verb.lemma,
        *(form.lemma for form in (verb.statement_form, verb.imperative_form) if form),
    }
    return frozenset().union(*(get_translations(analysis.profile, lemma) for lemma in lemmas))
