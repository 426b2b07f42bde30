"""A *vous* that addresses several people has no register."""

from itertools import groupby

from teinei.english.audience import has_group_word
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    analyze_verb,
    get_word_classes,
    is_adjective,
    is_nominal,
    is_noun,
    is_past_participle,
)
from teinei.languages.fr.syntax import FORMAL, INFORMAL, Parse, Role

_AFTER_PLURAL = Rule(
    "fr.plural.earlier-sentence",
    "this may be said to several people, as an earlier “vous” is",
    Example("Vous êtes prêts ? Prenez un sac.", "informal", is_unresolved=True),
)
_SINGULAR_PREDICATE = Rule(
    "fr.plural.singular-predicate",
    "agreement",
    Example("Êtes-vous prêts ?", "informal", source="Are you ready?", is_unresolved=True),
)
_UNCONFIRMED_PLURAL = Rule(
    "fr.plural.unconfirmed",
    "this is plural, but the source shows no sign of several people",
    Example("Êtes-vous prêts ?", "informal", source="Are you ready?", is_unresolved=True),
)


def remove_true_plurals(parse: Parse) -> None:
    """Remove the forms of each sentence to several people, and report those of later sentences."""
    formal_indices = sorted(index for index, form in parse.forms.items() if form.formality is FORMAL)
    vocative_index = next(
        (
            index
            for index, key in enumerate(parse.keys)
            if key in _VOCATIVE_WORDS and _VOCATIVE_CHAIN.find_value(parse, index)
        ),
        None,
    )
    is_after_plural = False
    for sentence, group in groupby(formal_indices, key=parse.find_sentence):
        indices = list(group)
        has_vocative = vocative_index is not None and vocative_index < sentence.stop
        if has_vocative or any(_PLURAL_CHAIN.find_value(parse, index) for index in indices):
            _remove_forms(parse, indices)
        elif predicate_indices := [
            other for index in indices for other in _find_plural_predicates(parse, index)
        ]:
            _analyze_plural_predicates(parse, indices, predicate_indices)
        elif _is_plural_in_source(parse, indices):
            _remove_forms(parse, indices)
        elif is_after_plural and INFORMAL not in parse.formalities:
            for index in indices:
                parse.forms[index].replacements = ()
            parse.forms[indices[0]].set_ambiguity(_AFTER_PLURAL)
        else:
            continue
        is_after_plural = True


def _remove_forms(parse: Parse, indices: list[int]) -> None:
    for index in indices:
        del parse.forms[index]
        parse.has_neutral_address = True


def _is_plural_in_source(parse: Parse, indices: list[int]) -> bool:
    # Testing the whole source first avoids aligning its sentences.
    if parse.input.source is None or not parse.input.source.has_plural_second_person:
        return False
    source = parse.get_source(indices[0])
    return (
        source is not None
        and source.has_plural_second_person
        and not any(_has_singular_predicate(parse, index) for index in indices)
    )


def _has_singular_predicate(parse: Parse, index: int) -> bool:
    """Vous êtes prêt, vous êtes arrivée."""
    word = parse.get_key(parse.find_predicate_index(index))
    return (
        parse.get_key(index) in ("êtes", "étiez", "serez")
        and is_adjective(word)
        and not word.endswith(("s", "x"))
    )


def _analyze_plural_predicates(parse: Parse, indices: list[int], predicate_indices: list[int]) -> None:
    """A translator who writes *êtes-vous prêts* for "are you ready" knows the listeners, or only guesses.

    So the sentence is not edited, and its singular is offered as an alternative.
    """
    singulars = [_singularize_adjective(parse.get_key(index)) for index in predicate_indices]
    source = parse.get_source(indices[0])
    can_be_singular = source is not None and source.has_second_person and not has_group_word(source)
    can_be_reciprocal = any(parse.forms[index].role is Role.REFLEXIVE for index in indices)
    if not can_be_singular or can_be_reciprocal or "" in singulars:
        _remove_forms(parse, indices)
        return
    for index, singular in zip(predicate_indices, singulars, strict=True):
        parse.add_form(index, FORMAL, _SINGULAR_PREDICATE, singular, is_certain=False)
    parse.forms[predicate_indices[0]].set_ambiguity(_UNCONFIRMED_PLURAL)
    for index in indices:
        parse.forms[index].is_certain = False


