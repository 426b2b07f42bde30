"""Nouns, prepositions and third persons that are spelled like a singular imperative."""

from teinei.english.word_cues import has_any_word
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    TU,
    find_finite_forms,
    find_imperative,
    is_infinitive,
    is_nominal,
    is_noun,
    is_past_participle,
)
from teinei.languages.fr.rules.homographs.nominals import NOMINAL_DECISIONS
from teinei.languages.fr.rules.homographs.word import Word
from teinei.languages.fr.syntax import INFORMAL, Parse, is_third_person_verb
from teinei.text.markup import PLACEHOLDER

_VERB_CLITICS = lexicon.CLITICS - lexicon.DETERMINERS - lexicon.PREPOSITIONS


def is_compound_noun(parse: Parse, index: int) -> bool:
    """Un porte-à-faux, le laisse-moi-tranquille; unlike *suis-nous*."""
    return parse.get_key(index - 1) in lexicon.MASCULINE_DETERMINERS or parse.get_key(index + 2) == "-"


def is_reporting_verb(parse: Parse, index: int) -> bool:
    """C'est faux, assure le ministre."""
    if (
        parse.get_key(index) not in lexicon.REPORTING_VERBS
        or parse.get_key(index - 1) != ","
        or not parse.is_word(index + 1)
    ):
        return False
    is_after_quotation = (
        parse.get_key(index - 2) in lexicon.CLOSING_SIGNS and parse.get_key(index - 3) == PLACEHOLDER
    )
    return is_after_quotation or not (
        parse.has_source_imperative(index)
        or INFORMAL in parse.formalities
        or parse.is_after_condition(index)
        or not any(find_finite_forms(parse.keys[other]) for other in parse.get_preceding(index))
    )


def classify_verb_use(parse: Parse, index: int, start: int, infinitive: str, is_expected: bool) -> Ternary:
    """Whether the word at `index`, whose clitics start at `start`, is a form of `infinitive` here.

    `is_expected` says that an earlier imperative or *tu* makes a verb likely.
    """
    complement_index = parse.skip_adverbs(index + 1)
    word = Word(
        parse,
        index,
        start,
        parse.get_key(index),
        infinitive,
        is_expected,
        complement_index,
        parse.get_key(complement_index),
    )
    return _VERB_CHAIN.find_value(word) or False


@define_decision(
    "fr.homograph.after-clitics",
    "a word after clitics is a verb, unless they are an article before a noun",
    Example("Ne ferme pas ta porte.", "formal", "Ne fermez pas votre porte."),
)
def _check_clitics(word: Word) -> Ternary | None:
    if word.start == word.token_index:
        return None
    first = word.parse.get_key(word.start)
    if (first, word.key) == ("y", "compris"):
        return False
    return word.key == "as" or not (
        is_nominal(word.key) and (first in lexicon.ARTICLES or first in ("en", "leur"))
    )


@define_decision(
    "fr.homograph.set-phrase",
    "“tiens” and “suis” without an object, and “va pour”, are not imperatives",
    Example("Tiens, voilà Léa.", "formal"),
    Example("Suis désolé.", "formal"),
    Example("Va pour lundi.", "formal"),
)
def _check_set_phrase(word: Word) -> Ternary | None:
    phrase = (word.key, word.complement, word.parse.get_key(word.complement_index + 1))
    if phrase in lexicon.VERB_IDIOMS or phrase[:2] in lexicon.VERB_IDIOMS:
        return True
    if (word.key, word.complement) == ("tiens", ",") and _is_likely_imperative(
        word.parse.get_key(word.complement_index + 1)
    ):
        return True  # tiens, prends ça
    if word.key in ("tiens", "suis"):
        return word.complement in lexicon.DETERMINERS or (word.key == "tiens" and word.has_adverb)
    return False if (word.key, word.complement) == ("va", "pour") else None


def _is_likely_imperative(key: str) -> bool:
    return find_imperative(key, TU) is not None and (key in lexicon.MOSTLY_VERBS or not is_nominal(key))


@define_decision(
    "fr.homograph.after-puis",
    "a word after a verb of address and “puis” is a verb, and so is a frequent verb before “puis”",
    Example("Prends un café, puis signe.", "formal", "Prenez un café, puis signez."),
)
def _check_puis(word: Word) -> Ternary | None:
    if word.complement == "puis" and word.is_common_verb:
        return True
    return True if word.is_expected and word.parse.get_key(word.token_index - 1) == "puis" else None


