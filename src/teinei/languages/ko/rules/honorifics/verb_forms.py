"""The honorific, humble and plain forms of a verb, given the words around it."""

import re
from dataclasses import replace
from itertools import islice

from teinei.grammar.analysis import AnalysisInput
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.kiwi import analyze_word
from teinei.languages.ko.morphology.verbs import Verb, parse_verb
from teinei.languages.ko.syntax.subjects import has_honoured_third_person
from teinei.languages.ko.syntax.words import Word, iter_preceding_in_sentence

_JOINED_BOUND_NOUN = re.compile("(.+(?:시는|[신실]))(거|것)")
_MAX_COLLOCATE_DISTANCE = 3


def add_honorific(verb: Verb, word: Word) -> Verb:
    """The form of `verb` for an action of the listener: 먹어 → 드세요, 자 → 주무세요."""
    if verb.lemma == "말하":
        verb = replace(verb, head="", stem="말씀하")
    elif verb.lemma in ("먹", "마시") and not word.previous.startswith(lexicon.IDIOMATIC_EAT_OBJECTS):
        verb = replace(verb, stem="들", tag="VV")
    elif verb.lemma == "자":
        verb = replace(verb, stem="주무시")
    elif verb.lemma == "있" and (
        word.previous == "잘" or word.previous in lexicon.LISTENER_LOCATIONS or word.previous.endswith("고")
    ):
        verb = replace(verb, stem="계시")
    return replace(verb, head=re.sub("^말해", "말씀해", verb.head)).add_si()


def make_humble(verb: Verb, word: Word) -> Verb:
    """The form of `verb` for what the speaker does for the listener: 알려 줄게 → 알려 드릴게요."""
    if has_other_recipient(word):
        return verb
    if verb.lemma in lexicon.HUMBLE_ACTS and not verb.is_respectful:
        return replace(verb, head=verb.lemma[:-1].replace("말", "말씀"), stem="드리", tag="VV")
    if verb.stem not in lexicon.BENEFACTIVE_VERBS:
        return verb
    return replace(verb, head=re.sub("^말해$", "말씀", verb.head), stem=verb.stem[:-1] + "드리")


def has_other_recipient(word: Word) -> bool:
    """Whether the verb `word` benefits someone other than the listener, or no one."""
    return any(
        other.text.endswith(lexicon.RECIPIENT_SUFFIXES)
        and other.text[0] not in "너당"
        and not other.text.startswith(lexicon.LISTENER_TITLES)
        for other in iter_preceding_in_sentence(word)
    ) or word.previous.startswith(lexicon.NON_BENEFACTIVE_OBJECTS)


def remove_honorifics(
    verb: Verb, word: Word, analysis_input: AnalysisInput, is_imperative: bool = False
) -> Verb:
    """`verb` without the honorific and humble forms that are for the listener.

    With `is_imperative`, its -시- is for the listener whoever else the sentence names.
    """
    verb = _replace_humble_stem(verb, word)
    if verb.is_copula and (match := _JOINED_BOUND_NOUN.fullmatch(verb.head)):  # 주시는건가요
        modifier = parse_verb(match[1], analyze_word("", match[1], " 것"))
        if modifier:
            verb = replace(
                verb, head=remove_honorifics(modifier, word, analysis_input).spell_word() + match[2]
            )
    is_speech_verb = verb.lemma.startswith("말씀하") or (verb.head == "말씀" and verb.has_si)
    if not (verb.is_respectful or is_speech_verb):
        return verb
    if not is_imperative and has_honoured_third_person(word, analysis_input):
        return verb
    if is_speech_verb:
        verb = replace(verb, head=verb.head.replace("말씀", "말"), stem=verb.stem.replace("말씀", "말"))
    if verb.lemma in ("들", "드시") and _is_ingestion(word):
        stem = "마시" if _has_collocate(word, lexicon.DRINKS) else "먹"
        return replace(verb, stem=stem, tag="VV", has_si=False)
    if verb.stem == "계시" and verb.ending == "ᆫ":
        verb = replace(verb, ending="는")
    return replace(verb, stem=lexicon.RESPECTFUL_VERBS.get(verb.stem, verb.stem), has_si=False)


def _replace_humble_stem(verb: Verb, word: Word) -> Verb:
    if verb.head == "여쭤":
        verb = replace(verb, head="", stem="여쭤" + verb.stem)
    if verb.stem not in lexicon.HUMBLE_VERBS or _has_honoured_recipient(word):
        return verb
    stem, tag = lexicon.HUMBLE_VERBS[verb.stem]
    # After a noun, 드리다 stands for 하다: 부탁드려요 → 부탁해.
    if verb.stem == "드리" and (verb.head or word.previous) in lexicon.NOUNS_WITH_DEURIDA:
        stem = "하"
    elif verb.lemma == "드리" and word.previous == "말씀을":
        stem = "전하"
    return replace(verb, head=verb.head.replace("말씀", "말"), stem=stem, tag=tag)


def _is_ingestion(word: Word) -> bool:
    """드시다 is "eat" or "drink", but also the honorific of 들다: 마음에 드세요?"""
    return not _has_collocate(word, lexicon.COLLOCATES_OF_DEULDA)


def _has_collocate(word: Word, pattern: re.Pattern[str]) -> bool:
    nearby_words = islice(iter_preceding_in_sentence(word), _MAX_COLLOCATE_DISTANCE)
    return any(pattern.fullmatch(other.text) for other in nearby_words)


def _has_honoured_recipient(word: Word) -> bool:
    return any(
        lexicon.HONOURED_RECIPIENT.search(other.text) and not other.text.startswith(lexicon.LISTENER_TITLES)
        for other in iter_preceding_in_sentence(word)
    )
