"""Whether a clause has an explicit subject other than the listener."""

from typing import NamedTuple

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import analyze_word, find_analysis, get_lemmas, get_probability, is_verb
from teinei.languages.ru.rules import MASCULINE_STYLE
from teinei.languages.ru.rules.verbs.predicates import NUMBER_TAGS
from teinei.languages.ru.syntax import RussianClause, RussianForm
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality


class _Candidate(NamedTuple):
    """A token that may be the subject of `verb`."""

    clause: RussianClause
    token_index: int
    key: str
    verb: RussianForm
    number_tags: tuple[str, ...]
    can_be_object: bool
    """It follows a transitive verb. Inanimate subjects and objects have one form, so word order decides."""


def has_explicit_subject(clause: RussianClause, forms: list[RussianForm], formality: Formality) -> bool:
    """Whether `forms`, the predicates of `clause`, have their subject in it."""
    verb = next((form for form in forms if form.key not in lexicon.EMPHATIC_FORMALITY), None)
    if verb is None or any(is_verb(key) and not find_analysis(key, "past") for key in clause.keys):
        return True
    number_tags = max(NUMBER_TAGS[formality], key=lambda tags: get_probability(verb.key, *verb.tags, *tags))
    transitive_indices = (
        index
        for index, key in enumerate(clause.keys)
        if index >= verb.index
        and lexicon.EXPERIENCER_VERBS.isdisjoint(get_lemmas(key))
        and (find_analysis(key, "tran", "VERB", "past") or find_analysis(key, "tran", "INFN"))
    )
    transitive_index = next(transitive_indices, len(clause.keys))
    return any(
        _SUBJECT_CHAIN.find_value(_Candidate(clause, index, key, verb, number_tags, index > transitive_index))
        for index, key in enumerate(clause.keys)
        if index != verb.index
    )


@define_decision(
    "ru.verb.pronoun-subject",
    "a subject pronoun shows another subject, and so does the listener as an object, which would be “себя”",
    Example(
        "Вы позвонили, и вам ответили.", "informal", "Ты позвонил, и тебе ответили.", style=MASCULINE_STYLE
    ),
)
def _check_personal_pronoun(candidate: _Candidate) -> bool | None:
    key = candidate.key
    return (
        True
        if key in lexicon.OTHER_SUBJECTS
        or key in lexicon.INDEFINITE_SUBJECTS
        or key in lexicon.LISTENER_OBJECTS
        else None
    )


@define_decision(
    "ru.verb.adjunct",
    "“сам”, a duration and a word in a prepositional phrase are no subject",
    Example("Ты встал и пошел в магазин.", "formal", "Вы встали и пошли в магазин."),
)
def _check_adjunct(candidate: _Candidate) -> bool | None:
    if (
        candidate.key in lexicon.SELECTING_WORDS
        and candidate.clause.get_key(candidate.token_index + 1) == "из"
    ):
        return not candidate.can_be_object
    next_key = candidate.clause.get_key(candidate.token_index + 1)
    previous_key = candidate.clause.get_key(candidate.token_index - 1)
    if any(
        noun in lexicon.COUNTED_TIME_NOUNS and find_analysis(numeral, "NUMR")
        for numeral, noun in ((candidate.key, next_key), (previous_key, candidate.key))
    ) or (candidate.key == "все" and next_key in lexicon.WORDS_AFTER_NEUTER_ALL):
        return False  # сколько лет работали, всё ещё голодны
    is_adjunct = (
        candidate.key in lexicon.EMPHATIC_FORMALITY
        or candidate.key in ("уж", "раз")
        or candidate.clause.is_in_prepositional_phrase(candidate.token_index)
    )
    return False if is_adjunct else None


@define_decision(
    "ru.verb.foreign-subject",
    "a placeholder or a foreign word is the subject, unless it may be the object",
    Example("Ты знаешь, что Bob ушел?", "formal", "Вы знаете, что Bob ушел?"),
)
def _check_foreign_word(candidate: _Candidate) -> bool | None:
    if analyze_word(candidate.key):
        return None
    return not candidate.can_be_object and (candidate.key == PLACEHOLDER or candidate.key[:1].isalpha())


