"""The parts of a German clause: its boundaries, its nouns, its verbs and its type."""

from functools import lru_cache

from teinei.grammar.clauses import Clause
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import (
    Verb,
    can_be_noun,
    find_noun_lemma,
    find_verb,
    guess_verb,
    is_adverb_or_adjective,
    is_listed_word,
)
from teinei.text.markup import PLACEHOLDER

MAX_ATTRIBUTE_TOKENS = 4


def is_noun(clause: Clause, index: int) -> bool:
    if not 0 <= index < len(clause.tokens):
        return False
    text, key = clause.tokens[index].text, clause.keys[index]
    if text == PLACEHOLDER:
        return True
    if not text[0].isupper() or key in lexicon.FUNCTION_WORDS:
        return False
    if not (text.isupper() or clause.is_sentence_start(index)):
        return True
    return find_verb(key) is None and not is_adverb_or_adjective(key)


def is_plural_noun(clause: Clause, index: int) -> bool:
    if not clause.tokens[index].text[0].isupper() or clause.keys[index] in lexicon.FUNCTION_WORDS:
        return False
    head, determiner = clause.keys[index].rpartition("-")[2], clause.get_key(index - 1)
    if determiner in lexicon.SINGULAR_DETERMINERS:
        return False
    if head.endswith(lexicon.PLURAL_PERSON_NOUNS):
        return True
    if index == 0 and head.endswith("er") and get_finite_indices(clause)[:1] == [1]:
        return bool(get_verb(clause, 1).du_form)  # Filter helfen
    if lemma := find_noun_lemma(head):
        return lemma != head or (determiner in lexicon.PLURAL_DETERMINERS and head.endswith(("er", "en")))
    return index > 0 and head.endswith(("en", "s"))


def is_before_noun(clause: Clause, index: int) -> bool:
    """A noun follows the token at `index`, possibly after adjectives."""
    for next_index in range(index + 1, index + MAX_ATTRIBUTE_TOKENS + 2):
        if is_noun(clause, next_index):
            return True
        key = clause.get_key(next_index)
        if key in lexicon.FUNCTION_WORDS or not (key.endswith(lexicon.ADJECTIVE_ENDINGS) or key.isdigit()):
            break
    return False


def _is_coordinated_adjective(clause: Clause, index: int) -> bool:
    """The last token shares the noun of the next clause: *für einen hellen oder dunklen Rahmen*."""
    previous_key = clause.get_key(index - 1)
    if previous_key not in lexicon.ATTRIBUTE_OPENERS or (
        previous_key == "zu" and clause.keys[index][-1] == "n"
    ):
        return False
    ending = clause.keys[index][-1]
    for later in clause.get_following()[:3]:
        if later.keys[0] in lexicon.FUNCTION_WORDS or not later.tokens[0].text.endswith(ending):
            return False
        if len(later.tokens) > 1:
            return later.tokens[0].text.islower() and is_before_noun(later, 0) and later.keys[1] != "sie"
    return False


def has_person_noun_before(clause: Clause, end: int) -> bool:
    """A plural noun for people precedes the index `end`."""
    return any(key.endswith(lexicon.PLURAL_PERSON_NOUNS) for key in clause.keys[:end])


@lru_cache(maxsize=64)
def get_verbs(clause: Clause) -> list[Verb | None]:
    """For each token, its analyses as a verb, or None if it cannot be a verb in that position."""
    verbs = list(map(find_verb, clause.keys))
    if (
        verbs[0] is None
        and clause.get_key(1) in ("sie", "du")
        and clause.keys[0] not in lexicon.FUNCTION_WORDS
    ):
        verbs[0] = guess_verb(clause.keys[0])
    for index, verb in enumerate(verbs):
        if verb is not None and not _is_verb_position(clause, index, verb):
            verbs[index] = None
    return verbs


def get_verb(clause: Clause, index: int) -> Verb:
    """The verb at an `index` that is known to hold one, such as one of `get_finite_indices`."""
    verb = get_verbs(clause)[index]
    assert verb is not None
    return verb


def _is_verb_position(clause: Clause, index: int, verb: Verb) -> bool:
    text, previous_key = clause.tokens[index].text, clause.get_key(index - 1)
    if text[0].isupper() and not text.isupper() and index and previous_key != PLACEHOLDER:
        return False
    if (
        index
        and not verb.adjective
        and previous_key not in lexicon.ATTRIBUTE_OPENERS
        and previous_key != "wie"
    ):
        return True
    if verb.adjective and not (verb.is_finite or verb.participle or verb.zu_infinitive):
        return (index < 2 and not is_noun(clause, index + 1)) or clause.get_key(
            index + 1
        ) == "bitte"  # halt, schick, teil
    if index == 0 and text[0].isupper() and can_be_noun(clause.keys[0]):
        # Fragen können Sie hier stellen
        next_key = clause.get_key(1)
        next_verb = find_verb(next_key) if next_key and not clause.tokens[1].text.istitle() else None
        if clause.index or (next_verb is not None and next_verb.is_finite and not next_verb.adjective):
            return next_key in lexicon.SUBJECT_PRONOUNS or (next_key == "sie" and bool(verb.du_form))
    if (
        previous_key == "wie"
        and verb.participle
        and not verb.du_form
        and clause.get_key(index + 1) in ("sie", "du")
        and clause.index
    ):
        return False  # wie beschäftigt Sie sind
    if index == len(clause.keys) - 1:
        return is_auxiliary(verb) or not _is_coordinated_adjective(clause, index)
    return not _is_attribute(clause, index, verb)


