"""The words of one clause that agree in number with its subject or object."""

from collections.abc import Iterator
from functools import lru_cache

from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    analyze_word,
    find_analysis,
    get_lemmas,
    get_probability,
    is_infinitive,
    is_known_word,
    is_predicate,
    is_verb,
)
from teinei.languages.ru.syntax import FORMAL, INFORMAL, FormKind, RussianClause, RussianForm, create_form
from teinei.types import Formality

_PAST = Rule(
    "ru.verb.past",
    "past tense that agrees with the listener",
    Example("Ты получил заказ?", "formal", "Вы получили заказ?"),
    feature_name="past tense that agrees with the listener",
)
_ADJECTIVE = Rule(
    "ru.verb.adjective",
    "adjective that agrees with the listener",
    Example("Ты готов?", "formal", "Вы готовы?"),
    feature_name="adjective that agrees with the listener",
)

NUMBER_TAGS: dict[Formality, tuple[tuple[str, ...], ...]] = {
    FORMAL: (("plur",),),
    INFORMAL: (("sing", "masc"), ("sing", "femn")),
}
_AGREEING_TAGS = frozenset({"past", "ADJS", "PRTS", "ablt"})


def _create_adjective(clause: RussianClause, index: int, formality: Formality, *tags: str) -> RussianForm:
    return create_form(clause, index, formality, FormKind.ADJECTIVE, _ADJECTIVE, *tags)


def iter_coordinated_instrumentals(form: RussianForm) -> Iterator[RussianForm]:
    """The adjectives that continue an instrumental one: будьте бодрыми, *собранными* и *точными*."""
    if "ablt" not in form.tags or form.formality is not FORMAL:
        return
    clause, index = form.clause, form.index + 1
    following_clauses = iter(clause.get_following())
    while True:
        if index == len(clause.keys):
            if (next_clause := next(following_clauses, None)) is None or next_clause.separator not in (
                "",
                ",",
            ):
                return
            clause, index = next_clause, 0
        if clause.keys[index] not in lexicon.COORDINATORS:
            if not _is_instrumental_predicate(clause, index):
                return
            yield _create_instrumental(clause, index)
        index += 1


def _create_instrumental(clause: RussianClause, index: int) -> RussianForm:
    tag = "ADJF" if find_analysis(clause.keys[index], "ADJF", "ablt") else "PRTF"
    return _create_adjective(clause, index, FORMAL, tag, "ablt")


def iter_oblique_emphatics(pronoun: RussianForm, is_prepositional: bool) -> Iterator[RussianForm]:
    """Сам has the pronoun's case: вам самим → тебе самому, в самих вас → в самом тебе."""
    clause, number = pronoun.clause, "plur" if pronoun.formality is FORMAL else "sing"
    for index in (pronoun.index - 1, pronoun.index + 1):
        case = lexicon.OBLIQUE_EMPHATIC_CASE.get((pronoun.key, clause.get_key(index)))
        if case and not find_analysis(clause.get_key(index + 1), "NOUN", number, case):
            if pronoun.key == "вас" and is_prepositional:
                case = "loct"
            yield _create_adjective(clause, index, pronoun.formality, "ADJF", case)


def iter_object_predicates(pronoun: RussianForm) -> Iterator[RussianForm]:
    """An adjective may also describe an object: вам надо быть осторожными, рад видеть вас здоровыми."""
    clause = pronoun.clause
    if pronoun.key not in ("вам", "вас") or clause.get_key(pronoun.index - 1) in lexicon.PREPOSITIONS:
        return
    is_dative = pronoun.key == "вам"
    governors = lexicon.COPULAS if is_dative else lexicon.OBJECT_PREDICATE_VERBS
    for index in range(pronoun.index + 1, len(clause.keys)):
        governor = clause.get_key(index - 1 - (clause.get_key(index - 1) in ("вас", "очень", "более")))
        if governors.isdisjoint(get_lemmas(governor)) or not _is_instrumental_predicate(clause, index):
            continue
        if not is_dative or (find_analysis(governor, "INFN") and not _has_plural_subject(clause)):
            yield _create_instrumental(clause, index)


def _has_plural_subject(clause: RussianClause) -> bool:
    return any(
        get_probability(key, "plur", "nomn") > 0.5 or is_competing_subject(key, FORMAL) for key in clause.keys
    )


@lru_cache(maxsize=200_000)
def is_competing_subject(key: str, formality: Formality) -> bool:
    """Whether it is another subject, or its verb, in the number of `formality`."""
    if formality is FORMAL:
        return key in ("мы", "они") or get_probability(key, "VERB", "plur") > 0.5
    return key in ("я", "он", "она") or (
        get_probability(key, "VERB", "sing") > 0.5
        and not find_analysis(key, "neut")
        and key not in ("может", "кажется")
    )


@lru_cache(maxsize=200_000)
def _get_agreement_probability(key: str, formality: Formality, *tags: str) -> float:
    return sum(get_probability(key, *tags, *number) for number in NUMBER_TAGS[formality])


@lru_cache(maxsize=200_000)
def can_agree(key: str, formality: Formality) -> bool:
    """A fast test that excludes most words before the rules run."""
    is_plural = formality is FORMAL
    if is_plural and not key.endswith(("и", "ы", "ись", "ися")):
        return False
    return key in lexicon.EMPHATIC_FORMALITY or any(
        ("plur" in analysis.tags) == is_plural and not _AGREEING_TAGS.isdisjoint(analysis.tags)
        for analysis in analyze_word(key)
    )


