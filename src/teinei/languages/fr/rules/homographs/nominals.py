"""A word that is also a noun or an adjective is a verb only before the complement of a verb."""

from itertools import takewhile

from teinei.grammar.decisions import UNDECIDED, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    is_adjective,
    is_infinitive,
    is_nominal,
    is_noun,
    is_past_participle,
)
from teinei.languages.fr.rules.homographs.word import ADJUNCT_OPENERS, Word


@define_decision(
    "fr.homograph.direct-object",
    "a word before a direct object is a verb, but a date is no object",
    Example("Ferme ta porte.", "formal", "Fermez votre porte."),
    Example("Commande le 3 mai", "formal"),
)
def _check_direct_object(word: Word) -> Ternary | None:
    if word.complement not in lexicon.OBJECT_OPENERS:
        return None
    head = word.parse.get_key(word.complement_index + 1)
    return not (
        word.complement in ("le", "ce", "cette", "chaque")
        and (head[:1].isdigit() or head in lexicon.TIME_NOUNS)
    )


@define_decision(
    "fr.homograph.label",
    "a capitalised noun after a comma or a path separator is a label",
    Example("Choisis Réglages > Compte.", "formal", "Choisissez Réglages > Compte."),
)
def _check_label(word: Word) -> Ternary | None:
    parse, index = word.parse, word.token_index
    is_inside_path = (
        parse.get_key(index - 1) in lexicon.PATH_SEPARATORS and parse.get_key(index - 2).isalpha()
    )
    return False if is_inside_path and parse.tokens[index].text.istitle() else None


@define_decision(
    "fr.homograph.after-tu-clause",
    "a word in -es after a clause with “tu” is a verb, unless it may continue a plural noun",
    Example("Tu as un jardin mais manques de temps.", "formal", "Vous avez un jardin mais manquez de temps."),
    Example("Tu as des photos et cartes.", "formal", "Vous avez des photos et cartes."),
)
def _check_plural_noun(word: Word) -> Ternary | None:
    if not word.key.endswith("es") or not word.is_expected:
        return None
    parse = word.parse
    if parse.get_key(word.start - 1) == "mais" or parse.is_address_verb(word.start - 2):
        return True
    has_complement = word.has_adverb or word.complement in ADJUNCT_OPENERS | lexicon.PARTITIVES
    is_common_verb = word.is_common_verb or word.infinitive in lexicon.VERBS_WITH_DE
    clause_indices = takewhile(
        lambda index: not parse.is_address_verb(index), parse.get_preceding(word.start)
    )
    if any(_is_plural_nominal(parse.keys[index]) for index in clause_indices):
        return is_common_verb and has_complement and UNDECIDED
    if _is_plural_nominal(word.complement) or not (is_common_verb or has_complement):
        return False
    # A plural without a determiner seldom continues a singular noun phrase.
    is_likely = is_common_verb or word.complement in ("du", "des")
    return (is_likely and parse.get_key(word.start - 1) != ",") or UNDECIDED


def _is_plural_nominal(word: str) -> bool:
    return word.endswith(("s", "x")) and word not in lexicon.INVARIABLE_IN_S and is_nominal(word)


@define_decision(
    "fr.homograph.complement-with-de",
    "a word before “de” is a noun, unless its verb takes “de” or a partitive object",
    Example("Liste des invités", "formal"),
    Example("Prends un café et commande du pain.", "formal", "Prenez un café et commandez du pain."),
)
def _check_partitive(word: Word) -> Ternary | None:
    if word.complement not in lexicon.PARTITIVES or word.has_adverb:
        return None
    if word.infinitive in lexicon.VERBS_WITH_DE:
        return word.key not in ("manque", "risque", "rêve", "doute") or (word.is_in_request and UNDECIDED)
    parse = word.parse
    is_partitive = word.complement in ("du", "des") or parse.get_key(word.complement_index + 1) in (
        "la",
        "l'",
    )
    if parse.get_key(word.complement_index + 1) in ("manière", "façon", "nouveau"):
        return word.is_common_verb
    if not is_partitive or not word.is_common_verb:
        return False
    is_opening = word.key not in lexicon.MOSTLY_NOUNS and word.is_in_request
    return word.is_expected or is_opening or parse.is_before_imperative(word.token_index) or UNDECIDED


