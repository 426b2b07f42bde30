"""The subject of a clause. हैं and -एँगे agree with हम and वे as well as with आप, so the subject decides."""

from itertools import pairwise, takewhile

from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.spelling import normalize_spelling
from teinei.languages.hi.morphology.verbs import Ending, is_stem, parse_verb
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.text.markup import PLACEHOLDER

_MAX_LOOKAHEAD_CLAUSES = 3


def is_subject_pronoun(clause: HindiClause, index: int) -> bool:
    """Whether the pronoun at `index` has no postposition."""
    if clause.keys[index] not in lexicon.DIRECT_PRONOUNS:
        return False
    index += 1
    while clause.get_key(index) in lexicon.PRONOUN_EXTENSIONS:
        index += 1
    next_key = clause.get_key(index)
    if next_key in ("जैसा", "जैसे", "जैसी"):  # आप जैसा दोस्त, but आप जैसा चाहें
        return clause.get_key(index + 1) in ("ही", "भी") or parse_verb(clause.get_key(index + 1)) is not None
    if next_key == "सबसे":  # आप सबसे अच्छे हैं
        return True
    return next_key not in lexicon.POSTPOSITIONS and next_key not in lexicon.FUSED_OBLIQUES


def is_coordinated_subject(clause: HindiClause, index: int) -> bool:
    """The verb of आप और मैं is plural in either register."""
    if clause.get_key(index + 1) == "और":
        return clause.get_key(index + 2) in lexicon.PRONOUNS
    return clause.get_key(index - 1) == "और" and clause.get_key(index - 2) in ("मैं", "हम")


def find_predicate_clause(clause: HindiClause, index: int) -> HindiClause | None:
    """The clause whose verb agrees with the subject pronoun at `index`, skipping embedded clauses."""
    if not clause.has_verb:
        previous = clause.get_preceding()[:1]
        follows_verb = previous and previous[0].has_verb and index <= 1 and not clause.connective
        return previous[0] if follows_verb else clause  # कैसे हैं आप?
    pronoun, remainder = clause.keys[index], clause.keys[index + 1 :]
    embedded_start = next(
        (
            offset
            for offset, key in enumerate(remainder)
            if key in lexicon.SUBORDINATORS or key in ("मैं", "हम")
        ),
        None,
    )
    following = clause.get_following()[:_MAX_LOOKAHEAD_CLAUSES]
    agrees = can_agree(clause, pronoun)
    if agrees and (
        embedded_start is None or not _is_interrupted(pronoun, remainder, embedded_start, bool(following))
    ):
        return clause
    for candidate in following:
        if candidate.connective == "कि" or candidate.has_any(lexicon.DIRECT_PRONOUNS):
            break
        if candidate.has_verb and can_agree(candidate, pronoun) and not has_explicit_subject(candidate):
            return candidate
    return (
        clause
        if agrees and embedded_start is not None and remainder[embedded_start] in lexicon.RELATIVES
        else None
    )


def _is_interrupted(pronoun: str, keys: list[str], start: int, has_following_clause: bool) -> bool:
    """Whether `keys`, which follow `pronoun`, end in the verb of a clause embedded at `start`."""
    if keys[start] in ("मैं", "हम"):
        return True
    if pronoun == "आप" and keys[-1] == "हो" and parse_verb(keys[-2]) is None:  # आप जहाँ ठीक हो वहाँ…
        return True
    follows_phrase = start > 1 and (
        keys[start - 1] in lexicon.PAUSES or keys[start - 1] in lexicon.POSTPOSITIONS
    )
    return keys[start] == "जो" and follows_phrase and has_following_clause


def can_agree(clause: HindiClause, pronoun: str) -> bool:
    """Whether the verb of `clause` can have the subject `pronoun`."""
    last_key, previous_key = clause.keys[-1], clause.penultimate_key
    if pronoun == "तू":
        return last_key != "हूं"
    if last_key == "है":  # the anusvara of हैं is often omitted
        return previous_key.endswith(("ते", "रहे", "चुके", "गए", "कैसे"))
    if last_key == "हो" and previous_key in lexicon.CIRCUMSTANCES:
        return False
    if last_key == "हो" and (verb := parse_verb(previous_key)):  # पूछना हो, गया हो
        return verb.ending is not Ending.INFINITIVE and not previous_key.endswith(("ता", "या", "रहा", "हुआ"))
    if clause.verb is None:
        return last_key not in lexicon.SINGULAR_COPULAS
    if clause.ending is Ending.FUTURE_SINGULAR:
        return last_key == "होगी" and pronoun != "आप"
    return clause.ending is not Ending.PARTICIPLE or not last_key.endswith("ा")


