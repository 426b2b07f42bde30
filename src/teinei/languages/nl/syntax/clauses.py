"""The verbs, the type and the word order of a Dutch clause."""

from functools import lru_cache
from itertools import pairwise

from teinei.grammar.clauses import Clause
from teinei.languages.germanic.syntax import Location
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import EMPTY_ENTRY, Entry, analyze_word
from teinei.text.markup import PLACEHOLDER


@lru_cache(maxsize=64)
def get_entries(clause: Clause) -> list[Entry]:
    """The analyses of each token, without those as a verb in a position where no verb can occur."""
    entries = list(map(analyze_word, clause.keys))
    for index, entry in enumerate(entries):
        if entry.noun and clause.get_key(index + 1) in ("'s", "’s"):
            entries[index] = Entry(plural_noun=entry.noun)
        elif entry.infinitive and not _is_verb_position(clause, index, entry):
            entries[index] = Entry(noun=entry.noun, plural_noun=entry.plural_noun, adjective=entry.adjective)
        elif entry.plural_verb and _is_after_attribute(clause, index):
            entries[index] = Entry(plural_noun=entry.plural_verb)
        elif entry.past and _is_attributive_participle(clause, index):
            entries[index] = Entry(inflected_adjective=entry.past)
    return entries


def _is_after_attribute(clause: Clause, index: int) -> bool:
    """*je bestaande ontwerpen*: a word after a possessive and an inflected adjective is a noun."""
    return clause.get_key(index - 2) == "je" and clause.keys[index - 1].endswith(("nde", "ere", "ige"))


def _is_attributive_participle(clause: Clause, index: int) -> bool:
    """Without *ge-*, an inflected participle is spelled like the past tense: *je herstelde profiel*."""
    key, noun_key = clause.keys[index], clause.get_key(index + 1)
    if clause.get_key(index - 1) != "je" or not (noun_key and analyze_word(key.removesuffix("e")).participle):
        return False
    noun = analyze_word(noun_key)
    needs_determiner = noun.noun and not noun.adjective and noun_key not in lexicon.MASS_NOUNS
    return key.endswith("e") and bool(
        (needs_determiner and clause.tokens[index + 1].text.islower()) or (noun.plural_noun and index > 1)
    )


def get_entry(clause: Clause, index: int) -> Entry:
    """The analyses of the token at `index`, or an empty entry outside the clause."""
    return get_entries(clause)[index] if 0 <= index < len(clause.keys) else EMPTY_ENTRY


def _is_verb_position(clause: Clause, index: int, entry: Entry) -> bool:
    previous_key = clause.get_key(index - 1)
    if index and clause.tokens[index].text.istitle() and previous_key != PLACEHOLDER:
        return _is_sentence_after_label(clause, index, entry)
    if entry.adjective and entry.u_form and _is_adjective_position(clause, index):
        return False
    if previous_key in lexicon.DEMONSTRATIVES and _is_noun_after_demonstrative(clause, index, entry):
        return False
    if previous_key == "te":
        return bool(entry.plural_verb)
    if entry.infinitive in lexicon.AUXILIARIES:
        return True
    if previous_key == "het" and entry.u_form and not entry.third_person:
        return "ik" in clause.keys[:index]
    is_governed = (
        previous_key in lexicon.PREPOSITIONS and not entry.third_person and index < len(clause.keys) - 1
    )
    is_noun = (entry.noun or entry.plural_noun) and (
        is_governed or analyze_word(previous_key).inflected_adjective
    )
    return previous_key not in lexicon.ARTICLES and not is_noun


def _is_sentence_after_label(clause: Clause, index: int, entry: Entry) -> bool:
    """A capitalised word before a pronoun is a verb after a label: *Stap 2 Kies je taal*."""
    return (
        entry.is_singular_verb
        and clause.get_key(index + 1) in lexicon.LISTENER_PRONOUNS
        and all(key not in lexicon.FUNCTION_WORDS or len(key) == 1 for key in clause.keys[:index])
        and (len(clause.keys[index - 1]) == 1 or entry.infinitive in lexicon.AUXILIARIES)
    )


def _is_noun_after_demonstrative(clause: Clause, index: int, entry: Entry) -> bool:
    """*welke film je kiest*, but *Welke gebruik je?* and *Die bestel je online*."""
    is_determiner = (index > 1 and entry.noun) or clause.keys[index - 1].startswith("welk")
    return bool(is_determiner and entry.u_form and not entry.third_person) and any(
        analyze_word(key).inverted_je_form for key in clause.keys[index + 1 :]
    )


