"""*Vous*: it is *tu* before its own verb, *te* before another subject's verb, and *toi* away from a verb."""

from enum import Enum, auto
from typing import NamedTuple

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    IL,
    ILS,
    VOUS,
    VerbForm,
    analyze_verb,
    find_finite_forms,
    find_imperative,
    get_word_classes,
    guess_finite_forms,
    is_infinitive,
    is_noun,
    is_present_participle,
)
from teinei.languages.fr.rules.pronouns.personal import (
    MISSING_VERB,
    add_reflexives,
    analyze_verb_of_stressed,
    is_unhyphenated_inversion,
)
from teinei.languages.fr.rules.verbs.agreement import add_agreeing_verb
from teinei.languages.fr.syntax import FORMAL, Parse, Role

FORMAL_SUBJECT = Rule(
    "fr.pronoun.formal-subject",
    "formal subject pronoun",
    Example("Vous êtes en avance.", "informal", "Tu es en avance."),
    feature_name="formal subject pronoun",
)
FORMAL_STRESSED = Rule(
    "fr.pronoun.formal-stressed",
    "formal stressed pronoun",
    Example("C'est pour vous.", "informal", "C'est pour toi."),
    feature_name="formal stressed pronoun",
)
FORMAL_UNCLASSIFIED = Rule(
    "fr.pronoun.formal-unclassified",
    "formal pronoun",
    Example("Si vous le mais pas.", "informal", is_unresolved=True),
    feature_name="formal pronoun",
)
_OBJECT = Rule(
    "fr.pronoun.formal-object",
    "formal object pronoun",
    Example("Je vous vois.", "informal", "Je te vois."),
    feature_name="formal object pronoun",
)
_MISSPELLED_VERB = Rule(
    "fr.pronoun.misspelled-verb",
    "the verb after this pronoun is misspelled",
    Example("Merci de vous présentez.", "informal", is_unresolved=True),
)


class _Function(Enum):
    SUBJECT = auto()
    OBJECT = auto()
    REFLEXIVE = auto()
    STRESSED = auto()
    CONJUNCT = auto()
    """The last part of a compound subject."""
    BEFORE_MISSPELLING = auto()
    NOUN = auto()


class _Pronoun(NamedTuple):
    parse: Parse
    token_index: int
    verb_index: int
    """The index after the clitics that follow the pronoun."""
    analyses: tuple[VerbForm, ...]
    """Those of the token at `verb_index` that agree with *vous*."""
    before: str
    after: str


def analyze_vous(parse: Parse, index: int) -> None:
    if is_unhyphenated_inversion(parse, index, VOUS):
        parse.add_form(index, FORMAL, FORMAL_SUBJECT, "tu")
        add_agreeing_verb(parse, index, index - 1, find_finite_forms(parse.keys[index - 1], VOUS), FORMAL)
        return
    verb_index = parse.skip_clitics(index + 1)
    word = parse.get_key(verb_index)
    analyses = find_finite_forms(word, VOUS) or (() if analyze_verb(word) else guess_finite_forms(word, VOUS))
    match _FUNCTION_CHAIN.find_value(
        _Pronoun(parse, index, verb_index, analyses, parse.get_key(index - 1), parse.get_key(index + 1))
    ):
        case _Function.SUBJECT:
            parse.add_form(index, FORMAL, FORMAL_SUBJECT, "tu")
            add_agreeing_verb(parse, index, verb_index, analyses, FORMAL)
            add_reflexives(parse, index + 1, verb_index)
        case _Function.OBJECT:
            parse.add_form(index, FORMAL, _OBJECT, "te")
        case _Function.REFLEXIVE:
            add_reflexives(parse, index, verb_index)
        case _Function.STRESSED:
            analyze_stressed_vous(parse, index)
        case _Function.CONJUNCT:
            analyze_stressed_vous(parse, index)
            parse.consumed_indices.update(range(index, verb_index + 1))
        case _Function.BEFORE_MISSPELLING:
            parse.add_form(index, FORMAL, FORMAL_UNCLASSIFIED, ambiguity_rule=_MISSPELLED_VERB)
            parse.consumed_indices.add(verb_index)
        case None:
            parse.add_form(index, FORMAL, FORMAL_UNCLASSIFIED, ambiguity_rule=MISSING_VERB)


def analyze_stressed_vous(parse: Parse, index: int) -> None:
    parse.add_form(
        index, FORMAL, FORMAL_STRESSED, parse.get_key(index).replace("vous", "toi"), role=Role.STRESSED
    )
    analyze_verb_of_stressed(parse, index, FORMAL)


@define_decision(
    "fr.pronoun.stressed-before-subject",
    "a “vous” between a preposition and the subject is stressed",
    Example("Chez vous vous pouvez lire.", "informal", "Chez toi tu peux lire."),
)
def _check_double_pronoun(pronoun: _Pronoun) -> _Function | None:
    if pronoun.after == "vous" and (
        pronoun.before in lexicon.PREPOSITIONS
        or "vous" in pronoun.parse.keys[pronoun.token_index + 2 : pronoun.verb_index]
    ):
        return _Function.STRESSED
    return None


