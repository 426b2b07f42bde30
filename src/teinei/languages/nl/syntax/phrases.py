"""The noun phrase after *je* or *jullie*, which shows whether that word is a possessive."""

from enum import Enum, auto

from teinei.grammar.clauses import Clause
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import Entry
from teinei.languages.nl.syntax.clauses import get_entries, get_entry, is_finite, is_subordinate, list_lemmas
from teinei.text.markup import PLACEHOLDER

_MAX_PHRASE_TOKENS = 5


class Phrase(Enum):
    """The types of noun phrase, in ascending order of their need for a determiner."""

    NONE = auto()
    ADJECTIVE = auto()
    """A bare adjective and a noun. The adjective may be an adverb: *je snel hulp*, *je huidig adres*."""
    BARE = auto()
    """A mass noun or a name."""
    PLURAL = auto()
    COUNT = auto()
    """A singular count noun, which requires a determiner."""


def parse_phrase_after(clause: Clause, index: int) -> tuple[Phrase, int]:
    """The type and the last index of the noun phrase that a possessive at `index` would start."""
    if (phrase := _parse_function_word(clause, index)) is not None:
        return phrase, index + (phrase is not Phrase.NONE)
    has_bare_modifier = has_inflected_modifier = False
    for end in range(index + 1, min(index + 1 + _MAX_PHRASE_TOKENS, len(clause.keys))):
        key, entry, next_entry = clause.keys[end], get_entry(clause, end), get_entry(clause, end + 1)
        is_continued = next_entry.inflected_adjective or _is_noun(clause, end + 1)
        if key in lexicon.NUMERALS or key[0].isdigit() or (key == PLACEHOLDER and next_entry.plural_noun):
            has_bare_modifier = has_bare_modifier or not has_inflected_modifier
        elif entry.inflected_adjective and (is_continued or not entry.past):
            if key in lexicon.POSSESSED_ADJECTIVES or not is_continued:
                return Phrase.COUNT, end
            has_inflected_modifier = True
        elif key in lexicon.INVARIABLE_ADJECTIVES and is_continued:
            has_bare_modifier = has_bare_modifier or key == "gratis"
        elif key in ("meest", "minst", "laatst") and next_entry.inflected_adjective:
            return Phrase.COUNT, end + 2
        elif (
            (entry.adjective or (entry.participle and not entry.third_person))
            and is_continued
            and not entry.noun
        ):
            # A participle in -en has no inflected form: je opgeslagen wachtwoorden
            has_bare_modifier = has_bare_modifier or not key.endswith("en")
        elif _is_noun(clause, end):
            return _classify_head(clause, end, has_bare_modifier, has_inflected_modifier)
        else:
            break
    return Phrase.NONE, index


def _parse_function_word(clause: Clause, index: int) -> Phrase | None:
    """The phrase after `index` if its first word is usually an adverb or a determiner, or else None."""
    key, next_key, previous_key = (clause.get_key(index + offset) for offset in (1, 2, -1))
    is_governed = previous_key in lexicon.PREPOSITIONS and previous_key != "om"
    is_measure = next_key in lexicon.MEASURE_NOUNS and (key in lexicon.NUMERALS or key.isdigit())
    is_reduplicated = next_key in ("voor", "op", "na") and clause.get_key(index + 3) == key  # stap voor stap
    if is_measure or is_reduplicated or (key in lexicon.TIME_ADJECTIVES and next_key in lexicon.TIME_NOUNS):
        # ik bel je volgende week, ik bel je drie keer
        return None if is_governed or index == 0 else Phrase.NONE
    if key in lexicon.PARTICIPLE_MODIFIERS and (is_governed or index == 0 or key == "meest"):
        modifier = get_entry(clause, index + 2)
        if (modifier.participle or modifier.past or modifier.adjective or modifier.inflected_adjective) and (
            _is_noun(clause, index + 3) or get_entry(clause, index + 3).inflected_adjective
        ):
            return Phrase.COUNT
    if key in ("enige", "beide", "verschillende") and next_key:
        # dit is je enige kans, but heb je enige ervaring
        is_possessed = is_governed or index == 0 or previous_key in ("is", "zijn", "was", "waren", "al")
        return Phrase.COUNT if is_possessed else None
    if key in lexicon.NOUNS_LIKE_FUNCTION_WORDS and _is_function_word_noun(clause, index, is_governed):
        return Phrase.COUNT
    return None


def _is_function_word_noun(clause: Clause, index: int, is_governed: bool) -> bool:
    """*Blokkeer je pas* and *Ben je je pas kwijt?*, but *Dan betaal je pas*."""
    key, next_key = clause.keys[index + 1], clause.get_key(index + 2)
    if is_governed:
        return key != "haar" or not _is_noun(clause, index + 2)
    if is_subordinate(clause) and index == 1:
        return next_key in ("is", "kwijt") or clause.keys[-1] == "is"
    if index == 0:
        return True
    verb = get_entry(clause, index - 1)
    if clause.keys[index - 1] in ("je", "jij"):
        is_reflexive = not lexicon.REFLEXIVE_VERBS.isdisjoint(list_lemmas(clause))
        return key != "haar" and not is_reflexive
    is_imperative = (
        index == 1
        and verb.u_form
        and verb.infinitive not in lexicon.AUXILIARIES
        and not clause.sentence.is_question
        and not any(map(is_subordinate, clause.get_preceding()))
    )
    return bool(is_imperative) and verb.infinitive not in lexicon.REFLEXIVE_VERBS


