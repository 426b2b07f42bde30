"""Names, nouns, set phrases and generic statements that only look like address."""

import re

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import analyze_word, find_analysis, is_known_word
from teinei.languages.ru.syntax import FORMAL, FormKind, RussianClause, RussianForm, RussianSentence

GENERIC_VERB = Rule(
    "ru.homograph.generic-verb",
    "may mean “one” and not the listener",
    Example("Когда живешь у моря, привыкаешь к ветру.", "formal", is_unresolved=True),
)

_SET_PHRASE = re.compile(rf"\b(?:{lexicon.SET_PHRASES})\b", re.VERBOSE | re.IGNORECASE)


class SetPhraseIndex:
    """The character offsets inside set phrases. The text is searched on the first look-up."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offsets: set[int] | None = None

    def __contains__(self, offset: int) -> bool:
        if self._offsets is None:
            phrases = _SET_PHRASE.finditer(self._text.replace("ё", "е").replace("Ё", "Е"))
            self._offsets = {covered for phrase in phrases for covered in range(*phrase.span())}
        return offset in self._offsets


def is_generic_statement(sentence: RussianSentence, forms: list[RussianForm]) -> bool:
    """A bare singular verb in a statement of habit means "one": Когда живёшь у моря, привыкаешь."""
    if not forms or sentence.is_question:
        return False
    if any(form.kind is not FormKind.INDICATIVE or form.formality is FORMAL for form in forms):
        return False
    return any(
        (form.clause.subordinator in ("когда", "чем") or "никогда" in form.clause.keys)
        and find_analysis(form.key, "pres")
        and form.key not in ("хочешь", "можешь")
        for form in forms
    )


def can_be_verb(clause: RussianClause, index: int) -> bool:
    """Whether the token at `index`, which has the ending of a second person, may be a verb."""
    key = clause.keys[index]
    if not analyze_word(key) or (not find_analysis(key, "VERB") and is_known_word(key)):
        return False
    return bool(_VERB_CHAIN.find_value(clause, index))


def _has_inner_capital(clause: RussianClause, index: int) -> bool:
    return clause.tokens[index].text.istitle() and (
        clause.get_key(index - 1).isalpha() or (not index and clause.separator == ",")
    )


@define_decision(
    "ru.homograph.after-preposition",
    "a word after a preposition is no verb",
    Example("Он дошел до мели.", "formal"),
)
def _check_preposition(clause: RussianClause, index: int) -> bool | None:
    return False if clause.get_key(index - 1) in lexicon.PREPOSITIONS else None


@define_decision(
    "ru.homograph.acronym",
    "a short word in capitals inside lower-case text is an acronym",
    Example("Вспышка ОРИ закончилась.", "formal"),
)
def _check_acronym(clause: RussianClause, index: int) -> bool | None:
    text = clause.tokens[index].text
    return (
        False
        if text.isupper() and len(text) <= 3 and any(token.text.islower() for token in clause.tokens)
        else None
    )


@define_decision(
    "ru.homograph.unknown-word",
    "an unknown word is a verb if its ending is unambiguous and it is no name",
    Example("Речь произнесла президент, Грибаускайте.", "informal"),
    Example("Ты загуглишь это?", "formal", "Вы загуглите это?"),
)
def _check_unknown_word(clause: RussianClause, index: int) -> bool | None:
    key = clause.keys[index]
    if is_known_word(key):
        return None
    is_name = _has_inner_capital(clause, index) or (
        clause.tokens[index].text.istitle() and not find_analysis(key, "VERB")
    )
    return (
        bool(lexicon.UNAMBIGUOUS_VERB_ENDING.search(key))
        and not is_name
        and not clause.is_in_prepositional_phrase(index)
    )


@define_decision(
    "ru.homograph.name-or-noun",
    "a verb form may be a name if it has a capital in mid-sentence, or a noun in a prepositional phrase",
    Example("Это сказал Джон Кори.", "formal"),
)
def _check_known_word(clause: RussianClause, index: int) -> bool | None:
    key = clause.keys[index]
    if _has_inner_capital(clause, index):
        return _is_only_verb(key) and not key.endswith(("и", "й"))
    return _is_only_verb(key) or not clause.is_in_prepositional_phrase(index)


def _is_only_verb(key: str) -> bool:
    return all("VERB" in analysis.tags for analysis in analyze_word(key))


_VERB_CHAIN = DecisionChain(_check_preposition, _check_acronym, _check_unknown_word, _check_known_word)
