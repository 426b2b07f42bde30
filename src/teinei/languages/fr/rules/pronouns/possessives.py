"""Ton, ta, tes and le tien; votre, vos and le vôtre."""

import re

from teinei.english.audience import find_third_person_gender
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    IL,
    WordClass,
    find_finite_forms,
    get_adjective_gender,
    get_noun_gender,
    get_singular_classes,
    get_word_classes,
    has_initial_vowel,
    is_adverb,
    is_noun,
    is_present_participle,
)
from teinei.languages.fr.rules.homographs.pronouns import is_tenir_form, is_tone_noun
from teinei.languages.fr.syntax import FORMAL, INFORMAL, MAX_LOOKAROUND_TOKENS, Parse
from teinei.types import Gender

_FORMAL_DETERMINER = Rule(
    "fr.pronoun.formal-possessive",
    "formal possessive",
    Example("Voici votre carte et votre adresse.", "informal", "Voici ta carte et ton adresse."),
    feature_name="formal possessive",
)
_INFORMAL_DETERMINER = Rule(
    "fr.pronoun.informal-possessive",
    "informal possessive",
    Example("Voici tes clés.", "formal", "Voici vos clés."),
    feature_name="informal possessive",
)
_FORMAL_PRONOUN = Rule(
    "fr.pronoun.formal-possessive-pronoun",
    "formal possessive pronoun",
    Example("C'est la vôtre.", "informal", "C'est la tienne."),
    feature_name="formal possessive pronoun",
)
_INFORMAL_PRONOUN = Rule(
    "fr.pronoun.informal-possessive-pronoun",
    "informal possessive pronoun",
    Example("C'est le tien.", "formal", "C'est le vôtre."),
    feature_name="informal possessive pronoun",
)
_UNKNOWN_NOUN_GENDER = Rule(
    "fr.pronoun.unknown-noun-gender",
    "“ton” or “ta” depends on a gender that is not known",
    Example("Votre dentiste a appelé.", "informal", is_unresolved=True),
)
_UNKNOWN_ANTECEDENT_GENDER = Rule(
    "fr.pronoun.unknown-antecedent-gender",
    "“tien” or “tienne” depends on a gender that is not known",
    Example("Voici les vôtres.", "informal", is_unresolved=True),
)

_NUMERAL = re.compile(r"\d+(?:e|è|ème|eme)?|\w+ième")


def analyze_votre(parse: Parse, index: int) -> None:
    """A feminine noun takes *ta*, but *ton* before a vowel: ta commande, ton adresse."""
    if parse.get_key(index - 1) in ("le", "la") and not is_noun(parse.get_key(index + 1)):
        analyze_le_votre(parse, index)  # its accent is missing
        return
    first = index + 1 + (parse.get_key(index + 1) in lexicon.OPENING_SIGNS)
    word = parse.get_key(first)
    if word in lexicon.TITLES and parse.tokens[first].text.istitle():
        parse.has_neutral_address = True
        return
    gender = Gender.MASCULINE if has_initial_vowel(word) else _find_phrase_gender(parse, first)
    if gender is None:
        parse.add_form(index, FORMAL, _FORMAL_DETERMINER, "ton", "ta", ambiguity_rule=_UNKNOWN_NOUN_GENDER)
    else:
        parse.add_form(index, FORMAL, _FORMAL_DETERMINER, "ton" if gender is Gender.MASCULINE else "ta")


def _find_phrase_gender(parse: Parse, first: int) -> Gender | None:
    """The first word that shows a gender decides: propre *voiture*, *nouvelle* élève, élève *douée*."""
    index = first
    while index < first + 5 and _is_prenominal_modifier(parse, index):
        index += 1
    word = parse.get_key(index)
    if parse.get_key(index + 1) in lexicon.ENCLITICS:  # rendez-vous, chez-vous
        return Gender.MASCULINE
    gender = get_noun_gender(word)
    if gender is None or word in lexicon.USUALLY_MASCULINE or word in lexicon.USUALLY_FEMININE:
        return _find_adjective_gender(parse, index) or gender or _find_source_gender(parse, index)
    return gender


def _is_prenominal_modifier(parse: Parse, index: int) -> bool:
    word, after = parse.get_key(index), parse.get_key(index + 1)
    if word in ("et", "ou"):
        return True
    if not (word in lexicon.PRENOMINAL_EPICENES or _NUMERAL.fullmatch(word) or is_adverb(word)):
        return False
    has_head = (
        bool(get_word_classes(after))
        and after not in lexicon.PREPOSITIONS | lexicon.COPULAS | lexicon.DETERMINERS
    )
    return not is_noun(word) or has_head or after == "et"