@define_decision(
    "ru.verb.possessive-subject",
    "a nominative “твой” or “ваш” starts the subject, since the listener's object would take “свой”",
    Example("Ты знаешь, что твой брат ушел?", "formal", "Вы знаете, что ваш брат ушел?"),
)
def _check_possessive(candidate: _Candidate) -> bool | None:
    if not candidate.key.startswith(lexicon.POSSESSIVE_STEMS):
        return None
    return find_analysis(candidate.key, "nomn", *candidate.number_tags) is not None


@define_decision(
    "ru.verb.relative-object",
    "an inanimate “который” or “которые” is the object of a transitive verb that has no other",
    Example(
        "Вы видите файлы, которые выбрали?",
        "informal",
        "Ты видишь файлы, которые выбрал?",
        source="Do you see the files you chose?",
        style=MASCULINE_STYLE,
    ),
)
def _check_relative_object(candidate: _Candidate) -> bool | None:
    clause, verb = candidate.clause, candidate.verb
    if (
        candidate.key not in ("которые", "который")
        or get_probability(clause.previous_key, "NOUN", "inan") <= 0.5
    ):
        return None
    has_object = any(
        (find_analysis(key, "accs") or find_analysis(key, "INFN") or not analyze_word(key))
        and not clause.is_in_prepositional_phrase(index)
        for index, key in enumerate(clause.keys)
        if key not in lexicon.RELATIVES
        and key not in lexicon.PREPOSITIONS
        and key != "что"
        and index != verb.index
    )
    return False if find_analysis(verb.key, "VERB", "past", "tran") and not has_object else None


@define_decision(
    "ru.verb.pronominal-subject",
    "a relative or a pronominal adjective in the nominative is the subject, and so is “это” with “быть”",
    Example("Ты видишь поезд, который пришел?", "formal", "Вы видите поезд, который пришел?"),
)
def _check_pronominal_adjective(candidate: _Candidate) -> bool | None:
    key = candidate.key
    if key in lexicon.RELATIVES or key in lexicon.PRONOMINAL_SUBJECTS:
        return not candidate.can_be_object and find_analysis(key, "nomn", *candidate.number_tags) is not None
    return "быть" in get_lemmas(candidate.verb.key) if key == "это" else None


@define_decision(
    "ru.verb.name-subject",
    "a person's name in the nominative is the subject",
    Example("Ты знаешь, что Иван ушел?", "formal", "Вы знаете, что Иван ушел?"),
)
def _check_name(candidate: _Candidate) -> bool | None:
    if candidate.clause.is_name(candidate.token_index) and (person := find_analysis(candidate.key, "anim")):
        is_nominative = "nomn" in person.tags or ("Fixd" in person.tags and not candidate.can_be_object)
        return is_nominative and (candidate.number_tags != ("plur",) or not candidate.can_be_object)
    return None


@define_decision(
    "ru.verb.noun-subject",
    "a noun in the nominative is the subject, unless it may be the object",
    Example("Вы знаете, что сказали врачи?", "informal", "Ты знаешь, что сказали врачи?"),
)
def _check_noun(candidate: _Candidate) -> bool | None:
    clause, index, key, verb, number_tags, can_be_object = candidate
    if get_probability(key, "NOUN") < 0.2 and not find_analysis(key, "NUMR"):
        # An adjective without a noun may be one itself: переменная, заведующий.
        is_nominalized = index < verb.index and get_probability(key, "ADJF", "nomn", *number_tags) > 0.5
        return (is_nominalized and not find_analysis(key, "Apro") and not find_analysis(key, "accs")) or None
    if find_analysis(key, "anim", "nomn", number_tags[0]) and not find_analysis(key, "accs", number_tags[0]):
        return True
    if find_analysis(key, "NOUN", "femn", "sing", "nomn") and key.endswith(
        ("а", "я")
    ):  # its object form differs
        can_be_object = get_probability(key, "nomn") < 0.5
    is_plural_phrase = find_analysis(key, "NUMR") or (
        clause.get_key(index + 1) in ("и", "или", "с") and index < verb.index
    )
    return (
        not can_be_object
        and find_analysis(key, "nomn", *(() if is_plural_phrase else number_tags)) is not None
    )


_SUBJECT_CHAIN = DecisionChain(
    _check_personal_pronoun,
    _check_adjunct,
    _check_foreign_word,
    _check_possessive,
    _check_relative_object,
    _check_pronominal_adjective,
    _check_name,
    _check_noun,
)
