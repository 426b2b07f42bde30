"""A singular imperative that no punctuation separates from what precedes: dans le menu choisis Copier."""

from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import IL, find_finite_forms, is_infinitive, is_nominal
from teinei.languages.fr.rules.imperatives.context import iter_outside_parentheses
from teinei.languages.fr.syntax import Parse, is_third_person_verb

_GOVERNED_WORD = Rule(
    "fr.imperative.governed-word",
    "a word after a determiner, a preposition or a subject pronoun is no imperative",
    Example("Il ferme ta porte.", "formal", "Il ferme votre porte."),
)


def is_governed_word(parse: Parse, index: int) -> bool:
    """Most candidates end here, so it is tested before the word is looked up."""
    if (
        parse.get_key(index - 1) in lexicon.NON_IMPERATIVE_GOVERNORS
        and parse.get_key(index + 1) not in lexicon.ENCLITICS
    ):
        _GOVERNED_WORD.record_use()
        return True
    return False


def classify_internal_verb(parse: Parse, index: int, start: int, infinitive: str) -> Ternary:
    """Whether the word at `index`, whose clitics start at `start` inside a clause, is an imperative."""
    return _INTERNAL_CHAIN.find_value(parse, index, start, infinitive) or False


@define_decision(
    "fr.imperative.after-clitics",
    "a verb after an object pronoun is no imperative, unless “ne” precedes them",
    Example("Léa te parle.", "formal", "Léa vous parle."),
)
def _check_clitics(parse: Parse, index: int, start: int, infinitive: str) -> Ternary | None:
    is_governed = parse.get_key(start - 1) in lexicon.NON_IMPERATIVE_GOVERNORS or (
        start < index and parse.keys[start] not in lexicon.NEGATION
    )
    return False if is_governed or infinitive in lexicon.VERBS_WITHOUT_IMPERATIVE else None


@define_decision(
    "fr.imperative.internal-nominal",
    "inside a clause, a word that is also a noun or an adjective needs an object to be a verb",
    Example("Voici ton adresse valide.", "formal", "Voici votre adresse valide."),
)
def _check_nominal(parse: Parse, index: int, start: int, infinitive: str) -> Ternary | None:
    word = parse.keys[index]
    if word == "entre":
        return False
    if not is_nominal(word):
        return None
    is_verb = word in lexicon.MOSTLY_VERBS and not parse.is_address_verb(parse.find_link_index(start))
    has_object = parse.get_key(index + 1) in lexicon.DETERMINERS or (word, parse.get_key(index + 1)) == (
        "clique",
        "sur",
    )
    return None if is_verb and has_object else False


@define_decision(
    "fr.imperative.own-subject",
    "a verb that can agree with a noun phrase before it has that subject",
    Example("Le système envoie ton code.", "formal", "Le système envoie votre code."),
)
def _check_subject(parse: Parse, index: int, start: int, infinitive: str) -> Ternary | None:
    if not find_finite_forms(parse.keys[index], IL):
        return None
    if parse.get_key(index - 1) == "double" and infinitive == "cliquer":
        return True
    return None if _is_after_adverbial(parse, start) else False


def _is_after_adverbial(parse: Parse, start: int) -> bool:
    """The clause so far is a prepositional phrase or a condition, with no noun phrase left for a subject."""
    opener = ""
    for index in iter_outside_parentheses(parse, start):
        word = parse.keys[index]
        if word in lexicon.CLAUSE_BREAKS or word == "puis":
            # Without an imperative before it, the phrase may follow the subject.
            has_imperative = not parse.imperative_indices.isdisjoint(parse.get_preceding(index))
            return has_imperative and opener in lexicon.PREPOSITIONS
        before = parse.get_key(index - 1)
        is_governed = (
            before in lexicon.PREPOSITIONS or is_infinitive(before) or parse.is_address_verb(index - 1)
        )
        if (
            word in lexicon.SUBJECT_SIGNS
            or is_third_person_verb(parse, index)
            or (word in lexicon.DETERMINERS and not is_governed)
        ):
            return False
        opener = word
    if opener in lexicon.SUBORDINATORS:
        return not parse.subject_by_verb.keys().isdisjoint(parse.get_preceding(start))
    return opener in lexicon.PREPOSITIONS or opener in ("au", "aux")


@define_decision(
    "fr.imperative.after-unpunctuated-phrase",
    "a verb without a subject after an opening phrase is an imperative, unless a name may be its subject",
    Example("Pour continuer clique sur le lien.", "formal", "Pour continuer cliquez sur le lien."),
)
def _check_opening_phrase(parse: Parse, index: int, start: int, infinitive: str) -> Ternary | None:
    if not find_finite_forms(parse.keys[index], IL):
        has_speaker = any(parse.keys[other] in ("je", "j'", "moi") for other in parse.get_preceding(start))
        return UNDECIDED if has_speaker or not _is_after_adverbial(parse, start) else True
    # In "dans le menu Fichier" the name is no subject, and in "dans ce cas Firefox" it is.
    is_after_name = not parse.tokens[start - 1].text.islower() and (
        parse.get_key(start - 2) not in lexicon.PREPOSITIONS | lexicon.INTERFACE_NOUNS
    )
    if infinitive in lexicon.PREPOSITIONAL_VERBS or not is_after_name:
        return infinitive in lexicon.HUMAN_AGENT_VERBS or parse.has_source_imperative(index) or UNDECIDED
    return UNDECIDED


_INTERNAL_CHAIN = DecisionChain(_check_clitics, _check_nominal, _check_subject, _check_opening_phrase)
