"""Extracting the translation from an LLM's answer.

Only text that demonstrably translates nothing is removed. Any other text stays, and the draft is reported.
"""

from difflib import SequenceMatcher
from itertools import pairwise

import regex

from teinei.engines.base import Draft
from teinei.engines.chatter import ChatterDetector, split_words
from teinei.languages import get_language

_MAX_CHATTER_CHARACTERS = 4000
_MIN_ALTERNATIVE_SIMILARITY = 0.6
NO_TRANSLATION = "the endpoint answered with no translation"
_ALTERNATIVES = "the endpoint offered several translations"

_THINKING_TAG = "(?:think|thinking|reasoning)"
# A chat template may have opened the block, so that the answer has only its end tag.
_THINKING = regex.compile(
    rf"(?s)<{_THINKING_TAG}>.*?(?:</{_THINKING_TAG}>|\Z)|\A(?:(?!<{_THINKING_TAG}>).)*?</{_THINKING_TAG}>"
)
_FENCE_OR_RULE = regex.compile(r"(?:```|~~~)(?:[a-z]{2}|text|txt|plaintext|markdown)?|[-*_]{3,}")
_WRAPPED = regex.compile(r"(\*{1,3}|`{1,3})([^*`]+)\1")
_LABEL = regex.compile(r"([^:：]{1,200})[:：](?:\*{1,2}(?=\s|\Z))?\s*")
_QUOTED = regex.compile(r"[\"“„«「]([^\"“”„«»「」]+)[\"”“»」]|\*\*([^*]+)\*\*")
_SENTENCE_END = r"[.!?。！？।][\"”“»」*]{0,3}"
_SENTENCE_GAP = regex.compile(rf"(?<={_SENTENCE_END})(\s+)")
_FINAL_PARENTHESIS = regex.compile(r"\s?[(（]([^()（）]+)[)）][.*]?\Z")
_APPENDED_PARENTHESIS = regex.compile(rf"{_SENTENCE_END}\s?[(（][^()（）]+[)）]\.?\Z")
_LIST_MARKER = regex.compile(r"(?:[-*•>#]+|\d\))\s")
_NUMBERED = regex.compile(r"\d\.\s")
_ALTERNATIVE_SEPARATOR = regex.compile(
    rf"\s/\s|{_SENTENCE_END}(?:\s?[/／]|\s(?:or|oder|ou|o|oppure|of|или|या|または|또는|hoặc)\b)"
)
_TRANSLATION_LABEL = regex.compile(
    r"(?i)übersetz|tradu[cçz]|vertal|перевод|翻訳|번역|अनुवाद|bản dịch"
    r"|\A\W*(?:\w+ )?(?:(?:in)?form[ae]l\w*(?: \w+)?|deutsch|français|español|italiano|português|nederlands"
    r"|русск\w+|हिन्दी|हिंदी|日本語|한국어|tiếng việt)\W*\Z"
)
_TRANSLATION_TOPIC = regex.compile(r"(?i)translat|interpret")


def extract_translation(answer: str, source: str, lang: str, is_truncated: bool = False) -> Draft:
    """Return the translation of the sentence `source` into `lang`, or an empty draft with the cause.

    `is_truncated` says that the endpoint cut `answer` short.
    """
    answer = _THINKING.sub("", answer).strip()
    if len(answer) > 3 * len(source) + _MAX_CHATTER_CHARACTERS:
        return Draft("", NO_TRANSLATION)
    parser = _AnswerParser(source, lang[:2])
    if is_truncated and not parser.ends_in_note(answer):
        return Draft("", "the endpoint cut its answer short (raise `max_tokens`)")
    return parser.parse(answer)


