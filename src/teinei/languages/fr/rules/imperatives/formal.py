"""Verbs in -ez that have no subject pronoun, and *veuillez* with its infinitives."""

from typing import NamedTuple

from teinei.grammar.conjugation import conjugate_verb
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    TU,
    VOUS,
    Tense,
    VerbForm,
    find_finite_forms,
    find_imperative,
    guess_finite_forms,
    has_initial_vowel,
    is_infinitive,
)
from teinei.languages.fr.rules.homographs.plural_verbs import is_plural_verb_homograph
from teinei.languages.fr.rules.verbs.agreement import (
    MISSPELLED_INFINITIVE,
    PLURAL_VERB,
    add_agreeing_verb,
    add_subjectless_plural,
    find_shared_subject,
    has_compound_subject,
    has_other_subject,
    is_infinitive_position,
)
from teinei.languages.fr.syntax import FORMAL, Parse

FORMAL_IMPERATIVE = Rule(
    "fr.imperative.formal",
    "formal imperative",
    Example("Fermez la porte.", "informal", "Ferme la porte."),
    Example("Veuillez nous écrire.", "informal", "Écris-nous."),
    feature_name="formal imperative",
)
_UNKNOWN_VERB = Rule(
    "fr.imperative.unknown-verb",
    "this looks like a formal imperative, but the verb is not known",
    Example("Zappifiez la photo.", "informal", is_unresolved=True),
)
_CLOSING_FORMULA = Rule(
    "fr.imperative.closing-formula",
    "this closing formula has no informal form",
    Example("Veuillez agréer mes salutations.", "informal", is_unresolved=True),
)
_UNCONVERTIBLE_INFINITIVE = Rule(
    "fr.imperative.unconvertible-infinitive",
    "the infinitive after this word could not be converted to an imperative",
    Example("Veuillez l'envoyer demain.", "informal", is_unresolved=True),
)
_NESTED_INFINITIVE = Rule(
    "fr.imperative.nested-infinitive",
    "a later infinitive may or may not be part of this request",
    Example("Veuillez cliquer pour lire et signer.", "informal", is_unresolved=True),
)


class _Phrase(NamedTuple):
    """The tokens of an infinitive phrase, and the imperative that replaces them."""

    first_index: int
    last_index: int
    replacement: str


def analyze_plural_verb(parse: Parse, index: int) -> None:
    """A verb in -ez is an imperative, unless it shares a subject: vous lisez et signez → tu lis et signes."""
    word, start = parse.get_key(index), parse.find_clitic_start(index)
    analyses, imperative = find_finite_forms(word, VOUS), find_imperative(word, VOUS)
    if not analyses and not imperative:
        if parse.is_clause_start(start) and (guesses := guess_finite_forms(word, VOUS)):
            _analyze_unknown_imperative(parse, index, guesses[0]._replace(tense=Tense.IMPERATIVE))
    elif is_plural_verb_homograph(parse, index, start) or has_compound_subject(parse, start):
        return
    elif is_infinitive_position(parse, start):
        parse.add_form(index, FORMAL, PLURAL_VERB, ambiguity_rule=MISSPELLED_INFINITIVE)
    elif analyses and (subject_index := find_shared_subject(parse, index, start, FORMAL)) is not None:
        add_agreeing_verb(parse, subject_index, index, analyses, FORMAL)
    elif (
        imperative
        and imperative.infinitive not in ("pouvoir", "devoir")
        and not has_other_subject(parse, start)
    ):
        _add_imperative(parse, index, imperative)
    else:
        add_subjectless_plural(parse, index, start)


def _analyze_unknown_imperative(parse: Parse, index: int, imperative: VerbForm) -> None:
    """Likez la photo. With a capital the word may be a name: Sanchez le dit."""
    after = parse.get_key(index + 1)
    has_object = after in lexicon.DETERMINERS or after in lexicon.PREPOSITIONS
    if (
        after in lexicon.ENCLITICS
        or after in ("votre", "vos")
        or (has_object and parse.tokens[index].text.islower())
    ):
        _add_imperative(parse, index, imperative)
    elif has_object and index == parse.find_sentence(index).start:
        parse.add_uncertain_form(index, FORMAL, _UNKNOWN_VERB)


def _add_imperative(parse: Parse, index: int, imperative: VerbForm) -> None:
    parse.imperative_indices.add(index)
    if parse.get_key(index) == "veuillez" and parse.find_clitic_start(index) == index:
        _analyze_veuillez(parse, index)
        return
    singular = (
        "veux" if parse.get_key(index) == "voulez" else imperative.inflect_person(TU)
    )  # ne m'en veux pas
    parse.add_form(index, FORMAL, FORMAL_IMPERATIVE, _add_liaison(singular, parse.get_key(index + 1)))


