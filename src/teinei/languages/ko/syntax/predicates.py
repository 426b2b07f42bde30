"""Parsing a word as a predicate in its context, with corrections for Kiwi's known misanalyses."""

import re
from dataclasses import replace
from itertools import islice

from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.kiwi import analyze_word
from teinei.languages.ko.morphology.verbs import Verb, parse_verb
from teinei.languages.ko.syntax.words import STOP_OR_QUESTION, Word, iter_preceding_in_sentence

_FUSED_SI = re.compile("(?:세요|셔요|십?시[오요])$")
_MAX_COLLOCATE_DISTANCE = 3


def parse_final_verb(word: Word) -> Verb | None:
    """The predicate of a word that closes a clause."""
    verb = _parse_irregular_spelling(word) or _parse_stem_in_si(word) or _parse_regular_spelling(word)
    if (
        verb
        and verb.tag == "VA"
        and verb.stem == "하"
        and verb.head
        and (has_object(word) or verb.lemma in lexicon.INSTRUCTION_VERBS)
    ):
        return replace(verb, tag="VV")  # Kiwi tags 하다 after an unknown noun as an adjective
    return verb and _select_homographic_stem(verb, word)


def _parse_stem_in_si(word: Word) -> Verb | None:
    """마십니다 and 마셔요 are forms of 마시다, and have no honorific -시-."""
    stem = word.text[0] + "시"
    ending = {"십니다": "습니다", "십니까": "습니까", "셔요": "어요", "셔": "어"}.get(word.text[1:])
    if stem not in lexicon.STEMS_IN_SI or ending is None or word.previous.endswith(lexicon.BEFORE_MALDA):
        return None
    return _create_verb(stem, "VA" if stem == "부시" else "VV", ending)


def _select_homographic_stem(verb: Verb, word: Word) -> Verb:
    """들어 is 듣다 after 음악을, and 들다 after 돈이."""
    if verb.lemma not in lexicon.HOMOGRAPHIC_STEMS or word.text[1:2] not in ("어", "었"):
        return verb
    for other in islice(iter_preceding_in_sentence(word), _MAX_COLLOCATE_DISTANCE):
        for (stem, tag), collocates in lexicon.STEMS_BY_COLLOCATE.items():
            if stem in lexicon.HOMOGRAPHIC_STEMS[verb.lemma] and other.text.startswith(collocates):
                return replace(verb, stem=stem, tag=tag)
    return verb


def _parse_regular_spelling(word: Word) -> Verb | None:
    if fused := _FUSED_SI.search(word.text):
        # Kiwi misanalyses many short -세요 forms, but not their -십니다 equivalents.
        spelling = word.text[: fused.start()] + "십니다"
        verb = _parse_short_verb(spelling, word) or parse_verb(spelling, word.analyze_as_final(spelling))
        is_misread = verb is None or (verb.is_copula and (not verb.has_si or fused[0].startswith("십")))
        return _parse_unknown_stem(word.text[: fused.start()]) if is_misread else verb
    return (
        _parse_short_verb(word.text, word)
        or parse_verb(word.text, word.analyze_as_final())
        or parse_verb(word.text, analyze_word("", word.text, "."))
        or _parse_noun_like_predicate(word)
    )


def is_noun_like_predicate(word: Word) -> bool:
    """Kiwi tags the verb 가 as a particle, and the copula 야 after a name as a vocative."""
    if word.text == "가":
        return word.previous != "" and word.next_break in STOP_OR_QUESTION
    return word.text[-1] == "야" and word.previous in lexicon.BEFORE_NAME


def _parse_noun_like_predicate(word: Word) -> Verb | None:
    if not is_noun_like_predicate(word):
        return None
    if word.text == "가":
        return _create_verb("가", "VV", "어")
    return replace(_create_verb("이", "VCP", "어"), head=word.text[:-1])


def _parse_unknown_stem(text: str) -> Verb | None:
    """The verb whose honorific form starts with `text`, which Kiwi takes for a noun: the 세 of 세세요."""
    stem = text.removesuffix("으")
    return _create_verb(stem, "VV", "습니다", has_si=True) if stem else None


