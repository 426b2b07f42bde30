"""The subject or imperative that a verb without a subject may continue."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import takewhile

from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import IL, find_finite_forms, is_adverb, is_past_participle
from teinei.languages.fr.syntax import INFORMAL, Parse, is_third_person_verb


class LeftContext(Enum):
    """What precedes a verb in its sentence."""

    EMPTY = auto()
    IMPERATIVE = auto()
    SUBORDINATE = auto()
    """Another subject's clause that depends on an imperative: ouvre le lien qui s'affiche."""
    LISTENER = auto()
    SPEAKER = auto()
    THIRD_PERSON = auto()


def find_left_context(parse: Parse, start: int) -> LeftContext:
    """The nearest subject or imperative before `start`.

    A fronted clause (si le test échoue, relance) is skipped.
    """
    first = parse.find_sentence(start).start
    has_comma = parse.get_key(start - 1) == ","
    context: LeftContext | None = None
    for index in iter_outside_parentheses(parse, start):
        word = parse.get_key(index)
        if context is None and (word in lexicon.STRONG_BREAKS or _is_uncertain_verb(parse, index)):
            has_subject = word in (":", ";") and has_pending_subject(parse, start)
            return LeftContext.THIRD_PERSON if has_subject else LeftContext.EMPTY
        if index in parse.imperative_indices:
            return _classify_after_imperative(parse, index, start, context)
        subject = _classify_subject(parse, index)
        if subject is LeftContext.SPEAKER:
            context = LeftContext.LISTENER if context is LeftContext.LISTENER else subject
            if index == first or not parse.is_word(index - 1):
                return context
        context = context or subject
        if has_comma and context is not LeftContext.LISTENER and _opens_skipped_clause(parse, index):
            context = None
        has_comma = has_comma or (word == "," and context is None)
    if context is LeftContext.LISTENER and has_pending_subject(parse, start):
        return LeftContext.THIRD_PERSON
    return context or _classify_verbless_opening(parse, start)


def _opens_skipped_clause(parse: Parse, index: int) -> bool:
    """A relative clause after an imperative is not skipped, as it may be a series: qui trie, classe et…"""
    word = parse.keys[index]
    if word in lexicon.RELATIVES:
        return word != "qui" or parse.imperative_indices.isdisjoint(parse.get_preceding(index))
    return word in lexicon.SUBORDINATORS or (word == "s'" and parse.get_key(index + 1) in ("il", "ils"))


def iter_outside_parentheses(parse: Parse, start: int) -> Iterator[int]:
    """The indices before `start` in its sentence, nearest first, without closed parentheses."""
    opening_index = start
    for index in parse.get_preceding(start):
        if index < opening_index:
            opening_index = parse.skip_parenthesis(index)
            if opening_index == index:
                yield index


def _is_uncertain_verb(parse: Parse, index: int) -> bool:
    form = parse.forms.get(index)
    return form is not None and not form.is_certain


def _classify_after_imperative(
    parse: Parse, imperative_index: int, start: int, context: LeftContext | None
) -> LeftContext:
    """`context` is that of the tokens between the imperative and `start`."""
    if parse.forms[imperative_index].formality is not INFORMAL:
        return context or LeftContext.THIRD_PERSON
    if context is None or context is LeftContext.LISTENER:
        return context or LeftContext.IMPERATIVE
    verb_index = find_rival_verb(parse, start) or start
    for index in range(verb_index, imperative_index, -1):
        if parse.keys[index] in lexicon.SUBORDINATE_OPENERS or parse.keys[index] == "s'":
            return LeftContext.SUBORDINATE
        if parse.keys[index] in lexicon.CLAUSE_BREAKS:
            break
    return context


def find_rival_verb(parse: Parse, start: int) -> int | None:
    """The index of the nearest third-person verb before `start`, whose subject a later verb may share."""
    return next(
        (
            index
            for index in iter_outside_parentheses(parse, start)
            if _classify_subject(parse, index) and find_finite_forms(parse.keys[index])
        ),
        None,
    )


def _classify_subject(parse: Parse, index: int) -> LeftContext | None:
    """The person that the token at `index` shows, as a subject or as a verb."""
    word = parse.get_key(index)
    if index in parse.subject_by_verb:
        return LeftContext.LISTENER
    if word in lexicon.FIRST_PERSON_SUBJECTS or (
        word in lexicon.DEMONSTRATIVE_SUBJECTS
        and find_finite_forms(parse.get_key(parse.skip_clitics(index + 1)), IL)
    ):
        return LeftContext.SPEAKER
    if (word in lexicon.THIRD_PERSON_SUBJECTS and parse.get_key(index + 1) not in ("te", "vous")) or (
        word not in lexicon.PREPOSITIONS and is_third_person_verb(parse, index)
    ):
        return LeftContext.THIRD_PERSON
    is_verb = index not in parse.forms and find_finite_forms(word, IL) and _is_after_subject(parse, index)
    return LeftContext.THIRD_PERSON if is_verb else None


def _is_after_subject(parse: Parse, index: int) -> bool:
    """A homograph is a verb after a pronoun, and between two noun phrases: l'appli *filtre* tes appels."""
    if parse.get_key(index - 1) in ("qui", "il", "elle", "on"):
        return True
    return (
        parse.get_key(index - 2) in lexicon.DETERMINERS
        and parse.get_key(index + 1) in lexicon.DETERMINERS
        and parse.keys[index] not in lexicon.PREPOSITIONS
        and (parse.is_clause_start(index - 2) or parse.get_key(index - 3) in lexicon.SUBORDINATE_OPENERS)
    )


