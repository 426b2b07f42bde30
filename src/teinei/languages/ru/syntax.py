"""Russian tokens, clauses and forms of address. Commas mark nearly all clauses, but chat omits them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import pairwise

from teinei.grammar.analysis import Analysis
from teinei.grammar.clauses import Clause, Sentence
from teinei.grammar.forms import AddressForm
from teinei.grammar.rule import Rule
from teinei.grammar.segmenter import Boundary, Segmenter
from teinei.grammar.tokens import Token
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    can_be_name,
    classify_ending,
    find_analysis,
    get_lemmas,
    get_probability,
    is_infinitive,
    is_known_word,
    is_predicate,
    is_verb,
)
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality

FORMAL, INFORMAL = Formality.FORMAL, Formality.INFORMAL
_MAX_CLAUSE_TOKENS = 60
"""No real clause is longer, and splitting one that is keeps every rule linear."""

_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0301\u00ad])*+"
_GENDER_SUFFIX = r"\(-?(?:а|на|ла|лась|ась)\)|/-?(?:а|ла)\b"  # уверен(а)
_TOKEN = re.compile(
    r"[а-яё]++(?![\w\u0301\u00ad(/-])"  # a plain word, first for speed
    rf"|(?:[тв]ы|теб[ея]|ва[мс]|сам[аи]?)(?=-(?:то|же)\b)|(?<=\w)-(?:ка|то|же)\b|({_LETTERS})(?=-\1\b)"
    rf"|{_LETTERS}(?:-(?!ка\b){_LETTERS})*(?:{_GENDER_SUFFIX})?|\d+(?:[.,:]\d+)*|\.(?=\w)|[.!?…]+|[\S\n]",
    re.IGNORECASE,
)
_ANNOTATION = re.compile(f"[\u0301\u00ad]|{_GENDER_SUFFIX}")
_SEPARATORS = frozenset(",;:()[]—–-|/•")
_TERMINATORS = frozenset(".!?…\n")
_SUBJECTS = lexicon.LISTENER_SUBJECTS | lexicon.OTHER_SUBJECTS
_CLAUSE_OPENERS = lexicon.COORDINATORS | lexicon.SUBORDINATORS | _SUBJECTS
_WORDS_BEFORE_SUBORDINATOR = lexicon.COORDINATORS | lexicon.PREPOSITIONS | {"даже", "только"}


class RussianClause(Clause):
    """A conjunction is its first token, so `conjunction` is always empty."""

    sentence: "RussianSentence"

    @property
    def previous_key(self) -> str:
        """The key of the token before it in its sentence."""
        return self.sentence.clauses[self.index - 1].keys[-1] if self.index else ""

    @property
    def subordinator(self) -> str:
        """It may follow и or a preposition: и если, о котором."""
        key = self.get_key(self.keys[0] in _WORDS_BEFORE_SUBORDINATOR)
        if key == "как" and self.get_key(self.keys.index(key) + 1) == "только":
            return "едва"  # its synonym, which has no other sense
        return key if key in lexicon.SUBORDINATORS else ""

    def is_in_prepositional_phrase(self, index: int) -> bool:
        """Whether a preposition governs the token at `index`: в новом свете."""
        index -= 1
        while self.get_key(index) not in lexicon.RELATIVES and (
            get_probability(self.get_key(index), "ADJF") > 0.5
            and get_probability(self.keys[index + 1], "NOUN") > 0.1
        ):
            index -= 1
        return self.get_key(index) in lexicon.PREPOSITIONS

    def is_name(self, index: int) -> bool:
        key = self.keys[index]
        return self.tokens[index].text.istitle() and (not is_known_word(key) or can_be_name(key))


class RussianSentence(Sentence[RussianClause]):
    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(key for clause in self.clauses for key in clause.keys)

    @cached_property
    def is_request(self) -> bool:
        return "пожалуйста" in self.keys or self.has_singular_imperative

    @cached_property
    def has_singular_imperative(self) -> bool:
        """It has a word that can be nothing else."""
        return any(
            key not in lexicon.NEVER_IMPERATIVES
            and get_probability(key, "impr", "sing") > 0.9
            and is_known_word(key)
            for key in self.keys
        )


class FormKind(Enum):
    PRONOUN = auto()
    INDICATIVE = auto()
    IMPERATIVE = auto()
    PAST = auto()
    ADJECTIVE = auto()


@dataclass(slots=True, eq=False, kw_only=True)
class RussianForm(AddressForm):
    """One token. Its replacement is inflected on demand."""

    clause: RussianClause = field()
    index: int
    """The token's index in `clause`."""
    key: str
    kind: FormKind
    tags: tuple[str, ...] = ()
    """For a form that agrees, the grammemes that it keeps when its number changes."""

    @property
    def token(self) -> Token:
        return self.clause.tokens[self.index]


