"""The subject of a verb. Korean omits most subjects, so it is inferred from nearby words and the source."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from teinei.english.analysis import SourceAnalysis
from teinei.english.referents import has_gendered_subject
from teinei.english.verb_actors import (
    Participant,
    find_benefactors,
    is_listener_sole_actor,
    iter_governed_words,
)
from teinei.grammar.analysis import AnalysisInput
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.glosses import find_korean_lemmas
from teinei.languages.ko.morphology.hangul import get_final_consonant
from teinei.languages.ko.morphology.verbs import Verb, parse_verb
from teinei.languages.ko.syntax.words import (
    SENTENCE_BREAKS,
    Break,
    Word,
    iter_preceding_in_sentence,
    iter_preceding_words,
)


def find_stated_subject(word: Word, include_topics: bool = True) -> Participant | None:
    """The nearest subject before `word`. A nominative is the subject of its clause only: 비가 오면 써.

    A topic belongs to the main verb, and may pass over a relative clause: 카드는 (당신이) 주신 주소로 가요.
    Pass `include_topics=False` for the verb of such a clause.
    """
    subject = _find_subject_word(word, include_topics)
    return None if subject is None else _classify_subject(subject)


def find_agent(word: Word, verb: Verb) -> Participant | None:
    """As `find_stated_subject`, but a topic that is the object of `verb` is none: 견적서는 받았어?"""
    subject = _find_subject_word(word, include_topics=True)
    if subject is None:
        return None
    participant = _classify_subject(subject)
    return None if participant is Participant.OTHER and _is_object_topic(subject, word, verb) else participant


def _classify_subject(subject: Word) -> Participant:
    if subject.text in lexicon.LISTENER_SUBJECTS:
        return Participant.LISTENER
    return Participant.SPEAKER if subject.text in lexicon.SPEAKER_SUBJECTS else Participant.OTHER


def _find_subject_word(word: Word, include_topics: bool) -> Word | None:
    is_same_clause = is_topic_scope = True
    words_between: list[Word] = []
    for other in iter_preceding_in_sentence(word):
        is_nominative = other.text[-1] in "이가"
        if other.text in lexicon.LISTENER_SUBJECTS or (
            other.text in lexicon.SPEAKER_SUBJECTS and include_topics and not is_nominative
        ):
            return other
        closes_clause = other.next_break is Break.PAUSE and other.text[-1] not in "이가은는"
        if closes_clause or lexicon.SUBJECT_CHANGERS.search(other.text):
            # A topic passes over a condition or a quotation: 포인트는 1년이 지나면 사라져.
            is_same_clause, is_topic_scope = False, is_topic_scope and other.text.endswith(("면", "고"))
        is_candidate = (
            is_same_clause
            if is_nominative
            else include_topics and is_topic_scope and other.text[-1] in "은는"
        )
        if (
            is_candidate
            and _is_subject(other)
            and not (is_nominative and any(map(_is_embedded_verb, words_between)))
        ):
            return other
        words_between.append(other)
    return None


def iter_preceding_in_clause(word: Word) -> Iterator[Word]:
    return takewhile(
        lambda other: not lexicon.SUBJECT_CHANGERS.search(other.text), iter_preceding_in_sentence(word)
    )


def has_nominative(word: Word) -> bool:
    """Whether the clause of `word` has a nominative, even one that may belong to a relative clause."""
    return any(other.text[-1] in "이가" and _is_subject(other) for other in iter_preceding_in_clause(word))


def _is_embedded_verb(word: Word) -> bool:
    """Whether `word` is an embedded verb, which takes the nominative before it: 친구가 준 책."""
    if word.text.endswith("게"):  # a result clause: 칩이 위로 향하게
        verb = parse_verb(word.text, word.analyze_in_context())
        return (
            verb is not None and verb.is_action and not word.following.startswith(("되", "돼", "해", "만들"))
        )
    if get_final_consonant(word.text[-1]) not in ("ㄴ", "ㄹ") or lexicon.MODAL_NOUNS.match(word.following):
        return False
    verb = parse_verb(word.text, word.analyze_in_context())
    return (
        verb is not None
        and verb.ending_tag == "ETM"
        and (
            verb.is_action
            or verb.lemma in ("있", "없", "않", "필요하")
            or word.following.startswith(lexicon.CLAUSE_HEADS)
        )
    )


def _is_object_topic(topic: Word, word: Word, verb: Verb) -> bool:
    if topic.text[-1] not in "은는" or _is_person(topic):
        return False
    is_transitive = (
        verb.lemma in lexicon.INSTRUCTION_VERBS
        or verb.lemma in lexicon.HUMAN_AGENT_VERBS
        or verb.stem in lexicon.BENEFACTIVE_VERBS
        or verb.stem == "보"
    ) and verb.lemma not in lexicon.INTRANSITIVE_VERBS
    return is_transitive and not any(
        other.start > topic.start and other.text.endswith(("을", "를"))
        for other in iter_preceding_in_sentence(word)
    )


def _is_person(topic: Word) -> bool:
    noun = topic.text[:-1]
    return (
        topic.text.startswith(lexicon.THIRD_PERSON_PRONOUNS)
        or noun.endswith(("들", "님", "씨", *lexicon.PERSON_NOUNS))
        or lexicon.HONOURED_NOUN.fullmatch(noun) is not None
        or any(first.tag == "NNP" for first in topic.analyze_in_context()[:1])
    )


def has_third_person_antecedent(word: Word) -> bool:
    """A pronoun, a bare animate noun or a quoted person before `word` may be its omitted subject."""
    follows_quotation = word.previous.endswith(("다고", "라고"))
    if any(
        other.text in lexicon.UNMARKED_SUBJECTS
        or (follows_quotation and other.text[-1] in "이가" and _is_person(other))
        for other in iter_preceding_in_sentence(word)
    ):
        return True
    return any(other.text.startswith(lexicon.THIRD_PERSON_PRONOUNS) for other in iter_preceding_words(word))


def _is_subject(word: Word) -> bool:
    if word.text in lexicon.TIME_TOPICS or word.text.endswith(lexicon.ADNOMINALS_LIKE_TOPICS):
        return False
    if lexicon.ADVERBIAL_TOPIC.search(word.text):
        return False
    if word.previous in ("이", "본", "해당") and len(word.text) > 2:  # Kiwi misreads some loanwords
        return True
    if word.text in lexicon.SPEAKER_SUBJECTS or (word.text.endswith(("들은", "들이")) and len(word.text) > 2):
        return True
    return any(last.tag in ("JKS", "JX") for last in word.analyze_in_context()[-1:])


@lru_cache(maxsize=64)
def _map_lemmas_to_actors(source: SourceAnalysis) -> dict[str, Participant]:
    """The Korean equivalents of the source's verbs that have exactly one actor."""
    actors_by_lemma: dict[str, set[Participant]] = {}
    for english_word, actor in iter_governed_words(source):
        for lemma in find_korean_lemmas(english_word):
            actors_by_lemma.setdefault(lemma, set()).add(actor)
    return {lemma: actors.pop() for lemma, actors in actors_by_lemma.items() if len(actors) == 1}