def iter_predicates(clause: RussianClause, formality: Formality, has_verb: bool) -> Iterator[RussianForm]:
    """The words that would agree with the listener as the subject of `clause`.

    `has_verb` says that the clause has a second-person verb, so that it has no past tense.
    """
    if not any(can_agree(key, formality) for key in clause.keys):
        return
    if has_verb and clause.keys[0].startswith(("давай", "дай")) and _has_speaker_subject(clause):
        return  # давай я сама, давайте будем честными
    past_indices = [] if has_verb else _find_past_verbs(clause, formality)
    governor = ""
    for index, key in enumerate(clause.keys):
        is_after_copula = not lexicon.COPULAS.isdisjoint(get_lemmas(governor))
        if index in past_indices:
            governor = key
            yield create_form(clause, index, formality, FormKind.PAST, _PAST, "VERB", "past")
        elif lexicon.EMPHATIC_FORMALITY.get(key) is formality:
            if _is_subject_emphatic(clause, index, formality):
                yield _create_adjective(clause, index, formality, "ADJF", "nomn")
        elif (
            can_agree(key, formality)
            and (is_after_copula or not governor)
            and (tag := _find_short_form_tag(clause, index, formality))
        ):
            if is_after_copula or all(
                get_lemmas(other) & lexicon.COPULAS for other in clause.keys[index + 1 :] if is_verb(other)
            ):
                yield _create_adjective(clause, index, formality, tag)
        elif (
            formality is FORMAL
            and (is_after_copula or _is_depictive(clause, index))
            and _is_instrumental_predicate(clause, index)
        ):
            yield _create_instrumental(clause, index)
        elif is_verb(key) or is_infinitive(key) or key == "будучи":
            governor = key


def _has_speaker_subject(clause: RussianClause) -> bool:
    return any(
        key in ("я", "мы") or get_probability(key, "1per", "VERB") > 0.5 or key == "будем"
        for key in clause.keys
    )


def _is_depictive(clause: RussianClause, index: int) -> bool:
    """It describes the subject of any verb: узнайте первыми, чувствуйте себя защищёнными."""
    return clause.keys[index] in ("первыми", "последними") or "себя" in clause.keys[max(index - 2, 0) : index]


def _find_past_verbs(clause: RussianClause, formality: Formality) -> list[int]:
    """A homograph of a noun (правил, начала) is a verb only where the clause has no other."""
    probabilities = {
        index: probability
        for index, key in enumerate(clause.keys)
        if can_agree(key, formality)
        and (probability := _get_agreement_probability(key, formality, "VERB", "past"))
        and not clause.is_in_prepositional_phrase(index)
        and not (key in ("смел", "смела") and not any(map(is_infinitive, clause.keys)))
        and not (clause.is_name(index) and (index or not is_known_word(key)))
    }
    if not probabilities:
        return []
    best_index = max(probabilities, key=lambda index: probabilities[index])
    if probabilities[best_index] >= 0.4:
        return [index for index in probabilities if index == best_index or probabilities[index] > 0.9]
    is_after_pronoun = not lexicon.LISTENER_SUBJECTS.isdisjoint(
        clause.keys[max(best_index - 2, 0) : best_index]
    )
    return [best_index] if is_after_pronoun and not any(map(is_predicate, clause.keys)) else []


def _find_short_form_tag(clause: RussianClause, index: int, formality: Formality) -> str | None:
    """The part of speech of a short adjective or participle, or None if the token is neither."""
    key = clause.keys[index]
    # Where a word is both, the participle's spelling is the usual one: уверены, not уверенны.
    tag = "PRTS" if _get_agreement_probability(key, formality, "PRTS") else "ADJS"
    if (
        not _get_agreement_probability(key, formality, tag)
        or not is_predicate(key)
        or clause.is_in_prepositional_phrase(index)
    ):
        return None
    if find_analysis(key, "VERB", "3per") and not clause.has_any(lexicon.LISTENER_SUBJECTS):
        return None  # когда они достигнут цели
    return None if clause.is_name(index) and key not in lexicon.COMMON_SHORT_FORMS else tag


def _is_subject_emphatic(clause: RussianClause, index: int, formality: Formality) -> bool:
    """Сделайте это сами, but not откройте сами файлы."""
    before, after = clause.get_key(index - 1), clause.get_key(index + 1)
    if before in lexicon.PREPOSITIONS or after in ("и", "из"):
        return clause.keys[index] != "одни" and after == "и"
    if before in lexicon.LISTENER_SUBJECTS or is_predicate(after) or after in ("это", "все"):
        return True
    return not any(
        _get_agreement_probability(after, formality, tag, case)
        for tag in ("NOUN", "ADJF")
        for case in ("nomn", "accs")
    )


def _is_instrumental_predicate(clause: RussianClause, index: int) -> bool:
    """Когда вы были маленькими."""
    return (
        sum(get_probability(clause.keys[index], tag, "plur", "ablt") for tag in ("ADJF", "PRTF")) > 0.5
        and not clause.is_in_prepositional_phrase(index)
        and not clause.get_key(index + 1).endswith(("ми", "мя"))
        and not find_analysis(clause.keys[index], "Apro")
    )