def _is_attribute(clause: Clause, index: int, verb: Verb) -> bool:
    """The word is an adjective or a participle before its noun: *die gelöschten Dateien*."""
    text, previous_key = clause.tokens[index].text, clause.get_key(index - 1)
    openers = lexicon.ATTRIBUTE_OPENERS if verb.past else lexicon.BEFORE_ADJECTIVE
    is_in_phrase = index > 1 and previous_key in openers and text.endswith("en") and not is_auxiliary(verb)
    if not (verb.adjective or is_in_phrase) or not is_before_noun(clause, index):
        return False
    is_second = index == 1 and previous_key in lexicon.SUBJECT_PRONOUNS_WITH_SIE and text != "sein"
    return not is_second or not (
        previous_key == "ich" or not text.endswith("e") or verb.past or verb.third_person
    )


def is_auxiliary(verb: Verb | None) -> bool:
    return verb is not None and verb.lemma in lexicon.AUXILIARIES


def is_zu_infinitive(clause: Clause, index: int) -> bool:
    verb = get_verbs(clause)[index]
    if verb is None:
        return False
    return bool(verb.zu_infinitive) or (
        clause.get_key(index - 1) == "zu" and clause.keys[index] == verb.lemma
    )


@lru_cache(maxsize=64)
def get_finite_indices(clause: Clause) -> list[int]:
    """The indices of the tokens that can be finite verbs. Bare infinitives have the same form."""
    has_zu = "zu" in clause.keys
    return [
        index
        for index, verb in enumerate(get_verbs(clause))
        if verb is not None
        and verb.is_finite
        and not verb.zu_infinitive
        and not (has_zu and (is_zu_infinitive(clause, index) or _is_in_infinitive_cluster(clause, index)))
    ]


def _is_in_infinitive_cluster(clause: Clause, index: int) -> bool:
    """The verb depends on the next one, which has *zu*: *begrüßen zu dürfen*, *erhalten zu haben*."""
    end = index + 2 if clause.get_key(index + 1) in ("lassen", "gelassen") else index + 1
    if clause.get_key(end) != "zu" or clause.get_key(end + 1) not in lexicon.CLUSTER_VERBS:
        return False
    verb = get_verb(clause, index)
    is_non_finite = verb.participle or (verb.du_form and clause.keys[index + 2] not in ("haben", "sein"))
    return bool(is_non_finite) and verb.lemma not in lexicon.RAISING_VERBS


def find_first_finite_verb(clause: Clause) -> Verb | None:
    finite_indices = get_finite_indices(clause)
    return get_verbs(clause)[finite_indices[0]] if finite_indices else None


@lru_cache(maxsize=64)
def list_lemmas(clause: Clause) -> list[str]:
    """The clause's full verbs with their particles, or else its auxiliaries."""
    lemmas = [verb.lemma for verb in get_verbs(clause) if verb is not None]
    full_lemmas = [lemma for lemma in lemmas if lemma not in lexicon.AUXILIARIES]
    if full_lemmas and (particle := _find_particle(clause)) and is_listed_word(particle + full_lemmas[0]):
        return [particle + full_lemmas[0]]
    return full_lemmas or lemmas


def _find_particle(clause: Clause) -> str:
    """The particle at the end of the clause, or of a list that continues it: *sieh dir A oder B an*."""
    if clause.keys[-1] in lexicon.PARTICLES:
        return clause.keys[-1]
    for later in clause.get_following():
        if any(get_verbs(later)) or not (later.conjunction or later.separator == ","):
            break
        if later.keys[-1] in lexicon.PARTICLES:
            return later.keys[-1]
    return ""


def has_lemma(clause: Clause, lemmas: frozenset[str]) -> bool:
    return not lemmas.isdisjoint(list_lemmas(clause))


def is_infinitive_clause(clause: Clause) -> bool:
    """*um sich anzumelden*, *das Konto zu löschen*."""
    zu_indices = [
        index for index, verb in enumerate(get_verbs(clause)) if verb and is_zu_infinitive(clause, index)
    ]
    return (
        bool(zu_indices)
        and not clause.has_any(lexicon.NOMINATIVES)
        and all(index + 2 in zu_indices or index + 1 in zu_indices for index in get_finite_indices(clause))
    )


def is_before_coordinated_infinitive(clause: Clause) -> bool:
    """The next clause is a conjunction and an infinitive, whose verb `clause` may share."""
    return any(later.conjunction and is_infinitive_clause(later) for later in clause.get_following()[:1])