@define_decision(
    "fr.homograph.verbal-complement",
    "a word before an infinitive, or before an adverb in a series of imperatives, is a verb",
    Example("Prends à gauche, continue tout droit.", "formal", "Prenez à gauche, continuez tout droit."),
    Example("Passe voir ta sœur.", "formal", "Passez voir votre sœur."),
)
def _check_verbal_complement(word: Word) -> Ternary | None:
    if word.has_human_agent and (is_infinitive(word.complement) or word.complement == "comme"):
        return True
    return True if word.is_expected and word.has_adverb and not is_noun(word.key) else None


@define_decision(
    "fr.homograph.noun-modifier",
    "a word before an adjective or “en cours” is a noun, except the copula “reste”",
    Example("Commande en cours", "formal"),
    Example("Excuse peu crédible.", "formal"),
    Example("Reste calme.", "formal", "Restez calme."),
)
def _check_noun_modifier(word: Word) -> Ternary | None:
    if word.key == "reste" and word.complement.removesuffix("e") in lexicon.STATE_PARTICIPLES:
        return True
    is_label = word.parse.is_word(word.complement_index) and word.parse.is_name(word.complement_index)
    if word.complement not in ADJUNCT_OPENERS and is_adjective(word.complement) and not is_label:
        if word.parse.get_key(word.complement_index + 1) in lexicon.ARTICLES and word.is_common_verb:
            return None  # garde enfoncée la touche
        if word.has_human_agent and word.key not in lexicon.MOSTLY_NOUNS and word.is_in_full_sentence:
            return word.parse.is_before_imperative(word.token_index) or UNDECIDED  # roule électrique
        return word.key == "reste" and not is_past_participle(word.complement)
    is_status = word.complement == "en" and word.parse.get_key(word.complement_index + 1) in (
        "cours",
        "attente",
    )
    return False if is_status or _is_progress_message(word) else None


def _is_progress_message(word: Word) -> bool:
    """Recherche dans tes documents en cours…"""
    parse = word.parse
    sentence = parse.find_sentence(word.token_index)
    return (
        word.token_index == sentence.start
        and parse.get_key(sentence.stop - 1) == "cours"
        and parse.get_key(sentence.stop - 2) == "en"
        and word.key in lexicon.MOSTLY_NOUNS
    )


@define_decision(
    "fr.homograph.coordinated-nominal",
    "a word that continues a noun without a determiner, or an adjective, is one too",
    Example("Prends sel et poivre.", "formal", "Prenez sel et poivre."),
    Example("Choisis un nom court et valide.", "formal", is_unresolved=True),
)
def _check_coordinated_nominal(word: Word) -> Ternary | None:
    parse, index = word.parse, word.previous_conjunct_index
    if index is None or index < 0 or index in parse.forms or index == parse.find_sentence(index).start:
        return None
    if not parse.tokens[index].text.islower():  # l'onglet Position et taille
        is_bare_noun = is_noun(word.key) and word.complement not in ADJUNCT_OPENERS
        return UNDECIDED if is_bare_noun and word.is_common_verb and not word.has_human_agent else None
    conjunct, before = parse.keys[index], parse.get_key(index - 1)
    if is_noun(conjunct) and (parse.is_address_verb(index - 1) or before in (",", "tes")):
        return None if conjunct.endswith(("s", "x")) else False
    if is_adjective(word.key) and is_adjective(conjunct) and before not in lexicon.DETERMINERS:
        return None if word.has_human_agent else word.is_common_verb and UNDECIDED
    return None


