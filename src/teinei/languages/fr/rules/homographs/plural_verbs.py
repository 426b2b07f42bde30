"""Names, participles and interjections that are spelled like a second person plural."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.syntax import Parse


def is_plural_verb_homograph(parse: Parse, index: int, start: int) -> bool:
    """Whether the word at `index`, whose clitics start at `start`, is no verb of address."""
    return bool(_HOMOGRAPH_CHAIN.find_value(parse, index, start))


@define_decision(
    "fr.homograph.allez-interjection",
    "“allez” before a comma or an exclamation mark is an interjection",
    Example("Allez, on y va.", "informal"),
)
def _check_interjection(parse: Parse, index: int, start: int) -> bool | None:
    return (
        True
        if parse.get_key(index) == "allez"
        and parse.get_key(index + 1) in (",", "!", "viens", "va")
        and start == index
        else None
    )


@define_decision(
    "fr.homograph.name-in-ez",
    "a word in -ez is a verb, unless it is a name",
    Example("Il habite près de Suez.", "informal"),
)
def _check_name(parse: Parse, index: int, start: int) -> bool | None:
    if not parse.get_key(index).endswith("ez"):
        return None
    return parse.get_key(index) in lexicon.NAMES_IN_EZ or (
        parse.is_name(index) and parse.get_key(index - 1) in lexicon.PREPOSITIONS
    )


@define_decision(
    "fr.homograph.verb-with-clitics",
    "“faites” and “dites” are verbs with an enclitic or “ne”, and “êtes” always is",
    Example("Dites-le.", "informal", "Dis-le."),
)
def _check_clitics(parse: Parse, index: int, start: int) -> bool | None:
    return (
        False
        if parse.get_key(index + 1) in lexicon.ENCLITICS
        or parse.get_key(index) == "êtes"
        or parse.get_key(start) in lexicon.NEGATION
        else None
    )


@define_decision(
    "fr.homograph.participle",
    "“faites” and “dites” are participles, unless they start a clause and have a complement",
    Example("Les erreurs faites hier sont corrigées.", "informal"),
    Example("Ces zones, dites sensibles, sont fermées.", "informal"),
)
def _check_participle(parse: Parse, index: int, start: int) -> bool | None:
    word, after = parse.get_key(index), parse.get_key(index + 1)
    if not parse.is_clause_start(start):
        return True
    if index == parse.find_sentence(index).start:
        return after in ("par", "à") and word == "faites"
    is_after_participle = parse.get_key(start - 2).endswith(("ées", "ues", "tes", "ies", "ses"))
    if (
        parse.get_key(start - 1) in lexicon.COORDINATORS
        and not is_after_participle
        and any(map(parse.is_address_verb, parse.get_preceding(start)))
    ):
        return False
    if word.endswith("dites"):
        return after not in lexicon.DIRE_COMPLEMENTS
    return (after in lexicon.PREPOSITIONS and after not in ("de", "en")) or not parse.is_word(index + 1)


_HOMOGRAPH_CHAIN = DecisionChain(_check_interjection, _check_name, _check_clitics, _check_participle)