def _add_liaison(singular: str, enclitics: str) -> str:
    """The singular takes an s before -en and -y: donnes-en, vas-y."""
    return f"{singular}s" if enclitics in ("-en", "-y") and not singular.endswith("s") else singular


def _analyze_veuillez(parse: Parse, index: int) -> None:
    """*Veuille* is rare, so the infinitive becomes the imperative: veuillez nous écrire → écris-nous."""
    if any(parse.get_key(other) in lexicon.CLOSING_FORMULA for other in parse.get_following(index)):
        parse.add_form(index, FORMAL, FORMAL_IMPERATIVE, ambiguity_rule=_CLOSING_FORMULA)
        return
    if parse.get_key(index + 1) == "trouver" and parse.get_key(index + 2).startswith(("ci-", "en", "joint")):
        phrases, is_ambiguous = [_Phrase(index, index + 1, "tu trouveras")], False
    else:
        phrases, is_ambiguous = _convert_infinitives(parse, index)
    if not phrases:
        parse.add_form(index, FORMAL, FORMAL_IMPERATIVE, ambiguity_rule=_UNCONVERTIBLE_INFINITIVE)
    for first_index, last_index, replacement in phrases:
        for replaced_index in range(first_index, last_index):
            parse.forms.pop(replaced_index, None)
        parse.add_form(first_index, FORMAL, FORMAL_IMPERATIVE, replacement, last_index=last_index)
    if is_ambiguous:
        parse.forms[index].set_ambiguity(_NESTED_INFINITIVE)


def _convert_infinitives(parse: Parse, veuillez_index: int) -> tuple[list[_Phrase], bool]:
    """The phrases that *veuillez* governs, and whether a later infinitive may belong to them too.

    The list is empty if one of the infinitives has no imperative.
    """
    please = lexicon.PLEASE.match(" ".join(parse.keys[veuillez_index + 1 : veuillez_index + 7]))
    start = veuillez_index + 1 + (len(please[0].split()) if please else 0)
    if not (imperative := _convert_infinitive(parse, start)):
        return [], False
    prefix = "s'il te plaît, " if please else ""
    phrases = [_Phrase(veuillez_index, parse.find_infinitive_index(start), prefix + imperative)]
    is_nested = is_ambiguous = False
    for index in parse.get_following(phrases[0].last_index):
        if index <= phrases[-1].last_index:
            continue
        word, start = parse.get_key(index), parse.skip_adverbs(index + 1)
        if word not in lexicon.LINKS or not is_infinitive(parse.get_key(parse.find_infinitive_index(start))):
            is_nested |= (
                is_infinitive(word) and parse.get_key(index - 1) not in lexicon.UNAMBIGUOUS_DETERMINERS
            )
        elif is_nested:  # veuillez cliquer pour lire et signer
            is_ambiguous = True
        elif imperative := _convert_infinitive(parse, start, is_negated=word == "ni"):
            first_index, imperative = (index, f"et {imperative}") if word == "ni" else (start, imperative)
            phrases.append(_Phrase(first_index, parse.find_infinitive_index(start), imperative))
        else:
            return [], False
    return phrases, is_ambiguous


def _convert_infinitive(parse: Parse, start: int, is_negated: bool = False) -> str | None:
    """Ne pas vous inquiéter → ne t'inquiète pas; aussi nous écrire → écris-nous aussi."""
    verb_index = parse.find_infinitive_index(start)
    infinitive = parse.get_key(verb_index)
    table = conjugate_verb(infinitive, "fr") if is_infinitive(infinitive) else None
    if table is None or not (phrase := table.imperative[0]):
        return None
    words = ["ne", "pas"] * is_negated + parse.keys[start:verb_index]
    pronouns = [word for word in words if word in lexicon.OBJECTS]
    adverbs = [word for word in words if word not in lexicon.CLITICS and word != "bien"]
    if not lexicon.NEGATION.isdisjoint(words):
        for word in reversed(["ne", *("te" if pronoun == "vous" else pronoun for pronoun in pronouns)]):
            is_elided = word in lexicon.ELIDED and has_initial_vowel(phrase.split()[0])
            phrase = lexicon.ELIDED[word] + phrase if is_elided else word + " " * (word[-1] != "'") + phrase
    elif (enclitics := lexicon.ENCLITIC_BY_PROCLITICS.get(" ".join(pronouns))) is not None:
        phrase = _add_liaison(phrase, enclitics) + enclitics
    else:
        return None
    return " ".join([phrase, *adverbs])
