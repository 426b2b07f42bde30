"""Forms that only look like address."""

from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import analyze_word
from teinei.text.markup import PLACEHOLDER


def is_homograph(clause: Clause, index: int, text: str) -> bool:
    """Whether the word of address at `index` means something else. `text` is the whole segment."""
    chain = _CHAINS_BY_KEY.get(clause.keys[index])
    return chain is not None and bool(chain.find_value(clause, index, text))


@define_decision(
    "nl.homograph.letter",
    "u is the name of the letter",
    Example("De letter U komt na de T.", "informal"),
    Example("Dat is een korte u.", "informal"),
)
def _check_letter(clause: Clause, index: int, text: str) -> bool | None:
    previous_key = clause.get_key(index - 1)
    is_phrase_head = clause.get_key(index - 2) in ("een", "de") and index == len(clause.keys) - 1
    return (
        previous_key in lexicon.BEFORE_LETTER
        or (is_phrase_head and bool(analyze_word(previous_key).inflected_adjective))
        or None
    )


@define_decision(
    "nl.homograph.hour",
    "u after a number or a slash abbreviates uur",
    Example("De trein vertrekt om 14 u.", "informal"),
    Example("Hij rijdt 140 km/u.", "informal"),
)
def _check_hour(clause: Clause, index: int, text: str) -> bool | None:
    start, previous_key = clause.tokens[index].start, clause.get_key(index - 1)
    if text[start - 1 : start] == "/":
        return previous_key not in ("je", "jij", "jou") or None
    next_key = clause.get_key(index + 1)
    if previous_key == PLACEHOLDER:
        is_attached = text[start - 1] == PLACEHOLDER and clause.tokens[index].text == "u"
        return (is_attached and next_key in ("", PLACEHOLDER)) or next_key == "geleden" or None
    if not previous_key[:1].isdigit():
        return None
    if next_key in lexicon.AFTER_DURATION:
        return True
    if clause.is_sentence_start(index):
        return None
    return (
        not next_key
        or next_key[0].isdigit()
        or clause.get_key(index - 2) in lexicon.BEFORE_CLOCK_TIME
        or None
    )


@define_decision(
    "nl.homograph.initial",
    "U is part of a name",
    Example("Jan U. Smit werkt hier.", "informal"),
    Example("U Thant was diplomaat.", "informal"),
)
def _check_initial(clause: Clause, index: int, text: str) -> bool | None:
    token = clause.tokens[index]
    if token.text != "U":
        return None
    if index and clause.tokens[index - 1].text.istitle() and text.startswith(".", token.end):
        return index > 1 or not clause.is_sentence_start(0) or clause.keys[0] != "dank" or None
    return (index == 0 and len(clause.get_key(1)) > 1 and clause.tokens[1].text.istitle()) or None


@define_decision(
    "nl.homograph.without-article",
    "uwe and jouwe are possessives only after an article",
    Example("Uwe komt uit Keulen.", "informal"),
)
def _check_article(clause: Clause, index: int, text: str) -> bool | None:
    return clause.get_key(index - 1) not in ("de", "het") or None


@define_decision(
    "nl.homograph.title",
    "uw is part of a title, or an acronym",
    Example("Uw Excellentie is verhinderd.", "informal"),
)
def _check_title(clause: Clause, index: int, text: str) -> bool | None:
    is_acronym = clause.tokens[index].text == "UW" and clause.get_key(index - 1) == "de"
    return clause.get_key(index + 1) in lexicon.TITLES or is_acronym or None


@define_decision(
    "nl.homograph.adjective-geachte",
    "geachte is a salutation only at the start of a sentence",
    Example("Hij is een zeer geachte collega.", "informal"),
)
def _check_salutation(clause: Clause, index: int, text: str) -> bool | None:
    return (
        not clause.is_sentence_start(index)
        or index == len(clause.keys) - 1
        or clause.tokens[index].text.islower()
        or None
    )


@define_decision(
    "nl.homograph.diminutive",
    "je after an apostrophe is a diminutive suffix",
    Example("Hij stuurt een sms'je.", "formal"),
)
def _check_diminutive(clause: Clause, index: int, text: str) -> bool | None:
    return (
        index > 0 and text[clause.tokens[index - 1].end : clause.tokens[index].start] in ("'", "’")
    ) or None


@define_decision(
    "nl.homograph.french",
    "je before a French word is French",
    Example("Het heeft een zeker je ne sais quoi.", "formal"),
)
def _check_french(clause: Clause, index: int, text: str) -> bool | None:
    return clause.get_key(index + 1) in lexicon.AFTER_FRENCH_JE or None


_CHAINS_BY_KEY = {
    "u": DecisionChain(_check_letter, _check_hour, _check_initial),
    "uwe": DecisionChain(_check_article),
    "jouwe": DecisionChain(_check_article),
    "uw": DecisionChain(_check_title),
    "geachte": DecisionChain(_check_salutation),
    "je": DecisionChain(_check_diminutive, _check_french),
}