def list_bare_words(clause: HindiClause) -> list[str]:
    """The possible nouns before the verbs that no postposition governs."""
    return [
        key
        for key, next_key in pairwise([*clause.keys[: find_verb_chain_start(clause)], ""])
        if next_key not in lexicon.POSTPOSITIONS
        and key not in lexicon.NON_NOUNS
        and not _is_converb(key)
        and not (key in lexicon.PLURAL_DETERMINERS and next_key in lexicon.ADVERBS)  # मेरे साथ
    ]


def _is_converb(key: str) -> bool:
    """जाकर, सोने, लौटते."""
    return key.endswith("कर") or (key.endswith(("ने", "ते")) and is_stem(key[:-2]))


def find_verb_chain_start(clause: HindiClause) -> int:
    """The index of the first verb in a chain such as कर सकते हैं."""
    index = len(clause.keys) - 1
    while index > 0:
        previous_index = index - 1 - (index > 1 and clause.keys[index - 1] in lexicon.CHAIN_PARTICLES)
        key, previous_key = clause.keys[index], clause.keys[previous_index]
        verb = parse_verb(key)
        is_auxiliary = (
            key in lexicon.COPULAS
            or (verb is not None and verb.stem in lexicon.NON_MAIN_STEMS)
            or (key.startswith("हो") and previous_key in ("चुके", "चुकी", "रहे", "रही"))
        )
        if (
            not is_auxiliary
            or previous_key in lexicon.POSTPOSITIONS
            or not (parse_verb(previous_key) or is_stem(previous_key))
        ):
            break
        index = previous_index
    return index


def find_main_stem(clause: HindiClause) -> str:
    key = clause.keys[find_verb_chain_start(clause)]
    if key in lexicon.COPULAS:
        return "हो"
    verb = parse_verb(key)
    return key if verb is None or is_stem(key) else normalize_spelling(verb.stem)


def find_modal_stem(clause: HindiClause) -> str:
    """The stem of the last verb before any copula if it is a modal or aspectual auxiliary, else ""."""
    verb = clause.verb_before_copula
    return verb.stem if verb and verb.stem in lexicon.MODALS else ""


def has_explicit_subject(clause: HindiClause) -> bool:
    """Whether `clause` names its subject, as far as that shows without a dictionary of nouns."""
    bare_words = list_bare_words(clause)
    bare_words = [word for word in bare_words if word not in lexicon.NON_NOUN_COMPLEMENTS]
    return (bool(bare_words) and is_intransitive(clause)) or "मैं" in bare_words or has_plural_subject(clause)


def has_plural_subject(clause: HindiClause) -> bool:
    """सब and वो are subjects at the start of a clause with another noun: सब ताली बजाएँ, but सब चुनें."""
    words = list_bare_words(clause)
    if (
        len(words) > 1
        and words[0] in ("सब", "वो")
        and clause.get_key(clause.keys.index(words[0]) + 1) not in ("कुछ", "-")
    ):
        return True
    if (
        len(words) == 1
        and words[0] in lexicon.POSSIBLE_OBJECTS
        and find_main_stem(clause) not in ("हो", "आ", "जा")
    ):
        return False
    return any(word in lexicon.PLURAL_SUBJECTS and _is_phrase_head(clause, word) for word in words[:2])


def is_relative_object(clause: HindiClause) -> bool:
    """The noun of a transitive subjunctive is the antecedent of the next clause: वे ऐप चुनें जो…"""
    return (
        clause.ending is Ending.SUBJUNCTIVE
        and clause.next_connective in lexicon.RELATIVES
        and find_main_stem(clause) not in lexicon.INTRANSITIVE
        and "हम" not in clause.keys
    )


def _is_phrase_head(clause: HindiClause, word: str) -> bool:
    """`word` is not a vocative, part of a compound (ग्राहक सेवा) or an object (अपने दोस्त)."""
    index = clause.keys.index(word)
    next_key = clause.get_key(index + 1)
    return not (
        next_key == ","
        or is_relative_object(clause)
        or (next_key == "और" and word in lexicon.POSSIBLE_OBJECTS)
        or next_key in lexicon.COMPOUND_HEADS
        or clause.get_key(index - 1) in lexicon.OBJECT_MODIFIERS
    )


def list_possible_subjects(clause: HindiClause) -> list[str]:
    """The bare words, without known complements, phrases after अपना, and the object before the verb."""
    words = [
        word
        for word in list_bare_words(clause)
        if word not in lexicon.NON_NOUN_COMPLEMENTS
        and not _is_in_adjunct(clause, clause.keys.index(word))
        and (word[0].isalpha() or word == PLACEHOLDER)
        and not (word.endswith("ना") and is_stem(word[:-2]))
        and lexicon.REFLEXIVES.isdisjoint(clause.keys[: clause.keys.index(word)])
    ]
    words = words if clause.has_reflexive or is_intransitive(clause) else words[:-1]
    return [word for word in words if not _is_attribute(clause, word)]


