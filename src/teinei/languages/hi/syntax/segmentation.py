"""Splitting Hindi text into sentences, and into clauses at each finite verb."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from teinei.grammar.clauses import Sentence
from teinei.grammar.segmenter import Boundary, Segmenter
from teinei.grammar.tokens import Token
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.spelling import TOKEN, normalize_spelling
from teinei.languages.hi.morphology.verbs import Ending, Verb, is_stem, parse_verb
from teinei.languages.hi.syntax.clauses import HindiClause

# No real clause is this long, and splitting one that is keeps every rule linear.
_MAX_CLAUSE_LENGTH = 80
_MAX_SLOGAN_LENGTH = 5
_MAX_CONJUNCT_LENGTH = 10
_NON_FINITE_ENDINGS = (Ending.PARTICIPLE, Ending.INFINITIVE)


class _HindiSegmenter(Segmenter[Sentence[HindiClause], HindiClause]):
    def classify_token(self, tokens: Sequence[Token], index: int, clause: HindiClause) -> Boundary | None:
        """Also records a finite verb in the `clause` that it ends."""
        key = tokens[index].key
        if key in lexicon.COPULAS:
            clause.has_verb = key != "हो" or _is_finite_ho(_get_next_key(tokens, index))
        elif (text := tokens[index].text) in lexicon.TERMINATORS:
            return Boundary.TERMINATOR
        elif (verb := parse_verb(text)) and _is_finite(verb, tokens, index, clause):
            clause.has_verb, clause.verb, clause.ending = True, verb, verb.ending
        elif key == "कि" and clause.keys and clause.keys[-1] not in lexicon.BEFORE_NON_INITIAL_KI:
            return Boundary.STARTS_CLAUSE
        return Boundary.ENDS_CLAUSE if clause.has_verb or len(clause.keys) >= _MAX_CLAUSE_LENGTH else None


_SEGMENTER = _HindiSegmenter(Sentence, HindiClause)


def split_sentences(text: str) -> list[Sentence[HindiClause]]:
    # `tuple.__new__` skips the Python-level constructor of Token, which is measurably slower.
    tokens = [
        tuple.__new__(Token, (match.start(), match.end(), word := match[0], normalize_spelling(word)))
        for match in TOKEN.finditer(text)
    ]
    return _SEGMENTER.split_sentences(_remove_line_wraps(tokens) if "\n" in text else tokens)


def _remove_line_wraps(tokens: list[Token]) -> list[Token]:
    """Keep only the line breaks that end a sentence, with the key "" since they are no punctuation."""
    remaining_tokens: list[Token] = []
    for token in tokens:
        if token.text != "\n":
            remaining_tokens.append(token)
        elif remaining_tokens and _can_end_line(remaining_tokens[-1]):
            remaining_tokens.append(token._replace(key=""))
    return remaining_tokens


def _can_end_line(token: Token) -> bool:
    """Whether a line break after `token` ends the sentence. A subtitle's line may break before the verb."""
    verb = parse_verb(token.text)
    return token.key in lexicon.COPULAS or (verb is not None and verb.ending not in _NON_FINITE_ENDINGS)


def _get_next_key(tokens: Sequence[Token], index: int) -> str:
    """The key after `index`, or "" at the end of the sentence."""
    is_last = index + 1 == len(tokens) or tokens[index + 1].text in lexicon.TERMINATORS
    return "" if is_last else tokens[index + 1].key


def _is_finite_ho(next_key: str) -> bool:
    """हो is also the bare stem: हो सकता है, हो गया."""
    next_verb = parse_verb(next_key)
    return not (next_verb and next_verb.stem in lexicon.AUXILIARIES) and next_key not in ("कर", "के")


def _is_finite(verb: Verb, tokens: Sequence[Token], index: int, clause: HindiClause) -> bool:
    """Whether `tokens[index]`, which parses as `verb`, is the finite verb of `clause`."""
    key, next_key = tokens[index].key, _get_next_key(tokens, index)
    if key in lexicon.CLAUSE_FINAL_VERBS:
        return next_key in lexicon.AFTER_VERB and not lexicon.CONNECTIVES_AND_PAUSES.issuperset(clause.keys)
    match verb.ending:
        case Ending.INFINITIVE if next_key == "मत":  # भूलना मत, but लाना मत भूलो
            return _get_next_key(tokens, index + 1) in lexicon.AFTER_VERB
        case Ending.PARTICIPLE | Ending.INFINITIVE:
            return _is_final_non_finite_form(verb, key, next_key, clause)
        case Ending.FAMILIAR | Ending.SUBJUNCTIVE | Ending.POLITE if _is_control_name(tokens, index):
            return False
        case Ending.FAMILIAR if key == "दो":
            return _is_imperative_do(tokens, index, clause.get_key(len(clause.keys) - 1))
        case Ending.FAMILIAR:
            return _is_finite_familiar_form(tokens, index, clause)
        case Ending.SUBJUNCTIVE:
            return _is_finite_subjunctive(verb, next_key, clause)
        case _:
            return next_key not in lexicon.AFTER_NOUN or verb.ending is not Ending.POLITE