@define_decision(
    "fr.homograph.entre",
    "“entre” is a preposition before a plural or two coordinated nouns",
    Example("Entre le four et l'évier, il y a un tiroir.", "formal"),
    Example("Entre le code reçu.", "formal", "Entrez le code reçu."),
)
def _check_entre(word: Word) -> Ternary | None:
    if word.key != "entre":
        return None
    parse, index = word.parse, word.token_index
    after, source = parse.get_key(index + 1), parse.get_source(index)
    if after in ("dans", ",", ".", "!") or (
        source
        and has_any_word(source, lexicon.ENTRER_GLOSSES)
        and not has_any_word(source, lexicon.ENTRE_GLOSSES)
    ):
        return True
    if (
        after in lexicon.DETERMINERS
        and parse.is_after_condition(index)
        and "et" not in parse.keys[index : index + 8]
    ):
        return True
    if after in lexicon.PLURAL_DETERMINERS or any(
        parse.get_key(other) == "et" and not find_imperative(parse.get_key(other + 1), TU)
        for other in parse.get_following(index)
    ):
        return UNDECIDED if after in ("ton", "ta", "tes") else False
    return after in lexicon.ARTICLES or after in ("ton", "ta")


@define_decision(
    "fr.homograph.omitted-je",
    "“vends” and “viens de” may be a note that omits “je”",
    Example("Vends vélo, bon état.", "formal", is_unresolved=True),
)
def _check_omitted_subject(word: Word) -> Ternary | None:
    if (word.key == "vends" and is_noun(word.complement)) or (
        word.key == "viens" and word.complement in ("de", "d'")
    ):
        return word.is_expected or word.complement in lexicon.DETERMINERS or UNDECIDED
    return None


@define_decision(
    "fr.homograph.subject-noun",
    "a word before a third-person verb is its subject",
    Example("Commande est un nom.", "formal"),
)
def _check_following_verb(word: Word) -> Ternary | None:
    parse, next_index = word.parse, word.token_index + 1
    if word.complement in _VERB_CLITICS or (
        word.complement == "l'" and parse.get_key(next_index + 1) in ("a", "est")
    ):
        next_index = parse.skip_clitics(next_index)  # Marine l'a vu
    if parse.is_address_verb(word.start - 2):  # les fichiers que tu ouvres ou joins sont…
        return True if parse.get_key(word.start - 1) in ("et", "ou") and word.is_common_verb else None
    return (
        False
        if is_third_person_verb(parse, next_index) and not is_infinitive(parse.get_key(next_index))
        else None
    )


@define_decision(
    "fr.homograph.coordinated-participle",
    "a word without an object is a plural participle if it is coordinated with one",
    Example("Prends les plats créés ou choisis hier.", "formal", "Prenez les plats créés ou choisis hier."),
)
def _check_coordinated_participle(word: Word) -> Ternary | None:
    index = word.previous_conjunct_index
    if index is None or not word.key.endswith("is") or word.complement in lexicon.OBJECT_OPENERS:
        return None
    conjunct = word.parse.get_key(index)
    if word.parse.get_key(index - 1) in lexicon.DETERMINERS:
        return None
    is_participle = is_past_participle(word.key[:-1]) or is_past_participle(word.key)
    return False if is_participle and conjunct.endswith("s") and is_past_participle(conjunct[:-1]) else None


@define_decision(
    "fr.homograph.unambiguous-verb",
    "a word that is no noun or adjective is a verb, unless an agent with “par” follows",
    Example("Viens ici.", "formal", "Venez ici."),
)
def _check_word_class(word: Word) -> Ternary | None:
    if is_nominal(word.key) and word.key not in lexicon.MOSTLY_VERBS:
        return None
    is_participle = is_past_participle(word.key) or is_past_participle(word.key.removesuffix("s"))
    return (
        word.complement != "par"
        or word.key in lexicon.VERBS_WITH_PAR
        or word.is_expected
        or not is_participle
    )


_VERB_CHAIN = DecisionChain(
    _check_clitics,
    _check_set_phrase,
    _check_puis,
    _check_entre,
    _check_omitted_subject,
    _check_following_verb,
    _check_coordinated_participle,
    _check_word_class,
    *NOMINAL_DECISIONS,
)