def _classify_verbless_opening(parse: Parse, start: int) -> LeftContext:
    """The words before `start` are a subject, unless they are a vocative or an adverbial."""
    words = [parse.get_key(index) for index in iter_outside_parentheses(parse, start) if parse.is_word(index)]
    link_index = parse.find_link_index(start)
    if not words:
        return LeftContext.EMPTY
    if has_pending_subject(parse, start):
        return LeftContext.THIRD_PERSON
    if words[-1] in lexicon.FRONTED_PHRASES and words[-1] != "une":
        # After "pour A et", a second noun or infinitive follows.
        is_conjunct = (
            parse.get_key(link_index) in ("et", "ou")
            and link_index > parse.find_sentence(start).start
            and parse.get_key(link_index - 1) != ","
        )
        return LeftContext.THIRD_PERSON if is_conjunct else LeftContext.EMPTY
    # No single comma separates a subject from its verb.
    is_detached = not parse.is_word(link_index) and words[-1] not in lexicon.DETERMINERS
    is_adverbial = not lexicon.ADVERBIAL_NOUNS.isdisjoint(words[-3:]) or words[-1] in lexicon.ADVERBS
    return LeftContext.EMPTY if is_detached or is_adverbial else LeftContext.THIRD_PERSON


def has_pending_subject(parse: Parse, start: int) -> bool:
    """A subject, then only inserted phrases: cette option, si tu l'actives, *supprime* les doublons."""
    if parse.get_key(start - 1) != ",":
        return False
    indices = list(takewhile(lambda index: parse.keys[index] not in (":", ";"), parse.get_preceding(start)))[
        ::-1
    ]
    first = indices[0] + (parse.keys[indices[0]] in lexicon.COORDINATORS)
    phrase_starts = [first, *(index + 1 for index in indices[:-1] if parse.keys[index] == ",")]
    subject_start = next((index for index in phrase_starts[:-1] if _is_subject_start(parse, index)), None)
    if subject_start is None:
        return len(phrase_starts) == 2 and _is_name_with_apposition(parse, *phrase_starts)
    # In an enumeration the noun phrases are not subjects: pour le thé, le café, le lait, prends…
    if subject_start != first and _is_subject_start(parse, phrase_starts[-1]):
        return False
    for index in range(subject_start, start):
        if parse.keys[index] in lexicon.SUBORDINATE_OPENERS:
            return True
        if parse.is_address_verb(index) or _classify_subject(parse, index):
            return False
    return True


def _is_name_with_apposition(parse: Parse, name_index: int, phrase_index: int) -> bool:
    """Léa, ta conseillère; unlike the vocative in *Léa, ma chérie* and *Léa, si tu veux*."""
    return (
        phrase_index == name_index + 2
        and parse.tokens[name_index].text.istitle()
        and name_index not in parse.forms
        and not is_adverb(parse.keys[name_index])
        and parse.keys[name_index] not in lexicon.FRONTED_PHRASES
        and parse.keys[phrase_index] not in lexicon.FRONTED_PHRASES | {"mon", "ma"}
    )


def _is_subject_start(parse: Parse, index: int) -> bool:
    word = parse.keys[index]
    if word in lexicon.DETERMINERS:
        return lexicon.ADVERBIAL_NOUNS.isdisjoint(parse.keys[index : index + 3])
    is_full_name = all(token.text.istitle() for token in parse.tokens[index : index + 2])
    return is_full_name and word not in lexicon.FRONTED_PHRASES and not is_past_participle(word)