@dataclass
class Parse(Analysis):
    sentences: list[RussianSentence] = field(default_factory=list)
    forms: list[RussianForm] = field(default_factory=list)
    formalities: set[Formality] = field(default_factory=set)
    """Those of the text's certain pronouns and second-person verbs, and of the agreeing forms so far."""

    @cached_property
    def has_informal_sign(self) -> bool:
        """Whether the text has an informal pronoun or verb, before its verbs are analysed."""
        return any(
            any(key in lexicon.FORMAL_PRONOUN or classify_ending(key) == "singular" for key in sentence.keys)
            or sentence.has_singular_imperative
            for sentence in self.sentences
        )


def create_form(
    clause: RussianClause, index: int, formality: Formality, kind: FormKind, rule: Rule, *tags: str
) -> RussianForm:
    start, end, _, key = clause.tokens[index]
    return RussianForm(start, end, formality, rule, clause=clause, index=index, key=key, kind=kind, tags=tags)


def normalize_spelling(word: str) -> str:
    """Lower case, without stress marks, soft hyphens and a gender suffix. Unlike a key, it keeps ё."""
    return word.lower() if word.isalpha() else _ANNOTATION.sub("", word.lower())


def split_sentences(text: str) -> list[RussianSentence]:
    create_tuple = tuple.__new__  # as in `tokenize_text`, for speed
    tokens = [
        create_tuple(Token, (match.start(), match.end(), word := match[0], _create_key(word)))
        for match in _TOKEN.finditer(text)
    ]
    return _RussianSegmenter(text).split_sentences(tokens)


@lru_cache(maxsize=100_000)
def _create_key(word: str) -> str:
    return normalize_spelling(word).replace("ё", "е")


class _RussianSegmenter(Segmenter[RussianSentence, RussianClause]):
    def __init__(self, text: str) -> None:
        super().__init__(RussianSentence, RussianClause)
        self._text = text

    def classify_token(self, tokens: Sequence[Token], index: int, clause: RussianClause) -> Boundary | None:
        token = tokens[index]
        if token.text[0] in _TERMINATORS:
            return Boundary.TERMINATOR if self._is_sentence_end(token, clause.sentence) else Boundary.IGNORED
        if token.text == ")" and not clause.index and not clause.separator and len(clause.keys) == 1:
            return Boundary.TERMINATOR  # it ends a list marker
        if token.text in _SEPARATORS:
            return Boundary.SEPARATOR
        if len(clause.keys) >= _MAX_CLAUSE_TOKENS or (
            token.key in _CLAUSE_OPENERS and clause.keys and _is_clause_start(token.key, clause)
        ):
            return Boundary.STARTS_CLAUSE
        return None

    def _is_sentence_end(self, token: Token, sentence: RussianSentence) -> bool:
        last_key = sentence.clauses[-1].keys[-1] if sentence.clauses else ""
        next_character = self._text[token.end : token.end + 2].lstrip()[:1]
        if token.text == ".":
            return last_key not in lexicon.ABBREVIATIONS_BEFORE_NAME and (
                last_key not in lexicon.ABBREVIATIONS or next_character.isupper()
            )
        is_hesitation = (
            token.text in ("...", "…") and last_key in lexicon.LISTENER_SUBJECTS
        )  # вы… следили за ней?
        return not ((token.text == "\n" or is_hesitation) and next_character.islower())