@define_decision(
    "fr.pronoun.term-of-comparison",
    "“vous” is stressed after “autre que”, “seul”, a noun with “comme”, and before “inclus”",
    Example("Un client comme vous mérite mieux.", "informal", "Un client comme toi mérite mieux."),
    Example("Seul vous avez la clé.", "informal", "Seul toi as la clé."),
)
def _check_comparison(pronoun: _Pronoun) -> _Function | None:
    head = pronoun.parse.get_key(pronoun.token_index - 2)
    if pronoun.before in ("seul", "seule") and pronoun.parse.is_clause_start(pronoun.token_index - 1):
        return _Function.STRESSED if pronoun.after != "vous" else None
    if pronoun.before == "," and pronoun.after in ("inclus", "compris", "excepté"):
        return _Function.STRESSED
    is_compared = (pronoun.before == "que" and head == "autre") or (
        pronoun.before == "comme"
        and pronoun.after not in lexicon.OBJECTS
        and (head == "quelqu'un" or is_noun(head))
    )
    return _Function.STRESSED if is_compared and not pronoun.analyses else None


@define_decision(
    "fr.pronoun.reflexive-position",
    "“vous” is reflexive after “ne” and before an inverted subject",
    Example("Ne vous inquiétez pas.", "informal", "Ne t'inquiète pas."),
    Example("Vous souvenez-vous de lui ?", "informal", "Te souviens-tu de lui ?"),
)
def _check_reflexive_position(pronoun: _Pronoun) -> _Function | None:
    parse, verb_index = pronoun.parse, pronoun.verb_index
    if (pronoun.before in lexicon.NEGATION or parse.get_key(verb_index + 1) == "-vous") and (
        pronoun.analyses or find_imperative(parse.get_key(verb_index), VOUS)
    ):
        return _Function.REFLEXIVE
    return None


@define_decision(
    "fr.pronoun.object-before-misspelling",
    "after another subject or a preposition, “vous” is not the subject of a verb in -ez",
    Example("Je vous remerciez.", "informal", is_unresolved=True),
)
def _check_misspelled_verb(pronoun: _Pronoun) -> _Function | None:
    if pronoun.analyses and (
        pronoun.before in lexicon.OTHER_SUBJECTS or pronoun.before in ("de", "pour", "sans", "à")
    ):
        return _Function.BEFORE_MISSPELLING
    return None


@define_decision(
    "fr.pronoun.compound-subject",
    "“vous” after a noun phrase and “et” is part of a plural subject",
    Example("Votre sœur et vous avez gagné.", "informal", "Ta sœur et toi avez gagné."),
)
def _check_compound_subject(pronoun: _Pronoun) -> _Function | None:
    if not pronoun.analyses or pronoun.before != "et":
        return None
    parse, index = pronoun.parse, pronoun.token_index
    first = parse.find_sentence(index).start
    if not 2 < index - first < 6 or parse.get_key(first) not in lexicon.DETERMINERS:
        return None
    phrase = range(first + 1, index - 1)
    has_verb = any(find_finite_forms(parse.get_key(other), IL, ILS) for other in phrase[1:])
    return _Function.CONJUNCT if all(map(parse.is_word, phrase)) and not has_verb else None


@define_decision(
    "fr.pronoun.coordinated-reflexive",
    "“vous” before a coordinated verb that needs an object is reflexive",
    Example("Vous entrez et vous asseyez.", "informal", "Tu entres et t'assieds."),
)
def _check_coordinated_reflexive(pronoun: _Pronoun) -> _Function | None:
    parse, index = pronoun.parse, pronoun.token_index
    if (
        pronoun.before in lexicon.COORDINATORS
        and (analyses := find_finite_forms(pronoun.after, VOUS))
        and analyses[0].infinitive in lexicon.REFLEXIVE_IMPERATIVE_VERBS
        and any(other in parse.subject_by_verb for other in parse.get_preceding(index))
        and parse.get_key(index + 2) not in lexicon.DETERMINERS
    ):
        return _Function.REFLEXIVE
    return None


@define_decision(
    "fr.pronoun.before-agreeing-verb",
    "“vous” before a verb that agrees with it is the subject",
    Example("Vous le savez.", "informal", "Tu le sais."),
)
def _check_agreeing_verb(pronoun: _Pronoun) -> _Function | None:
    return _Function.SUBJECT if pronoun.analyses else None


@define_decision(
    "fr.pronoun.before-other-verb",
    "“vous” before another subject's verb, an infinitive or a participle is an object",
    Example("Je viens pour vous voir.", "informal", "Je viens pour te voir."),
)
def _check_other_verb(pronoun: _Pronoun) -> _Function | None:
    word = pronoun.parse.get_key(pronoun.verb_index)
    if pronoun.after in lexicon.NEGATION or (
        word in lexicon.PREPOSITIONS and word not in ("entre", "concernant")
    ):
        return None
    return _Function.OBJECT if _is_object(pronoun, word) else None