def _singularize_adjective(word: str) -> str:
    """Empty for a noun and for a collective predicate: vous êtes des amis, vous êtes mariés."""
    singular = word[:-1] if not word.endswith("aux") or word.endswith("eaux") else f"{word[:-3]}al"
    is_collective = not lexicon.COLLECTIVE_PREDICATES.isdisjoint((singular, singular.removesuffix("e")))
    can_agree = is_adjective(singular) or _is_plural_participle(word)
    return (
        singular if can_agree and not is_collective and word not in lexicon.PLURAL_PREDICATE_OPENERS else ""
    )


def _find_plural_predicates(parse: Parse, verb_index: int) -> list[int]:
    """The indices of the plural words that agree with the verb's subject: vous êtes *prêts* et *motivés*."""
    if not parse.is_address_verb(verb_index):
        return []
    index = parse.find_predicate_index(verb_index)
    if parse.get_key(index) in ("été", "être"):
        index = parse.skip_adverbs(index + 1)
    elif not any(
        verb.infinitive in lexicon.LINKING_VERBS for verb in analyze_verb(parse.get_key(verb_index))[:1]
    ):
        return []
    predicate_indices = []
    while _is_plural_predicate(parse, index):
        predicate_indices.append(index)
        if parse.get_key(index + 1) not in ("et", "ou", "mais", ","):
            break
        index = parse.skip_adverbs(index + 2)
    return predicate_indices


def _is_plural_predicate(parse: Parse, index: int) -> bool:
    """Vous êtes prêts, vous êtes arrivées, vous êtes des amis; unlike *vous êtes français*."""
    word = parse.get_key(index)
    if word in lexicon.PLURAL_PREDICATE_OPENERS:
        return parse.get_key(index + 1) not in ("nôtres", "plus") and parse.get_key(index - 3) != "vous"
    if word in lexicon.INVARIABLE_IN_S or not word.endswith(("s", "aux")) or get_word_classes(word):
        return False
    return not is_past_participle(word) and (_is_plural_participle(word) or is_nominal(word))


def _is_plural_participle(word: str) -> bool:
    return is_past_participle(word[:-1].removesuffix("e"))


@define_decision(
    "fr.plural.group-greeting",
    "a greeting to everyone addresses several people",
    Example("Bonjour à tous, vous allez bien ?", "informal"),
)
def _check_greeting(parse: Parse, index: int) -> bool | None:
    if parse.get_key(index) not in lexicon.GREETINGS:
        return None
    rest = parse.keys[index + 1 : index + 4]
    return rest == ["tout", "le", "monde"] or (
        rest[:2] in (["à", "tous"], ["à", "toutes"]) and rest[2:] not in (["les"], ["ceux"])
    )


@define_decision(
    "fr.plural.vocative",
    "a plural vocative addresses several people",
    Example("Mesdames et messieurs, prenez place.", "informal"),
    Example("Les enfants, venez ici.", "informal"),
)
def _check_vocative(parse: Parse, index: int) -> bool | None:
    word, start = parse.get_key(index), index - (parse.get_key(index - 1) in ("les", "mes"))
    is_detached = (
        not parse.is_word(start - 1)
        or parse.get_key(start - 1) in lexicon.CLAUSE_OPENERS - lexicon.COORDINATORS
    )
    if word in lexicon.PLURAL_TITLES:
        return is_detached
    if parse.is_word(index + 1):
        return False
    if start == index:  # Camarades, défendez-vous.
        is_opening = index == parse.find_sentence(index).start and parse.get_key(index + 1) in (",", "!")
        return is_opening and word in lexicon.GROUP_NOUNS and not is_noun(parse.get_key(index + 2))
    if word not in lexicon.PLURAL_VOCATIVES:
        return False
    is_enumerated = parse.get_key(index + 1) == "," and parse.get_key(index + 2) in ("les", "mes", "la", "le")
    # At the end of a sentence "les gars" needs no comma, as it is seldom an object there.
    return (is_detached and not is_enumerated) or (
        word == "gars" and parse.get_key(start - 1) not in lexicon.PREPOSITIONS
    )


_VOCATIVE_WORDS = lexicon.GREETINGS | lexicon.PLURAL_VOCATIVES | lexicon.GROUP_NOUNS
_VOCATIVE_CHAIN = DecisionChain(_check_greeting, _check_vocative)


