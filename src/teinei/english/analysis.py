"""Detection of second-person forms and imperatives in the English source."""

import re
from functools import cache, cached_property
from itertools import pairwise

from teinei.english import lexicon
from teinei.english.slot_lexicon import AUXILIARIES, NON_FINAL_WORDS
from teinei.text.normalized_text import NormalizedText
from teinei.text.sentences import find_sentence_spans

_SECOND_PERSON = re.compile(rf"\b(?:{lexicon.SECOND_PERSON_PATTERN})\b", re.IGNORECASE)
_PLURAL_SECOND_PERSON = re.compile(rf"\b(?:{lexicon.PLURAL_SECOND_PERSON_PATTERN})\b", re.IGNORECASE)
_FIXED_PHRASE = re.compile(rf"\b(?:{lexicon.FIXED_PHRASE_PATTERN})\b", re.IGNORECASE)
_QUESTION_TO_LISTENER = re.compile(rf"\b(?:{lexicon.QUESTION_TO_LISTENER_PATTERN})\b", re.IGNORECASE)
_FRONTED_PHRASE = re.compile(r"\b(?:To|If|When|Once|After|Before|In|On|From|Under|For) [^.!?,:;\n]{1,150}")
_WORD = re.compile(r"[a-z]+")
_FULL_SENTENCE = re.compile(r"[.!]\W*$|\bplease\b", re.IGNORECASE)


@cache
def _compile_clause_start_pattern() -> re.Pattern[str]:
    """Compiling it takes milliseconds, which a run without a source need not spend."""
    return re.compile(
        r"(?:^|[.!?:;\n]|\s[-–—]\s|\b(?P<please>please\b)|(?P<comma>,|\())"
        rf"(?=[^\w\ufffc.!?:;,\n]{{0,20}}+(?:{lexicon.LIST_MARKER_PATTERN}\s*|\ufffc\s*(?=(?-i:[A-Z])))?"
        rf"(?:(?:{'|'.join(lexicon.IMPERATIVE_PREFIX_WORDS)})\b[\s,]*){{0,4}}+"
        rf"(?!{lexicon.NON_IMPERATIVE_PATTERN})(?P<verb>[\w'’-]++)(?: (?P<next>\w+))?)",
        re.IGNORECASE,
    )


def _is_imperative_start(match: re.Match[str]) -> bool:
    verb = match["verb"].lower()
    return (
        verb in lexicon.IMPERATIVE_VERBS
        or verb in ("don't", "don’t", "dont")
        or (verb in lexicon.NOUN_LIKE_VERBS and match["next"] in lexicon.VERB_COMPLEMENT_WORDS)
    )


def _has_imperative_after_fronted_phrase(text: str) -> bool:
    for match in _FRONTED_PHRASE.finditer(text):
        words = match[0].lower().split()
        for previous, word in pairwise(words[2:]):
            if word in lexicon.INSTRUCTION_VERBS and previous not in NON_FINAL_WORDS:
                # A later auxiliary shows a noun or a subject: "If the first call is missed".
                return word != words[-1] and AUXILIARIES.keys().isdisjoint(words[words.index(word) :])
    return False


class SourceAnalysis:
    """An English text, without its markup and quoted speech."""

    def __init__(self, text: str) -> None:
        self.original = text

    @cached_property
    def text(self) -> str:
        return NormalizedText(self.original).text

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word in lower case, split at apostrophes: `{"she", "her"} & source.words`."""
        return frozenset(_WORD.findall(self.text.lower()))

    @cached_property
    def has_second_person(self) -> bool:
        return _SECOND_PERSON.search(self.text) is not None

    @cached_property
    def has_plural_second_person(self) -> bool:
        return self.has_second_person and _PLURAL_SECOND_PERSON.search(self.text) is not None

    @cached_property
    def has_imperative(self) -> bool:
        """Whether a clause starts with a bare verb. This includes button labels ("Save changes")."""
        return (
            "please" in self.words
            or bool(self._imperative_starts)
            or _has_imperative_after_fronted_phrase(self.text)
        )

    @cached_property
    def _imperative_starts(self) -> list[re.Match[str]]:
        return list(filter(_is_imperative_start, _compile_clause_start_pattern().finditer(self.text)))

    @cached_property
    def has_question_to_listener(self) -> bool:
        """Whether an auxiliary precedes "you" ("did you", "can't you"), or is omitted before "you ever"."""
        return _QUESTION_TO_LISTENER.search(self.text) is not None

    @property
    def addresses_listener(self) -> bool:
        return self.has_second_person or self.has_imperative

    @cached_property
    def requires_address(self) -> bool:
        """Whether a translation should mark formality. Fixed phrases and labels do not require it."""
        if self.has_second_person and _SECOND_PERSON.search(_FIXED_PHRASE.sub("", self.text)):
            return True
        return _FULL_SENTENCE.search(self.text) is not None and any(
            not match["comma"] for match in self._imperative_starts
        )

    @cached_property
    def sentences(self) -> list["SourceAnalysis"]:
        spans = find_sentence_spans(self.text, "en")
        return [SourceAnalysis(self.text[start:end]) for start, end in spans] if len(spans) > 1 else [self]


def analyze_source(source: str | None) -> SourceAnalysis | None:
    """Return None for a blank `source`, which is not evidence that no listener is addressed."""
    return SourceAnalysis(source) if source and source.strip() else None