@lru_cache(maxsize=64)
def is_subordinate(clause: Clause) -> bool:
    """It starts with a subordinator, or with a relative or question word that no verb follows."""
    first_key = clause.keys[0]
    start = 1 if first_key in lexicon.BEFORE_SUBORDINATOR or first_key in lexicon.PREPOSITIONS else 0
    if first_key in lexicon.AMBIGUOUS_SUBORDINATORS and clause.get_key(1) not in lexicon.SUBORDINATORS:
        start = 0
    opener = clause.get_key(start)
    if opener in lexicon.SUBORDINATORS:
        return True
    is_relative = opener in lexicon.RELATIVES and clause.index > 0 and not clause.conjunction
    if not (is_relative or opener in lexicon.BEFORE_SUBJECT):
        return False
    finite_indices = get_finite_indices(clause)
    if not finite_indices:
        return clause.has_any(lexicon.SUBJECT_PRONOUNS_WITH_SIE)
    is_verb_final = all(get_verbs(clause)[finite_indices[0] :])
    return is_verb_final or not lexicon.SUBJECT_PRONOUNS_WITH_SIE.isdisjoint(clause.keys[: finite_indices[0]])


def is_subordinate_conjunct(clause: Clause) -> bool:
    return bool(clause.conjunction and clause.index and is_subordinate(clause.get_preceding()[0]))


def is_passive(clause: Clause) -> bool:
    verbs = [verb for verb in get_verbs(clause) if verb is not None]
    return any(verb.lemma == "werden" for verb in verbs) and any(
        verb.participle and not verb.du_form for verb in verbs
    )


def has_inverted_subject(clause: Clause) -> bool:
    return any(token.text == "Sie" for token in clause.tokens) or (
        clause.get_key(1) == "sie" and 0 in get_finite_indices(clause)
    )


def find_governing_preposition(clause: Clause, index: int) -> str:
    """The preposition before the pronoun at `index`, or "". A clause-initial *um* is a conjunction."""
    previous_key = clause.get_key(index - 1)
    is_preposition = previous_key in lexicon.PREPOSITIONS and not (
        index == 1
        and (
            previous_key == "um"
            or (previous_key in lexicon.INFINITIVE_CONJUNCTIONS and is_infinitive_clause(clause))
        )
    )
    return previous_key if is_preposition else ""


def has_accusative_object(clause: Clause, pronoun_index: int) -> bool:
    """Besides the pronoun at `pronoun_index`, there is a noun or a pronoun that no preposition governs."""
    if clause.keys[0] in ("die", "den") and pronoun_index > 1 and is_relative_clause(clause):
        return True
    is_governed = False
    for index, key in enumerate(clause.keys):
        if (
            key in lexicon.OBLIQUE_PHRASE_OPENERS and (index or key not in lexicon.INFINITIVE_CONJUNCTIONS)
        ) or _is_dative_plural(clause, index):
            is_governed = True
        elif key in lexicon.ACCUSATIVE_ARTICLES and is_before_noun(clause, index):
            is_governed = clause.get_key(index - 1) in lexicon.OBLIQUE_PHRASE_OPENERS
        elif is_noun(clause, index):
            if not is_governed and key not in lexicon.TIME_NOUNS and key[-1].isalpha():
                return True
            is_governed = is_governed and is_noun(clause, index + 1) and "-" not in clause.keys[index + 1]
        elif index == pronoun_index or clause.tokens[index].text == "Sie":
            is_governed = False
        elif key in lexicon.ACCUSATIVE_PRONOUNS and not is_governed and not is_noun(clause, index + 1):
            is_degree_adverb = key == "etwas" and index < len(clause.tokens) - 2  # etwas mehr ausruhen
            if not is_degree_adverb:
                return True
    return False


def _is_dative_plural(clause: Clause, index: int) -> bool:
    """*den schönen Dingen*: after *den*, an inflected noun in -n is not the accusative singular."""
    if clause.keys[index] != "den" or not is_before_noun(clause, index):
        return False
    noun = next(clause.keys[later] for later in range(index + 1, len(clause.keys)) if is_noun(clause, later))
    lemma = find_noun_lemma(noun)
    return noun.endswith("n") and lemma not in ("", noun) and not lemma.endswith(("e", "nt", "st"))


def is_fronted_object(clause: Clause, index: int) -> bool:
    """The initial *Sie* at `index` may be the object of a later subject: *Sie erwartet ein Programm*."""
    if clause.get_key(index + 1) == "zu" and get_finite_indices(clause):
        return True  # Sie zu treffen war schön.
    verb = get_verbs(clause)[index + 1] if clause.get_key(index + 1) else None
    if verb is None or verb.du_form or verb.lemma == "sein":
        return False
    return clause.has_any(lexicon.NOMINATIVES - {"du"}) or (
        verb.lemma in ("erwarten", "interessieren", "stören")
        and not verb.first_person
        and clause.get_key(index + 2) in lexicon.NOMINATIVE_OPENERS
    )


def is_relative_clause(clause: Clause) -> bool:
    return (
        is_subordinate(clause)
        and clause.has_any(lexicon.RELATIVES)
        and clause.keys[0] not in lexicon.SUBORDINATORS
    )