def find_source_actor(lemma: str, source: SourceAnalysis) -> Participant | None:
    """The actor of the English equivalent of `lemma`: 예약한 표 is "the ticket that you booked"."""
    return _map_lemmas_to_actors(source).get(lemma)


@lru_cache(maxsize=64)
def find_listener_lemmas(source: SourceAnalysis) -> frozenset[str]:
    """The Korean equivalents of the source's verbs whose only actor is the listener."""
    actors = _map_lemmas_to_actors(source)
    return frozenset(lemma for lemma, actor in actors.items() if actor is Participant.LISTENER)


def is_listener_subject(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool:
    """The sentence or its source names the listener as the subject of `word`, or has no other actor."""
    if subject := find_agent(word, verb):
        return subject is Participant.LISTENER
    source = analysis_input.get_source_at(word.start)
    if source is None or not source.has_second_person:
        return False
    if actor := find_source_actor(verb.lemma, source):
        return actor is Participant.LISTENER
    return is_listener_sole_actor(source) or (
        word.next_break is Break.QUESTION and source.has_question_to_listener
    )


def has_honoured_third_person(word: Word, analysis_input: AnalysisInput) -> bool:
    """The -시- of `word` honours someone other than the listener: 할머니께서 오셨어요."""
    is_same_sentence = True
    source = analysis_input.get_source_at(word.start)
    for other in iter_preceding_words(word):
        if other.next_break in SENTENCE_BREAKS:
            # A subject carries over to the next sentence, unless that sentence addresses the listener.
            if not is_same_sentence or (
                source.addresses_listener if source else word.text.endswith(("세요", "시오"))
            ):
                break
            is_same_sentence = False
        if other.text.startswith(lexicon.LISTENER_TITLES) and other.text.endswith(
            ("이", "은", "께서", "께서는")
        ):
            return False
        if lexicon.HONOURED_SUBJECT.search(other.text) and not other.is_attached:
            return True
        is_near = other is word.previous_word or other.following in lexicon.BETWEEN_SUBJECT_AND_VERB
        if is_near and other.next_break is Break.SPACE and lexicon.HONOURED_NOUN.fullmatch(other.text):
            return True
    return source is not None and not source.addresses_listener and has_gendered_subject(source)


def is_speaker_sole_benefactor(source: SourceAnalysis) -> bool:
    """The source offers something and requests nothing: "We give you a coupon"."""
    return find_benefactors(source) == {Participant.SPEAKER} and not source.has_imperative