def _is_clause_start(key: str, clause: RussianClause) -> bool:
    """A second subject starts a clause, and so does a conjunction once `clause` has its predicate."""
    last_key = clause.keys[-1]
    if key in _SUBJECTS:
        if key in lexicon.LISTENER_SUBJECTS and any(
            is_verb(word) and find_analysis(word, "1per") for word in clause.keys
        ):
            return True  # думаю вы правы
        return last_key not in ("и", "или") and clause.has_any(_SUBJECTS)
    if key in lexicon.COORDINATORS and clause.get_key(len(clause.keys) - 2) in lexicon.LISTENER_SUBJECTS:
        return is_predicate(last_key) or get_probability(last_key, "NOUN", "nomn") > 0.5  # вы врач и…
    if key == "раз" or (key in ("и", "или") and last_key in lexicon.LISTENER_SUBJECTS):
        return False
    # After the pronoun, a homograph of a noun or an imperative is the verb: вы вели.
    return any(map(is_predicate, clause.keys)) or any(
        subject in lexicon.LISTENER_SUBJECTS and find_analysis(verb, "VERB", "past")
        for subject, verb in pairwise(clause.keys)
    )


def has_compound_subject(clause: RussianClause) -> bool:
    """The verb of ты и Анна is plural in either register."""
    for index, key in enumerate(clause.keys):
        if key in lexicon.LISTENER_SUBJECTS:
            for step in (1, -1):
                if clause.get_key(index + step) in ("и", "или", "либо") and _can_be_conjunct(
                    clause.get_key(index + 2 * step)
                ):
                    return step == 1 or not any(map(is_predicate, clause.keys[:index]))
    return False


def _can_be_conjunct(key: str) -> bool:
    return (
        key in lexicon.OTHER_SUBJECTS
        or key == "еще"  # вы и ещё трое
        or key.isdigit()
        or key.startswith((*lexicon.POSSESSIVE_STEMS, PLACEHOLDER))
        or (find_analysis(key, "NOUN", "anim", "nomn") is not None and not is_predicate(key))
    )


def iter_vocatives(sentence: RussianSentence) -> Iterator[RussianClause]:
    """Short clauses of nominatives, at either end of the sentence or after a greeting or a verb."""
    clauses = sentence.clauses
    for clause in filter(_is_nominative_phrase, clauses):
        next_clause = clauses[clause.index + 1] if clause is not clauses[-1] else None
        if next_clause and (next_clause.separator != "," or _is_noun_modifier(next_clause)):
            continue
        if clause.index == 0:
            is_vocative = next_clause is not None or clause.keys[0].startswith(lexicon.SALUTATION_STEMS)
        else:
            before = clause.previous_key
            is_enumerated = (
                find_analysis(before, "NOUN", "anim", "nomn") or get_probability(before, "NOUN", "anim") > 0.5
            )
            is_vocative = not is_enumerated and (
                next_clause is None or len(clauses[clause.index - 1].keys) <= 2
            )
        if is_vocative:
            yield clause


def _is_nominative_phrase(clause: RussianClause) -> bool:
    return (
        len(clause.keys) <= 4
        and (clause.separator == "," or not (clause.separator or clause.index))
        and all(
            find_analysis(key, "nomn") or key == "и" or key in lexicon.TRUNCATED_VOCATIVES
            for key in clause.keys
        )
        and not clause.has_any(lexicon.LISTENER_SUBJECTS)
        and clause.keys[0] != "и"
    )


def _is_noun_modifier(clause: RussianClause) -> bool:
    """Клиенты, купившие…; люди, как правило, …; гости, которые…"""
    is_comparison = clause.subordinator == "как" and not clause.sentence.is_question
    return (
        is_comparison
        or clause.subordinator in lexicon.RELATIVES
        or get_probability(clause.keys[0], "PRTF") > 0.5
    )


def iter_complement(clause: RussianClause, subject_index: int, number: str) -> Iterator[str]:
    """The keys of the subject's complement with the grammeme `number`: вы такая добрая, вы были первым."""
    verbs = [key for key in clause.keys if is_predicate(key) or is_infinitive(key)]
    if not all(get_lemmas(key) & lexicon.COPULAS for key in verbs):
        return
    case = "ablt" if verbs else "nomn"
    for key in clause.keys[subject_index + 1 :]:
        if get_probability(key, "PREP") > 0.5 or key in ("и", "или", "как"):
            return
        if find_analysis(key, case, number) and key not in ("все", "это", "сами"):
            yield key
        if get_probability(key, "NOUN") > 0.5:
            return