def _is_adjective_position(clause: Clause, index: int) -> bool:
    """*hoe snel je werkt*, *Leuk je te zien*; not *Open je mail om te beginnen*."""
    later_keys, previous_key = clause.keys[index + 1 :], clause.get_key(index - 1)
    if previous_key == "hoe":
        return any(analyze_word(key).infinitive for key in later_keys)  # not in *hoe heet je*
    if later_keys[:1] == ["je"] and index > 2 and _is_after_verb_cluster(clause, index):
        return False  # als je wilt stoppen druk je op Esc
    is_comment = (
        "te" in later_keys
        and "om" not in later_keys
        and clause.keys[index] != "laat"
        and clause.keys[0] not in lexicon.PREPOSITIONS
    )
    return (
        is_comment
        or previous_key in lexicon.DEGREE_ADVERBS
        or any(
            analyze_word(key).infinitive in lexicon.AUXILIARIES for key in clause.keys[: max(index - 1, 0)]
        )
    )


def _is_after_verb_cluster(clause: Clause, index: int) -> bool:
    return bool(analyze_word(clause.keys[index - 1]).infinitive) and clause.keys[0] in lexicon.CLAUSE_OPENERS


def is_finite(clause: Clause, index: int) -> bool:
    """The token is a singular verb other than a bare stem, which is more often a noun."""
    entry = get_entry(clause, index)
    return bool(
        entry.inverted_je_form
        or entry.third_person
        or (entry.u_form and entry.infinitive in lexicon.AUXILIARIES)
    )


def find_finite_index(clause: Clause, after: int = -1) -> int | None:
    """The first singular verb after the index `after`, preferring one that is no noun or participle."""
    indices = [index for index in range(after + 1, len(clause.keys)) if is_finite(clause, index)]
    for index, next_index in pairwise(indices):
        entry = get_entry(clause, index)
        if clause.get_key(next_index + 1) in ("u", "je") and next_index > index + 1 and not entry.noun:
            return index
        is_perfect = entry.participle and get_entry(clause, next_index).infinitive in (
            "hebben",
            "zijn",
            "worden",
        )
        if not (is_perfect or (entry.inflected_adjective if entry.past else entry.noun)):
            return index
    return indices[-1] if indices else None


def find_finite_verb(clause: Clause, index: int) -> Location | None:
    """The clause's singular verb after `index`, even beyond a list or a relative clause.

    *als u de code die wij stuurden niet **heeft***
    """
    if (verb_index := find_finite_index(clause, index)) is not None:
        return Location(clause, verb_index)
    last_entry, is_last = get_entries(clause)[-1], index == len(clause.keys) - 1
    if not (is_subordinate(clause) or (clause.conjunction == "of" and index == 0)) or (
        last_entry.plural_verb and index < len(clause.keys) - 1 and not last_entry.plural_noun
    ):
        return None
    for later in clause.get_following()[:4]:
        embedded_verb_index = -1
        if is_subordinate(later):
            embedded_verb_index = _find_any_finite_index(later)
            if later.keys[0] == "als" and not _has_subject_pronoun(later) and not later.separator:
                embedded_verb_index = -1  # a comparison has no verb: wanneer je dit als het type kiest
        elif _has_subject_pronoun(later) or (
            later.conjunction == "of" and is_last and clause.keys[index] in lexicon.SUBJECTS
        ):
            return None
        verb_index = find_finite_index(later, embedded_verb_index)
        if verb_index is not None and later.get_key(verb_index + 1) not in lexicon.SUBJECTS:
            return Location(later, verb_index)
    return None


def _has_subject_pronoun(clause: Clause) -> bool:
    return any(
        key in lexicon.SUBJECTS and previous_key not in lexicon.PREPOSITIONS
        for previous_key, key in pairwise(["", *clause.keys])
    )


def _find_any_finite_index(clause: Clause) -> int:
    """The index of the first singular or plural verb, or the length of `clause` if it has none."""
    entries = enumerate(get_entries(clause))
    return next(
        (index for index, entry in entries if entry.plural_verb or is_finite(clause, index)), len(clause.keys)
    )


def list_lemmas(clause: Clause, start: int = 0) -> list[str]:
    """The full verbs from the index `start` on, also with their particles, or else the auxiliaries."""
    end = clause.keys.index("om", start + 1) if start and "om" in clause.keys[start + 1 : -2] else None
    entries = get_entries(clause)[start:end]
    full_lemmas = [
        entry.infinitive
        for index, entry in enumerate(entries)
        if entry.infinitive
        and entry.infinitive not in lexicon.AUXILIARIES
        and (
            not index
            or entry.participle
            or entry.plural_verb
            or (entry.third_person and not (start and entry.noun))
        )
    ]
    if not full_lemmas:
        return [
            entry.infinitive
            for entry in entries
            if entry.infinitive and not (entry.adjective or (start and entry.noun))
        ]
    particles = lexicon.PARTICLES.intersection(clause.keys[start:])
    return full_lemmas + [particle + full_lemmas[0] for particle in particles]