def _find_adjective_gender(parse: Parse, noun_index: int) -> Gender | None:
    """Votre collègue préférée, votre dentiste est absent."""
    index = noun_index + 1
    if parse.get_key(index) in ("est", "était", "sera"):
        index = parse.skip_adverbs(index + 1)
    word = parse.get_key(index)
    if word in lexicon.PREPOSITIONS or word in lexicon.DETERMINERS or is_adverb(word):
        return None
    if find_finite_forms(word, IL) or is_present_participle(word):
        return None
    gender = get_adjective_gender(word)
    # In "page produit" the second word is a noun.
    is_apposition = get_noun_gender(
        parse.get_key(noun_index)
    ) and WordClass.MASCULINE_NOUN in get_word_classes(word)
    return None if gender is Gender.MASCULINE and is_apposition else gender


def _find_source_gender(parse: Parse, noun_index: int) -> Gender | None:
    """For a person (collègue, partenaire), the English may have "he" or "she"."""
    source = parse.get_source(noun_index) if parse.is_word(noun_index) else None
    classes = get_word_classes(parse.get_key(noun_index))
    if source and WordClass.MASCULINE_NOUN in classes and WordClass.FEMININE_NOUN in classes:
        return find_third_person_gender(source)
    return None


def analyze_vos(parse: Parse, index: int) -> None:
    if not parse.is_name(index) or get_singular_classes(parse.get_key(index + 1)):  # Vos is also a surname
        parse.add_form(index, FORMAL, _FORMAL_DETERMINER, "tes")


def analyze_le_votre(parse: Parse, index: int) -> None:
    """The article shows the gender: le tien, la tienne. In the plural only the antecedent does."""
    article, suffix = parse.get_key(index - 1), "s" if parse.get_key(index).endswith("s") else ""
    if article in ("le", "du", "au", "la"):
        parse.add_form(index, FORMAL, _FORMAL_PRONOUN, "tienne" if article == "la" else "tien")
    elif suffix and (gender := _find_antecedent_gender(parse, index)):
        parse.add_form(index, FORMAL, _FORMAL_PRONOUN, "tiens" if gender is Gender.MASCULINE else "tiennes")
    elif is_noun(parse.get_key(index + 1)) and not suffix:
        analyze_votre(parse, index)  # its accent is a misspelling
    else:
        parse.add_form(
            index,
            FORMAL,
            _FORMAL_PRONOUN,
            f"tien{suffix}",
            f"tienne{suffix}",
            ambiguity_rule=_UNKNOWN_ANTECEDENT_GENDER,
        )


def _find_antecedent_gender(parse: Parse, index: int) -> Gender | None:
    if (
        parse.get_key(index - 3) == "vous" or parse.get_key(index - 4) == "vous"
    ):  # vous et les vôtres: your family
        return Gender.MASCULINE
    genders = {
        get_noun_gender(parse.get_key(other)[:-1])
        for other in range(max(index - MAX_LOOKAROUND_TOKENS, 1), index)
        if parse.get_key(other - 1) in lexicon.ANTECEDENT_DETERMINERS
    }
    genders |= {Gender.FEMININE for other in parse.get_preceding(index) if parse.get_key(other) == "miennes"}
    return genders.pop() if len(genders) == 1 else None


def analyze_ton(parse: Parse, index: int) -> None:
    if not is_tone_noun(parse, index):
        analyze_informal_possessive(parse, index)


def analyze_informal_possessive(parse: Parse, index: int) -> None:
    if parse.is_word(index + 1) or parse.get_key(index + 1) in lexicon.OPENING_SIGNS:
        parse.add_form(
            index, INFORMAL, _INFORMAL_DETERMINER, "vos" if parse.get_key(index) == "tes" else "votre"
        )


def analyze_le_tien(parse: Parse, index: int) -> None:
    """Le tien → le vôtre."""
    word = parse.get_key(index)
    articles = {"tien": ("le", "du", "au"), "tienne": ("la",)}.get(word, ("les", "des", "aux"))
    if parse.get_key(index - 1) in articles and not is_tenir_form(parse, index):
        parse.add_form(index, INFORMAL, _INFORMAL_PRONOUN, "vôtres" if word[-1] == "s" else "vôtre")