class _AnswerParser:
    def __init__(self, source: str, lang: str) -> None:
        self._source, self._source_words = source, split_words(source)
        language = get_language(lang)
        self._script = regex.compile(f"[{language.script}]") if language.script else None
        self._separator = " " if language.is_spaced else ""
        self._chatter = ChatterDetector(source, lang)
        self._cited_texts: list[str] = []
        """What the removed chatter quotes, other than the source."""

    def ends_in_note(self, answer: str) -> bool:
        """Whether the last line is a note, so that cutting it cannot have cut the translation."""
        last_line = answer.rpartition("\n")[2]
        return not _LABEL.fullmatch(last_line) and self._chatter.is_note(self._strip_label(last_line))

    def parse(self, answer: str) -> Draft:
        lines = [text for line in answer.splitlines() if (text := self._strip_chatter(line.strip()))]
        lines = [line for line in lines if not self._is_source(line)] or lines
        if not lines:  # The translation is "…"
            lines = list(dict.fromkeys(self._cited_texts))
            if len(lines) > 1:
                return Draft("", _ALTERNATIVES)
        lines[1:] = [line for line in lines[1:] if not self._is_romanisation(line, lines[0])]
        if _has_similar_neighbors(lines) or (len(lines) > 1 and all(map(_is_list_item, lines))):
            return Draft("", _ALTERNATIVES)
        text = self._separator.join(lines)
        if not self._is_translation(text):
            return Draft("", NO_TRANSLATION)
        ambiguity = "several lines" if len(lines) > 1 else self._find_ambiguity(text)
        return Draft(text, ambiguity and f"the endpoint's answer has {ambiguity}, so all of it was kept")

    def _strip_chatter(self, line: str) -> str:
        if _FENCE_OR_RULE.fullmatch(line) or self._consume_lead_in(line):
            return ""
        # Sentences are at the even indexes, and the spaces between them at the odd ones.
        parts = _SENTENCE_GAP.split(self._strip_gloss(self._strip_label(self._unwrap(line))))
        start, end = 0, len(parts)
        while start < end and self._consume_note(parts[start]):
            start += 2
        while start < end and self._consume_note(parts[end - 1]):
            end -= 2
        return self._unwrap("".join(parts[start:end])) if start < end else ""

    def _unwrap(self, text: str) -> str:
        match = _WRAPPED.fullmatch(text)
        return match[2].strip() if match and match[1][0] not in self._source else text

    def _strip_label(self, line: str) -> str:
        while (match := _LABEL.match(line)) and self._consume_lead_in(match[1]):
            line = line[match.end() :]
        return line

    def _strip_gloss(self, line: str) -> str:
        """Remove a final parenthesis that holds a note, the source or a romanisation."""
        match = _FINAL_PARENTHESIS.search(line)
        if match is None or _has_parenthesis(self._source):
            return line
        text, gloss = line[: match.start()], match[1]
        is_gloss = (
            (self._is_source(gloss) and not self._is_source(text) and len(self._source_words) > 1)
            or self._is_romanisation(gloss, text)
            or self._consume_note(gloss)
        )
        return text.rstrip() if is_gloss else line

    def _consume_lead_in(self, text: str) -> bool:
        """Whether `text` is a lead-in. If so, what it quotes is recorded."""
        is_lead_in = self._chatter.is_lead_in(_QUOTED.sub("", text))
        if is_lead_in:
            self._record_citations(text)
        return is_lead_in

    def _consume_note(self, text: str) -> bool:
        """Whether `text` is a note. If so, what it quotes is recorded."""
        unquoted_text = _QUOTED.sub("", text)
        label = _LABEL.match(unquoted_text)
        # What follows a label may be the translation, so it must be a note on its own.
        body = unquoted_text[label.end() :] if label else ""
        is_note = self._chatter.is_note(body if split_words(body) else unquoted_text)
        if is_note:
            self._record_citations(text)
        return is_note

    def _record_citations(self, text: str) -> None:
        citations = ((match[1] or match[2]).strip() for match in _QUOTED.finditer(text))
        self._cited_texts += [
            citation
            for citation in citations
            if not self._is_source(citation) and not self._chatter.is_english(citation)
        ]

    def _is_source(self, text: str) -> bool:
        return split_words(text) == self._source_words

    def _is_romanisation(self, text: str, translation: str) -> bool:
        """Whether `text` is as long as `translation`, in Latin letters, and not copied from the source."""
        if self._script is None or self._script.search(text) or not self._script.search(translation):
            return False
        words = split_words(text)
        copied_count = sum(word in self._source_words for word in words)
        return (
            sum(map(str.islower, text)) >= 0.8 * sum(map(str.isalpha, translation))
            and 2 * copied_count < len(words)
            and set(filter(str.isdigit, text)) <= set(translation)
            and not self._chatter.is_english(text)
        )

    def _is_translation(self, text: str) -> bool:
        words, source_length = split_words(text), len(self._source)
        if not words or len(text) > 3 * source_length + 30 or self._chatter.is_english(text):
            return False
        if words == self._source_words:  # a name or a code is its own translation
            return len(words) <= 2
        if self._script:
            return self._script.search(text) is not None and len(text) >= source_length / 8
        copied_count = sum(word in self._source_words for word in words)
        return len(text) >= source_length / 3 - 3 and (len(words) < 5 or copied_count < 0.7 * len(words))

    def _find_ambiguity(self, text: str) -> str | None:
        """Name a part of `text` that may be either chatter or translation."""
        source, sentences = self._source, _SENTENCE_GAP.split(text)[::2]
        known_words = {*split_words(text), *self._source_words}
        is_single_sentence = _SENTENCE_GAP.search(source) is None
        checks = {
            "a label": self._has_added_label(text),
            "a list marker": _LIST_MARKER.match(text) and source[:1].isalnum(),
            "an added parenthesis": _APPENDED_PARENTHESIS.search(text) and not _has_parenthesis(source),
            "alternatives": (_ALTERNATIVE_SEPARATOR.search(text) and not _offers_choice(source))
            or (is_single_sentence and _has_similar_neighbors(sentences)),
            "an English sentence": len(sentences) > 1 and any(map(self._chatter.is_english, sentences)),
            "a note that quotes other text": any(
                len(set(split_words(citation)) - known_words) > 1 for citation in self._cited_texts
            ),
        }
        return next((description for description, is_present in checks.items() if is_present), None)

    def _has_added_label(self, text: str) -> bool:
        label = _LABEL.match(text)
        if label is None or text.count(":") + text.count("：") <= self._source.count(":"):
            return False
        return bool(_TRANSLATION_LABEL.search(label[1])) and not _TRANSLATION_TOPIC.search(self._source)


def _has_parenthesis(text: str) -> bool:
    return any(character in text for character in "(（[")


def _offers_choice(source: str) -> bool:
    return "/" in source or "or" in split_words(source)


def _is_list_item(line: str) -> bool:
    return bool(_LIST_MARKER.match(line) or _NUMBERED.match(line))


def _has_similar_neighbors(texts: list[str]) -> bool:
    return any(
        len(first) > 8 and SequenceMatcher(None, first, second).ratio() >= _MIN_ALTERNATIVE_SIMILARITY
        for first, second in pairwise(texts)
    )