def find_subordinator_index(clause: Clause) -> int | None:
    """The index of the word that makes the clause subordinate: *als*, *met wie*, *hoe snel*."""
    start = int(clause.keys[0] in lexicon.BEFORE_OPENER and clause.keys[0] not in lexicon.CLAUSE_OPENERS)
    opener = clause.get_key(start)
    if opener in lexicon.SUBORDINATORS:
        return start
    if opener not in lexicon.CLAUSE_OPENERS and opener not in lexicon.RELATIVE_ADVERBS:
        return None
    for index in range(start + 1, len(clause.keys)):
        if clause.keys[index] in lexicon.SUBJECT_STARTS:
            return start
        entry = get_entry(clause, index)
        if entry.is_singular_verb and (not entry.noun or clause.get_key(index + 1) in lexicon.SUBJECTS):
            is_relative = (
                clause.index and not clause.conjunction and not clause.separator and index > start + 1
            )
            # As a preposition, als has no verb of its own: als klant krijg je korting
            is_condition = opener == "als" and clause.get_key(index + 1) not in lexicon.LISTENER_PRONOUNS
            return start if is_condition or is_relative else None
    return start if clause.index or opener == "als" else None


def is_subordinate(clause: Clause) -> bool:
    return find_subordinator_index(clause) is not None


def is_clause_initial(clause: Clause, index: int) -> bool:
    """Only interjections and placeholders precede `index`."""
    return lexicon.LEAD_INS_WITH_PLACEHOLDER.issuperset(clause.keys[:index])


def is_inverted(clause: Clause, index: int) -> bool:
    """The pronoun at `index` follows the finite verb of a main clause."""
    if not get_entry(clause, index - 1).is_singular_verb or (
        clause.keys[index - 1] == "stel" and is_finite(clause, index + 1)  # stel je hebt een vraag
    ):
        return False
    if (
        index == 3
        and clause.keys[0] in ("indien", "zoals", "waar")
        and clause.keys[1] not in lexicon.SUBJECTS
    ):
        return True  # The subordinate clause is elliptical: indien nodig kunt u
    return not is_subordinate(clause) or _find_any_finite_index(clause) < index - 1


def is_conjunction(clause: Clause, index: int) -> bool:
    """The preposition at `index` is a conjunction: *voor je begint*, *tot u antwoord heeft*."""
    if clause.keys[index] not in ("voor", "tot", "sinds"):
        return False
    verb_index = find_finite_index(clause, index + 1)
    if verb_index is None or clause.get_key(verb_index + 1) in lexicon.SUBJECTS:
        return False
    verb = get_entry(clause, verb_index)
    if verb.participle:
        return False
    if index == 0:
        return clause.index > 0 or verb.is_second_person_only
    is_adjacent = verb_index == index + 2 and clause.keys[verb_index] != "is"
    return is_adjacent and any(is_finite(clause, earlier) for earlier in range(index))


def is_subject_position(clause: Clause, index: int) -> bool:
    """No word before `index` can be the subject."""
    opener_index = find_subordinator_index(clause)
    opener = "" if opener_index is None else clause.keys[opener_index]
    keys = clause.keys[0 if opener_index is None else opener_index + 1 : index]
    if opener in lexicon.WH_DETERMINERS:
        return lexicon.SUBJECTS.isdisjoint(keys) and (opener != "wat" or keys[:1] in ([], ["voor"]))
    if all(
        key in lexicon.LEAD_INS_WITH_PLACEHOLDER or key in lexicon.FOCUS_WORDS or key == "dat" for key in keys
    ):
        return True
    is_before_agreeing_verb = get_entry(clause, index + 1).is_second_person_only
    previous_key = clause.keys[index - 1]
    if previous_key == "voor" or previous_key in lexicon.TEMPORAL_SUBORDINATORS:
        return is_before_agreeing_verb or is_conjunction(clause, index - 1)
    # A sentence that follows another with no comma: ik denk je hebt gelijk
    return (
        is_before_agreeing_verb
        and lexicon.NOMINATIVES.isdisjoint(clause.keys[index + 1 : index + 3])
        and not opener
        and "je" not in keys[-2:]
        and "u" not in keys[-2:]
    )


def list_prefield_keys(clause: Clause, verb_index: int) -> list[str]:
    """The words before the finite verb. A whole clause there counts as an adverb."""
    has_clause = any(
        is_finite(clause, index) and not get_entry(clause, index).noun for index in range(verb_index)
    )
    if has_clause and is_subordinate(clause):
        return ["dan"]
    return [key for key in clause.keys[:verb_index] if key not in lexicon.LEAD_INS]