def is_before_phrase(clause: Clause, index: int) -> bool:
    return parse_phrase_after(clause, index)[0] is not Phrase.NONE


def _classify_head(
    clause: Clause, index: int, has_bare_modifier: bool, has_inflected_modifier: bool
) -> tuple[Phrase, int]:
    is_name = clause.keys[index] == PLACEHOLDER or _is_name(clause, index)
    if is_name and _is_noun(clause, index + 1) and not get_entry(clause, index + 1).infinitive:
        index += 1  # je Google account
        is_name = _is_name(clause, index)
    key = clause.keys[index]
    if any(key in lexicon.IDIOMS.get(entry.infinitive, ()) for entry in get_entries(clause)):
        return Phrase.NONE, index - 1
    if has_bare_modifier:
        return Phrase.ADJECTIVE, index
    if (is_name and "-" not in key) or key in lexicon.MASS_NOUNS:
        return Phrase.BARE, index
    if get_entry(clause, index).plural_noun:
        return Phrase.PLURAL, index
    is_mass_noun = key.endswith(("heid", "isme", "teit")) and not has_inflected_modifier
    return Phrase.BARE if is_mass_noun else Phrase.COUNT, index


def _is_name(clause: Clause, index: int) -> bool:
    """*Linux*, *SSH* and *YouTube*, unless the whole clause is in capitals."""
    text = clause.tokens[index].text
    return text.istitle() or (text[0].isupper() and not clause.tokens[index - 1].text.isupper())


def _is_noun(clause: Clause, index: int) -> bool:
    if index >= len(clause.keys) or clause.keys[index] in lexicon.FUNCTION_WORDS:
        verbs = lexicon.NOUNS_LIKE_ADVERBS.get(clause.get_key(index), ())
        return bool(verbs) and any(other.infinitive in verbs for other in get_entries(clause))
    if clause.tokens[index].text.istitle():
        return True
    entry = get_entry(clause, index)
    is_stem = entry.u_form and not entry.third_person and entry.infinitive not in lexicon.NON_NOUN_VERBS
    if not (entry.noun or entry.plural_noun or (is_stem and not entry.adjective)):
        return False
    return not entry.infinitive or not _is_required_verb(clause, index, entry)


def _is_inverted_plural_subject(clause: Clause, index: int) -> bool:
    """Only adverbs precede the plural verb, so its subject follows: *Zo blijven je planten gezond*."""
    return (
        index > 2
        and clause.keys[index - 1] == "je"
        and bool(get_entry(clause, index - 2).plural_verb)
        and all(key in lexicon.ADVERBS or key == "zo" for key in clause.keys[: index - 2])
    )


def _is_required_verb(clause: Clause, index: int, entry: Entry) -> bool:
    """The clause needs the word as its verb.

    *Ik wil je vragen*, but *Ik wil je vragen lezen* and *Bedankt voor je vragen*.
    """
    entries, key, is_last = get_entries(clause), clause.keys[index], index == len(clause.keys) - 1
    earlier_verbs = [other for other in entries[: index - 1] if other.is_singular_verb or other.plural_verb]
    later_verbs = [
        other
        for other_index, other in enumerate(entries[index + 1 :], index + 1)
        if other.infinitive
        and clause.keys[other_index - 1] != "te"
        and not (other.noun and other.u_form and not other.third_person)
    ]
    if entry.participle and any(verb.infinitive in ("hebben", "zijn") for verb in earlier_verbs):
        return not any(verb.participle for verb in later_verbs) and key not in lexicon.MASS_NOUNS
    if entry.plural_verb:
        if (key in lexicon.NOUNS_LIKE_INFINITIVES and not is_last) or _is_inverted_plural_subject(
            clause, index
        ):
            return False
        if any(verb.infinitive in lexicon.BARE_INFINITIVE_VERBS for verb in earlier_verbs):
            return not any(verb.plural_verb for verb in later_verbs)
        is_final_verb = not later_verbs or (
            len(later_verbs) == 1 and later_verbs[0].infinitive in lexicon.MODALS
        )
        return is_final_verb and is_subordinate(clause) and not earlier_verbs
    if entry.third_person:
        is_first_verb = not earlier_verbs and clause.get_key(index - 2) not in lexicon.PREPOSITIONS
        is_subject = is_finite(clause, index + 1) or any(
            verb.third_person and not verb.noun and not verb.participle and is_subordinate(clause)
            for verb in later_verbs
        )
        return is_first_verb and not is_subject and (not is_last or index > 1 or bool(clause.index))
    return "ik" in clause.keys[:index] and not earlier_verbs and not later_verbs