def has_only_predicate(clause: HindiClause) -> bool:
    """The only bare word is the complement of a linking verb, so the subject is omitted: दुबले हो गए हैं.

    The plain copula is also existential (संदेश हैं), so there the word must follow an adverb of degree.
    """
    start, stem = find_verb_chain_start(clause), find_main_stem(clause)
    if stem not in lexicon.LINKING_STEMS:
        return False
    # A phrase with no finite verb may precede a comma in the same clause: आपका धन्यवाद, बहुत दयालु हैं.
    keys = set(takewhile(lambda key: key != ",", reversed(clause.keys)))
    words = [word for word in list_bare_words(clause) if word in keys and word not in lexicon.DEGREE_WORDS]
    if (
        words != [clause.get_key(start - 1)]
        or words[0].endswith(lexicon.PLURAL_NOUN_ENDINGS)
        or not keys.isdisjoint(lexicon.PRONOUN_FORMALITY)
    ):
        return False
    if start < len(clause.keys) - 1:
        return True
    return clause.get_key(start - 2) in lexicon.DEGREE_WORDS and not clause.has_any({"पास", "यहां", "वहां"})


def is_intransitive(clause: HindiClause) -> bool:
    """बदलना is both, and usually transitive before सकना and पाना."""
    stem = find_main_stem(clause)
    return stem in lexicon.INTRANSITIVE and not (stem == "बदल" and find_modal_stem(clause) in ("सक", "पा"))


def _is_attribute(clause: HindiClause, word: str) -> bool:
    """An adjective of a singular noun (नया फ़ोन) or of a governed feminine one (लंबी कतारों से)."""
    index = clause.keys.index(word)
    if word in lexicon.AGREEING_ADJECTIVES:
        return index < len(clause.keys) - 2
    return (
        word.endswith("ी") and clause.get_key(index + 2) in lexicon.POSTPOSITIONS and not clause.is_feminine
    )


def _is_in_adjunct(clause: HindiClause, index: int) -> bool:
    """A vocative, or part of an adverbial: थके हुए, साइन इन करने के बाद, फ़ोन करके."""
    next_key = clause.get_key(index + 1 + (clause.get_key(index + 1) in ("इन", "आउट", "अप")))
    is_oblique = not lexicon.TIME_DETERMINERS.isdisjoint(clause.keys[max(index - 1, 0) : index + 1])
    return is_oblique or next_key in (",", "हुए", "करने", "करके", "होने", "होकर")


def has_other_subject(clause: HindiClause) -> bool:
    """Whether the verb certainly agrees with a word other than an omitted आप or तुम."""
    return (
        has_plural_subject(clause)
        or _has_plural_noun(clause)
        or has_object_agreement(clause)
        or _is_resultative(clause)
    )


def _is_resultative(clause: HindiClause) -> bool:
    """A transitive perfect with no ने describes its object: जूते बाहर रखे हैं."""
    start = find_verb_chain_start(clause)
    key = clause.keys[start]
    return (
        start == len(clause.keys) - 2
        and clause.keys[-1] in lexicon.COPULAS
        and _is_transitive_perfective(key)
        and find_main_stem(clause) not in lexicon.NON_ERGATIVE_STEMS
    )


def _has_plural_noun(clause: HindiClause) -> bool:
    """A possible subject is plural by its ending or its determiner, and has the gender of the verb."""
    stem = find_main_stem(clause)
    if stem not in lexicon.INTRANSITIVE or stem == "बदल":
        return False  # The noun may be the object.
    return any(
        clause.is_feminine is not False
        if word.endswith(lexicon.PLURAL_NOUN_ENDINGS)
        else word in lexicon.PLURAL_DETERMINERS or clause.get_key(clause.keys.index(word) - 1) == "के"
        for word in list_possible_subjects(clause)
    )


def has_object_agreement(clause: HindiClause) -> bool:
    """The verb agrees with its object: after ने, in the passive (भेजे जाते हैं) and after an infinitive (करने हैं)."""
    if clause.has_any(lexicon.ERGATIVES):
        return True
    for key, next_key in pairwise(clause.keys[max(find_verb_chain_start(clause) - 1, 0) :]):
        verb = parse_verb(next_key)
        stem = "हो" if next_key in lexicon.COPULAS else verb.stem if verb else next_key
        if normalize_spelling(stem) in ("हो", "पड") and key.endswith(("ने", "नी", "ना")) and is_stem(key[:-2]):
            return True
        if stem == "जा" and _is_transitive_perfective(key):
            return True
    return False


def _is_transitive_perfective(key: str) -> bool:
    if key in ("किए", "दिए", "लिए", "की"):
        return True
    verb = parse_verb(key)
    return (
        verb is not None
        and verb.ending is Ending.PARTICIPLE
        and verb.stem not in lexicon.INTRANSITIVE
        and not is_stem(key)
        and not (key.endswith(("ते", "ती", "तीं", "ता")) and is_stem(key.rstrip("ं")[:-2]))
    )