def _is_object(pronoun: _Pronoun, word: str) -> bool:
    parse, index, before = pronoun.parse, pronoun.token_index, pronoun.before
    # In "pour vous la porte", la is an article.
    is_noun_phrase = pronoun.verb_index > index + 1 and is_noun(word) and not is_infinitive(word)
    if before == "en":
        return is_present_participle(word)
    if before in lexicon.PREPOSITIONS:
        return (
            before in lexicon.INFINITIVE_PREPOSITIONS and not is_noun_phrase and _is_possible_infinitive(word)
        )
    if before in lexicon.OTHER_SUBJECTS or before in lexicon.NEGATION:
        return parse.is_word(pronoun.verb_index)
    return not (is_noun_phrase and before in lexicon.COPULAS) and _can_take_object(pronoun, word)


def _can_take_object(pronoun: _Pronoun, word: str) -> bool:
    is_unknown_verb = (
        word.endswith(("e", "ent", "ait")) and not get_word_classes(word) and not analyze_verb(word)
    )
    if (
        is_unknown_verb
        and pronoun.parse.is_word(pronoun.token_index - 1)
        and pronoun.before not in lexicon.RELATIVES | lexicon.FRONTED_PHRASES
    ):
        return True  # ce compte vous spamme
    return bool(
        find_finite_forms(word)
        or _is_possible_infinitive(word)
        or is_present_participle(word)
        or word in ("voici", "voilà", "revoilà")
    )


def _is_possible_infinitive(word: str) -> bool:
    """A known infinitive or a neologism: pour vous googler."""
    return is_infinitive(word) or (word.endswith("er") and not get_word_classes(word))


def _get_governor(pronoun: _Pronoun) -> str:
    """The nearest word before the pronoun that is no adverb."""
    return pronoun.parse.get_key(pronoun.parse.skip_adverbs(pronoun.token_index - 1, -1))


@define_decision(
    "fr.pronoun.after-preposition",
    "“vous” after a preposition or a copula is stressed",
    Example("Grâce à vous, tout va bien.", "informal", "Grâce à toi, tout va bien."),
)
def _check_preposition(pronoun: _Pronoun) -> _Function | None:
    if (
        pronoun.before in lexicon.PREPOSITIONS
        or pronoun.before in ("a", "comme", "voilà")
        or _get_governor(pronoun) in lexicon.COPULAS
    ):
        return _Function.STRESSED
    return None


@define_decision(
    "fr.pronoun.emphasised",
    "“vous” before an emphasiser, a conjunction or “qui” is stressed",
    Example("Vous aussi ?", "informal", "Toi aussi ?"),
)
def _check_emphasis(pronoun: _Pronoun) -> _Function | None:
    return _Function.STRESSED if pronoun.after in lexicon.WORDS_AFTER_STRESSED else None


@define_decision(
    "fr.pronoun.detached",
    "“vous” is stressed where no verb can follow it",
    Example("Bien, et vous ?", "informal", "Bien, et toi ?"),
)
def _check_detachment(pronoun: _Pronoun) -> _Function | None:
    parse, index, after = pronoun.parse, pronoun.token_index, pronoun.after
    if after in lexicon.INSERTION_SIGNS or parse.get_key(index + 2) == after == ".":
        return None
    governor = _get_governor(pronoun)
    if after == ",":  # vous, vous savez; but not "si vous, en tant que client, voulez"
        is_stressed = governor not in lexicon.SUBORDINATORS | lexicon.QUE or not any(
            parse.get_key(other - 1) == "," and find_finite_forms(parse.get_key(other), VOUS)
            for other in parse.get_following(index)
        )
    elif not parse.is_word(index + 1):
        is_stressed = governor not in lexicon.SUBORDINATORS
    else:
        is_stressed = (
            governor in lexicon.QUE | lexicon.COORDINATORS
            and after in lexicon.PREPOSITIONS | lexicon.QUESTION_WORDS
        )
    return _Function.STRESSED if is_stressed else None


@define_decision(
    "fr.pronoun.as-noun",
    "“vous” after an article names the pronoun",
    Example("Le vous français est poli.", "informal"),
)
def _check_article(pronoun: _Pronoun) -> _Function | None:
    return _Function.NOUN if pronoun.before in ("le", "du", "au") else None


_FUNCTION_CHAIN = DecisionChain(
    _check_double_pronoun,
    _check_comparison,
    _check_reflexive_position,
    _check_misspelled_verb,
    _check_compound_subject,
    _check_coordinated_reflexive,
    _check_agreeing_verb,
    _check_other_verb,
    _check_preposition,
    _check_emphasis,
    _check_detachment,
    _check_article,
)