@define_decision(
    "fr.homograph.rare-verb",
    "a word without an object is a noun if its verb is much rarer",
    Example("Prends ton temps. Table pour deux.", "formal", "Prenez votre temps. Table pour deux."),
)
def _check_rare_verb(word: Word) -> Ternary | None:
    if word.is_common_verb:
        return None
    has_adjunct = word.has_adverb or word.complement in ADJUNCT_OPENERS
    is_in_series = word.is_expected or word.parse.is_before_imperative(word.token_index)
    return is_in_series and has_adjunct and UNDECIDED


@define_decision(
    "fr.homograph.in-series",
    "a frequent verb is one in a series of imperatives",
    Example("Réserve en ligne et viens demain.", "formal", "Réservez en ligne et venez demain."),
    Example("Saisis ton code et valide.", "formal", "Saisissez votre code et validez."),
)
def _check_series(word: Word) -> Ternary | None:
    if word.complement == ":" and not word.is_expected:
        return word.has_human_agent and word.start > word.parse.find_sentence(word.start).start
    if word.is_expected or word.parse.is_before_imperative(word.token_index):
        is_bare = not word.has_adverb and not word.parse.is_word(word.complement_index)
        is_noun_like = (
            word.key in lexicon.MOSTLY_NOUNS and word.is_expected and word.complement not in (",", ":")
        )
        return UNDECIDED if is_bare and is_noun_like else True
    return None


@define_decision(
    "fr.homograph.adjunct",
    "a word before an adverb, a preposition or a name is a verb only in a full sentence",
    Example("Reste avec moi.", "formal", "Restez avec moi."),
)
def _check_adjunct(word: Word) -> Ternary | None:
    parse, index = word.parse, word.complement_index
    has_label = parse.is_word(index) and not parse.tokens[index].text.islower()
    if not word.has_adverb and not has_label and word.complement not in ADJUNCT_OPENERS:
        return None
    is_personal = (
        word.has_adverb
        or (word.key not in lexicon.MOSTLY_NOUNS and not has_label)
        or parse.get_key(index + 1) in lexicon.PERSONAL_COMPLEMENTS
    )
    if word.has_human_agent and is_personal and parse.has_source_imperative(word.token_index):
        return True
    if _can_continue_noun_phrases(word):
        return UNDECIDED
    # No noun phrase ends in an adverb: réserve tôt.
    is_urged = word.has_human_agent or (word.has_adverb and word.complement in (",", ".", "!"))
    if word.is_in_request or (word.is_in_full_sentence and is_urged and is_personal):
        return True
    return (word.is_in_full_sentence or word.key not in lexicon.MOSTLY_NOUNS or word.has_adverb) and UNDECIDED


def _can_continue_noun_phrases(word: Word) -> bool:
    """Livraison offerte, *échange* sous 30 jours."""
    parse = word.parse
    if word.has_human_agent or word.has_adverb or parse.get_key(word.start - 1) != ",":
        return False
    first = parse.find_sentence(word.start).start
    return (
        word.start - first > 2
        and is_noun(parse.keys[first])
        and parse.keys[first] not in lexicon.FRONTED_PHRASES | lexicon.DETERMINERS
        and not parse.has_source_imperative(word.token_index)
    )


@define_decision(
    "fr.homograph.bare-verb",
    "a word that is a whole clause is a verb if its agent is a person",
    Example("Danse !", "formal", "Dansez !"),
)
def _check_clause_end(word: Word) -> Ternary | None:
    if (
        word.complement in (",", "!")
        and word.has_human_agent
        and word.key not in ("note", "veille", "cours", "bois")
    ):
        return True
    if word.complement in lexicon.QUESTION_WORDS | {"si", "s'"} and word.complement not in lexicon.RELATIVES:
        return True
    if word.complement in ("et", "ou", "puis", ",", ".", "!"):
        return (word.is_in_request and word.key not in lexicon.MOSTLY_NOUNS) or UNDECIDED
    return None


NOMINAL_DECISIONS = (
    _check_direct_object,
    _check_label,
    _check_plural_noun,
    _check_partitive,
    _check_verbal_complement,
    _check_noun_modifier,
    _check_coordinated_nominal,
    _check_rare_verb,
    _check_series,
    _check_adjunct,
    _check_clause_end,
)