def _is_control_name(tokens: Sequence[Token], index: int) -> bool:
    """The imperative is the label of a button: सेव करें पर क्लिक करें."""
    next_key = _get_next_key(tokens, index)
    if next_key == "पर":
        return _get_next_key(tokens, index + 1) in lexicon.POINTER_ACTIONS
    return next_key in lexicon.CONTROLS or next_key in lexicon.SELECTION_VERBS


def _is_finite_subjunctive(verb: Verb, next_key: str, clause: HindiClause) -> bool:
    """The same ending is that of a plural noun (मांगें) and of a misspelt participle (बनाएं गए)."""
    is_noun_stem = normalize_spelling(verb.stem) in lexicon.NOUN_STEMS
    if is_noun_stem and clause.get_key(len(clause.keys) - 1) in (
        "की",
        "मेरी",
        "हमारी",
        "उनकी",
        "आपकी",
        "तुम्हारी",
    ):
        return False
    if next_key in lexicon.AFTER_IMPERATIVE or not next_key[0].isalpha():
        return True
    next_verb = parse_verb(next_key)
    is_before_auxiliary = next_key in lexicon.COPULAS or (
        next_verb is not None and next_verb.ending is not verb.ending and next_verb.stem in ("जा", "हो")
    )
    return not (is_noun_stem or is_before_auxiliary or next_key in lexicon.AFTER_NOUN)


def _is_final_non_finite_form(verb: Verb, key: str, next_key: str, clause: HindiClause) -> bool:
    """A participle or an infinitive can end a clause: नहीं जा सकते, कल आना."""
    previous_key = clause.get_key(len(clause.keys) - 1)
    if key in lexicon.POSTPOSITIONS or key in lexicon.ADVERBS or not previous_key:
        return False
    if next_key in lexicon.CORRELATIVES and verb.ending is Ending.PARTICIPLE:  # आप जिनसे मिले वे…
        return clause.has_any(lexicon.RELATIVES)
    if next_key not in lexicon.AFTER_VERB or next_key == "-":
        return False
    # Many nouns are spelled like participles, so a second sign of a verb is required.
    return (
        next_key in ("", "कि", "तो")
        or previous_key in ("नहीं", "न")
        or previous_key in lexicon.REQUEST_CUES
        or is_stem(previous_key)
        or key in lexicon.COMMON_PERFECTIVES
    )


def _is_imperative_do(tokens: Sequence[Token], index: int, previous_key: str) -> bool:
    """दो is "give", but also "two"."""
    next_key = _get_next_key(tokens, index)
    if not previous_key or previous_key in lexicon.PAUSES or next_key == "-":
        return False
    if previous_key == "में" and index > 1 and tokens[index - 2].key == "बाद":
        return next_key in ("", ",")
    if (
        is_stem(previous_key)
        or previous_key in ("मत", "न")
        or previous_key in lexicon.OBJECTS_OF_GIVE
        or (previous_key.endswith("ने") and is_stem(previous_key[:-2]))
    ):
        is_final = next_key in lexicon.AFTER_IMPERATIVE or not next_key[0].isalpha()
        return is_final and previous_key not in lexicon.POSTPOSITIONS
    return (
        next_key in lexicon.AFTER_VERB
        and (next_key not in ("या", "और") or _is_before_familiar_imperative(tokens, index))
        and previous_key not in lexicon.NOT_BEFORE_GIVE
    )


def _is_before_familiar_imperative(tokens: Sequence[Token], index: int) -> bool:
    following = takewhile(
        lambda token: token.text not in lexicon.TERMINATORS, tokens[index + 1 : index + _MAX_CONJUNCT_LENGTH]
    )
    return any(
        (verb := parse_verb(token.text)) and verb.ending is Ending.FAMILIAR
        for token in following
        if token.key != "दो"
    )


def _is_finite_familiar_form(tokens: Sequence[Token], index: int, clause: HindiClause) -> bool:
    if clause.keys[-1:] == ["-"] and index > 1:
        first_part = tokens[index - 2]
        if first_part.end + 1 == tokens[index].start and first_part.text not in lexicon.TERMINATORS:
            return parse_verb(first_part.text) is not None  # खाओ-पियो, but थाइ-लाओ
    if tokens[index].key == "लो":  # also "low"
        next_key = _get_next_key(tokens, index)
        is_final = next_key in lexicon.AFTER_IMPERATIVE or not next_key[0].isalpha()
        return is_final and next_key != "-"
    return not _is_slogan(tokens[index : index + _MAX_SLOGAN_LENGTH])


def _is_slogan(tokens: Sequence[Token]) -> bool:
    """Imperatives that serve as a noun: भारत छोड़ो आंदोलन, करो या मरो की स्थिति."""
    for token, next_token in pairwise(tokens):
        if next_token.text in lexicon.TERMINATORS:
            break
        verb = parse_verb(token.key)
        if (
            verb
            and verb.ending is Ending.FAMILIAR
            and token.key != "दो"
            and next_token.key in lexicon.AFTER_NOUN
        ):
            return True
    return False