def parse_non_honorific_verb(word: Word) -> Verb | None:
    """The predicate of a word inside a clause, unless it is already honorific."""
    verb = parse_verb(word.text, word.analyze_in_context())
    return None if verb is None or verb.is_respectful else verb


def parse_main_verb(word: Word) -> Verb | None:
    """The verb before the auxiliary `word`: the 찾고 of 찾고 있어."""
    main_word = word.previous_word
    return parse_verb(main_word.text, main_word.analyze_in_context()) if main_word and word.previous else None


def is_conjectural_boda(word: Word, verb: Verb) -> bool:
    """비가 오나 봐 is a conjecture, and 만나 봐 an attempt."""
    complement = verb.head or word.previous
    return (
        verb.stem == "보"
        and complement.endswith(lexicon.BEFORE_CONJECTURAL_BODA)
        and not complement.endswith(lexicon.VERBS_IN_NA)
    )


def is_verb_nada(word: Word) -> bool:
    """Whether 나 or 난 follows its subject, and so is a form of 나다: 화가 나."""
    is_final = word.next_break in STOP_OR_QUESTION and word.previous.endswith(("이", "가"))
    return is_final or word.previous.rstrip("이가도") in lexicon.NADA_SUBJECTS


def is_meeting(word: Word) -> bool:
    """Whether the 보다 of `word` has only a time or a place, so that its object is the listener."""
    has_argument = any(other.text[-1] in "을를은는가" for other in iter_preceding_in_sentence(word))
    return not has_argument and lexicon.BEFORE_FAREWELL_BODA.fullmatch(word.previous) is not None


def has_human_agent(word: Word, verb: Verb) -> bool:
    return (
        has_object(word)
        or verb.lemma in lexicon.HUMAN_AGENT_VERBS
        or verb.lemma in lexicon.INSTRUCTION_VERBS
        or (verb.is_auxiliary and verb.stem == "보")
    )


def has_object(word: Word) -> bool:
    return word.previous.endswith(("을", "를")) or word.previous == "뭘"


def is_subject_relative(word: Word) -> bool:
    """In 영화를 좋아하는 사람 the modified noun is the verb's subject."""
    return has_object(word) and not word.following.startswith(lexicon.NON_AGENT_NOUNS)


def _create_verb(stem: str, tag: str, ending: str, has_si: bool = False) -> Verb:
    return Verb("", stem, tag, has_si, (), ending, "EF", "", False)


def _parse_irregular_spelling(word: Word) -> Verb | None:
    if word.text in lexicon.DETACHED_COPULAS and not word.previous.endswith(("을", "를")):
        copula = _create_verb("이", "VCP", "습니까" if word.text == "입니까" else "어")
        return replace(copula, host=word.left_context)
    if word.text == "아니야":  # Kiwi tags it as an interjection
        return _create_verb("아니", "VCN", "어")
    if word.text == "아니" and word.previous:
        return _create_verb("알", "VV", "니")
    if word.text in ("바래", "바래요") and word.previous.endswith(("길", "기를")):  # colloquial for 바라
        return _create_verb("바라", "VV", "어")
    return None


def _parse_short_verb(spelling: str, word: Word) -> Verb | None:
    """Short verbs that Kiwi tags as a number or a noun: 오십니다 is not "it is fifty"."""
    stem = lexicon.MISREAD_STEMS.get(spelling.removesuffix("니다").removesuffix("니까"))
    if stem is None or word.is_attached or not spelling.endswith(("니다", "니까")):
        return None
    if stem == "사" and word.previous.endswith(lexicon.BEFORE_SALDA):
        stem = "살"
    if stem == "말" and not word.previous.endswith(lexicon.BEFORE_MALDA):
        stem = "마시"
    return _create_verb(stem, "VV", "습니다", has_si=stem not in lexicon.RESPECTFUL_STEMS)
