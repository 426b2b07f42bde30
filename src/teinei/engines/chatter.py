"""Recognising the English that an LLM writes around a translation: lead-ins, labels and notes."""

import regex

from teinei.languages import get_language

_FUNCTION_WORDS = frozenset(
    "the and is are you your this that with for not can cannot can't i'm it it's of would have has sorry "
    "please what there be as about translation translate means happy help unable".split()
)
# Chatter needs one of these words, which are about the task.
_KEYWORDS = frozenset(
    "translation translations translate translated translates translating here here's sure certainly course "
    "answer output result note explanation means meaning literally literal romanization romanisation romaji "
    "transliteration pronunciation pronounced hope helps know alternatively alternative option "
    "formal informal formally informally polite casual honorific english german french spanish italian "
    "portuguese dutch russian hindi japanese korean vietnamese".split()
)
_VOCABULARY = (
    _FUNCTION_WORDS
    | _KEYWORDS
    | frozenset(
        "a an i me my we in into to from or if so on by at but also more most any anything else other "
        "let need want like could should will do does say said written use uses used using which when "
        "how that's i've i'd you'd was were below above following given requested correct natural common "
        "text sentence phrase word words message version form register tone style way level context "
        "pronoun verb singular plural address addressing speaking someone friend friends family "
        "feel free ask questions further just only okay ok absolutely go glad brazilian european".split()
    )
)
# A note with one of these words may say that part of the source was not translated.
_REFUSAL_WORDS = frozenset(
    "not cannot can't couldn't didn't won't unable sorry apologize omitted skipped removed left rest "
    "remaining partial part untranslated".split()
)
_WORD = regex.compile(r"[\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*")
_MIN_NOTE_VOCABULARY_SHARE = 0.6
_MAX_NOTE_SOURCE_SHARE = 0.7


def split_words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


class ChatterDetector:
    """Distinguishes English about the task from text that may translate `source` into `lang`."""

    def __init__(self, source: str, lang: str) -> None:
        self._source_words = frozenset(split_words(source))
        self._shared_words = get_language(lang).english_homographs

    def is_english(self, text: str) -> bool:
        words = split_words(text)
        english_count = sum(word in _FUNCTION_WORDS and word not in self._shared_words for word in words)
        return english_count * 6 >= len(words) > 0

    def is_lead_in(self, text: str) -> bool:
        """Whether every word of `text` is chatter, as in "Here is the German translation"."""
        words = split_words(text)
        english_only_words = set(words) - self._shared_words
        return (
            _VOCABULARY.issuperset(words)
            and self._is_about_task(words)
            and (len(english_only_words) > 1 or not english_only_words.isdisjoint(_KEYWORDS))
            and not any(map(str.isdigit, text))
        )

    def is_note(self, text: str) -> bool:
        """Whether `text` is an English remark on the translation. It may cite other words."""
        words = split_words(text)
        known_words = [word for word in words if word in _VOCABULARY]
        return self.is_lead_in(text) or (
            len(known_words) >= _MIN_NOTE_VOCABULARY_SHARE * len(words)
            and len(set(known_words) - self._shared_words) >= 3
            and self._is_about_task(words)
        )

    def _is_about_task(self, words: list[str]) -> bool:
        """Words that `source` has are no evidence: they may be copied from it."""
        copied_count = sum(word in self._source_words for word in words)
        return (
            any(word in _KEYWORDS and word not in self._source_words for word in words)
            and copied_count < _MAX_NOTE_SOURCE_SHARE * len(words)
            and _REFUSAL_WORDS.isdisjoint(words)
        )