@define_decision(
    "fr.plural.shared-possession",
    "a possessive with “à tous” has several possessors",
    Example("J'attends votre avis à tous.", "informal"),
)
def _check_possessive(parse: Parse, index: int) -> bool | None:
    if parse.get_key(index) not in ("votre", "vos"):
        return None
    return (
        parse.get_key(index + 2) == "à"
        and _is_floating_quantifier(parse, index + 3)
        and not parse.is_word(index + 4)
    )


@define_decision(
    "fr.plural.counted-pronoun",
    "“vous” is plural with a numeral, and as the whole of a partitive",
    Example("Vous deux, venez ici.", "informal"),
    Example("Chacun de vous aura une clé.", "informal"),
)
def _check_counted_pronoun(parse: Parse, index: int) -> bool | None:
    if parse.get_key(index) not in ("vous", "-vous"):
        return None
    before, after = parse.get_key(index - 1), parse.get_key(index + 1)
    is_counted = (after in lexicon.NUMBERS and not is_noun(parse.get_key(index + 2))) or (
        after == "autres" and not before
    )
    is_partitive = (
        before == "parmi"
        or (before == "entre" and after != "et")
        or (before == "de" and parse.get_key(index - 2) in lexicon.PARTITIVE_QUANTIFIERS)
    )
    return True if is_counted or is_partitive else None


@define_decision(
    "fr.plural.quantified-pronoun",
    "“vous” is plural with “tous” or “chacun”",
    Example("Je vous remercie tous.", "informal"),
)
def _check_quantified_pronoun(parse: Parse, index: int) -> bool | None:
    if parse.get_key(index) not in ("vous", "-vous"):
        return None
    if _is_floating_quantifier(parse, index + 1) or (
        parse.get_key(index - 1) in ("tous", "toutes") and parse.get_key(index - 2) == "à"
    ):
        return True
    is_object = parse.get_key(index) == "vous" and parse.forms[index].replacements == ("te",)
    return is_object and _is_floating_quantifier(parse, parse.skip_clitics(index) + 1)


@define_decision(
    "fr.plural.resumed-conjuncts",
    "a “vous” that resumes coordinated people is plural",
    Example("Toi et ta sœur, vous avez raison.", "informal"),
)
def _check_resumed_conjuncts(parse: Parse, index: int) -> bool | None:
    subject_index = parse.subject_by_verb.get(index)
    if subject_index is None or parse.get_key(subject_index - 1) != ",":
        return None
    return (
        any(
            parse.is_conjunct(other) and parse.get_key(other + 1) == "et"
            for other in parse.get_preceding(subject_index)
        )
        or None
    )


@define_decision(
    "fr.plural.quantified-verb",
    "a verb with “tous” or a reciprocal has a plural subject",
    Example("Vous avez tous raison.", "informal"),
    Example("Aidez-vous les uns les autres.", "informal"),
)
def _check_quantified_verb(parse: Parse, index: int) -> bool | None:
    if not parse.is_address_verb(index):
        return None
    return (
        _is_floating_quantifier(parse, parse.find_predicate_index(index))
        or any(_is_reciprocal(parse, other) for other in parse.get_following(index))
        or None
    )


_PLURAL_CHAIN = DecisionChain(
    _check_possessive,
    _check_counted_pronoun,
    _check_quantified_pronoun,
    _check_resumed_conjuncts,
    _check_quantified_verb,
)


def _is_floating_quantifier(parse: Parse, index: int) -> bool:
    """Vous avez tous raison, unlike *vous avez tous les droits*."""
    word, after = parse.get_key(index), parse.get_key(index + 1)
    if word not in ("tous", "toutes"):
        return word in ("chacun", "chacune") and after not in lexicon.PARTITIVES
    if after == "les":
        return parse.get_key(index + 2) in lexicon.NUMBERS and not parse.get_key(index + 3).endswith(
            ("s", "x")
        )
    has_plural_object = any(
        parse.get_key(other) == "les" for other in range(index - 3, index)
    )  # vous les avez tous
    return not has_plural_object and after not in lexicon.PLURAL_DETERMINERS and not after.startswith("sorte")


def _is_reciprocal(parse: Parse, index: int) -> bool:
    word = parse.keys[index]
    return word in ("vous-mêmes", "mutuellement") or (
        word in ("uns", "unes") and "autres" in parse.keys[index + 1 : index + 4]
    )
