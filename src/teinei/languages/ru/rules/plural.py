"""A вы that addresses several people has no register."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.audience import has_joint_subject, has_partitive_word
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import find_analysis, get_lemmas, get_probability
from teinei.languages.ru.syntax import (
    FORMAL,
    FormKind,
    RussianClause,
    RussianForm,
    RussianSentence,
    iter_complement,
    iter_vocatives,
)


def has_group_address(sentence: RussianSentence) -> bool:
    """A sign of several listeners that holds for the rest of the text: Друзья, вы готовы? Вы оба правы."""
    return any(map(_is_plural_vocative, iter_vocatives(sentence))) or any(
        clause.get_key(clause.keys.index("вы") + 1) in lexicon.GROUP_WORDS
        for clause in sentence.clauses
        if "вы" in clause.keys
    )


def _is_plural_vocative(clause: RussianClause) -> bool:
    return (
        clause.keys[-1] in lexicon.GROUP_VOCATIVES
        or clause.keys[0] in ("уважаемые", "дорогие")
        or (
            get_probability(clause.keys[-1], "NOUN", "anim", "plur", "nomn") > 0.6
            and clause.previous_key != "например"
        )
    )


def is_group_beneficiary(form: RussianForm, forms: list[RussianForm]) -> bool:
    """One listener may act for two: Вы получите билеты для вас обоих."""
    clause, index = form.clause, form.index
    if form.key != "вас" or lexicon.GROUP_WORDS.isdisjoint(
        (clause.get_key(index - 1), clause.get_key(index + 1))
    ):
        return False
    preposition = clause.get_key(index - 1 - (clause.get_key(index - 1) in lexicon.GROUP_WORDS))
    return preposition in ("для", "на") and forms[0].start < form.start


def is_true_plural(forms: list[RussianForm], source: SourceAnalysis | None) -> bool:
    """Whether the вы of the sentence that has `forms` is several people."""
    if source is not None and source.has_plural_second_person:
        return True
    return any(_is_plural_form(form, source) for form in forms if form.formality is FORMAL)


def _is_plural_form(form: RussianForm, source: SourceAnalysis | None) -> bool:
    if form.key in lexicon.ALL_BY_PRONOUN:
        return bool(_OBJECT_CHAIN.find_value(form, source))
    if form.key == "вы":
        return bool(_SUBJECT_CHAIN.find_value(form, source))
    return form.kind is not FormKind.PRONOUN and bool(_PREDICATE_CHAIN.find_value(form, source))


@define_decision(
    "ru.plural.partitive",
    "“из вас” is plural, unless the listener becomes something",
    Example("Кто из вас водитель?", "informal"),
    Example("Из вас выйдет врач.", "informal", "Из тебя выйдет врач."),
)
def _check_partitive(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    clause, index = form.clause, form.index
    if clause.get_key(index - 1) != "из":
        return None
    if clause.get_key(index - 2) in lexicon.INDEFINITE_SUBJECTS:
        return True
    if source is not None and not has_partitive_word(source):
        return False
    return not any(get_lemmas(key) & lexicon.RESULTATIVE_VERBS for key in clause.keys[index:])


@define_decision(
    "ru.plural.among", "“среди вас” and “между вами” are plural", Example("Среди вас есть врач?", "informal")
)
def _check_preposition(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    before = form.clause.get_key(form.index - 1)
    return (
        True
        if before == "среди" or (before == "между" and form.clause.get_key(form.index + 1) != "и")
        else None
    )


@define_decision(
    "ru.plural.quantified-object",
    "an object pronoun with “все” or a collective numeral is plural",
    Example("Спасибо вам всем.", "informal"),
)
def _check_quantified_object(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    clause, index = form.clause, form.index
    if any(
        key in lexicon.GROUP_WORDS or key == lexicon.ALL_BY_PRONOUN[form.key]
        for key in (clause.get_key(index - 1), clause.get_key(index + 1))
    ):
        return not find_analysis(clause.get_key(index + 2), "NOUN", "plur")
    return None


@define_decision(
    "ru.plural.joint-action",
    "a reciprocal or an adverb such as “вдвоём” shows a plural, unless the speaker takes part",
    Example("Помогайте друг другу.", "informal"),
)
def _check_joint_action(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    clause = form.clause
    if clause.has_any(lexicon.GROUP_ADVERBS) or ("друг" in clause.keys and _is_reciprocal(clause)):
        return "мы" not in clause.keys and not any(get_probability(key, "1per") > 0.5 for key in clause.keys)
    return None


def _is_reciprocal(clause: RussianClause) -> bool:
    index = clause.keys.index("друг")
    has_plural_noun = any(get_probability(key, "NOUN", "plur") > 0.5 for key in clause.keys)
    return not lexicon.RECIPROCAL_FORMS.isdisjoint(clause.keys[index + 1 : index + 3]) and not has_plural_noun


@define_decision(
    "ru.plural.counted-subject",
    "“вы” with a collective numeral or a plural vocative is plural",
    Example("Оба вы правы.", "informal"),
)
def _check_counted_subject(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    before, after = form.clause.get_key(form.index - 1), form.clause.get_key(form.index + 1)
    return (
        True
        if after in lexicon.GROUP_VOCATIVES or before in lexicon.GROUP_WORDS or after in lexicon.GROUP_WORDS
        else None
    )


@define_decision(
    "ru.plural.comitative",
    "“вы с женой” means “you and your wife”, unless the verb takes “с”",
    Example("Вы с женой живете здесь?", "informal"),
)
def _check_comitative(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    clause, index = form.clause, form.index
    if clause.get_key(index + 1) != "с" or not find_analysis(
        clause.get_key(index + 2), "NOUN", "anim", "ablt"
    ):
        return None
    if source is not None:
        return has_joint_subject(source)
    return not any(get_lemmas(key) & lexicon.COMITATIVE_VERBS for key in clause.keys)


@define_decision(
    "ru.plural.quantified-subject",
    "“вы все” is plural, unless “все” is “всё” typed without its dots",
    Example("Вы все приглашены.", "informal"),
    Example("Вы все еще здесь?", "informal", "Ты все еще здесь?"),
)
def _check_quantified_subject(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    clause = form.clause
    index = form.index + 1 if clause.get_key(form.index + 1) == "все" else form.index - 1
    if source is not None or clause.get_key(index) != "все":
        return None
    after = clause.get_key(index + 1)
    if "ё" in clause.tokens[index].text.lower() or after in lexicon.WORDS_AFTER_NEUTER_ALL:
        return False
    # In вы все сделали правильно it is the object.
    can_be_object = any(
        find_analysis(key, "perf", "tran") and not get_probability(key, "PRTS")
        for key in clause.keys[index + 1 :]
    )
    return index < form.index or not (can_be_object or find_analysis(after, "NOUN"))


@define_decision(
    "ru.plural.complement",
    "a plural long adjective or animate noun as the complement shows a plural",
    Example("Вы такие добрые.", "informal"),
)
def _check_complement(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    keys = list(iter_complement(form.clause, form.index, "plur"))
    if keys and keys[-1] == form.clause.keys[-1] and get_probability(keys[-1], "ADJF", "plur") > 0.5:
        # A singular вы takes a singular long adjective: вы такая добрая.
        return keys[-1].endswith(("ые", "ие"))
    return (
        any(get_probability(key, "NOUN", "plur") > 0.5 and find_analysis(key, "anim") for key in keys) or None
    )


@define_decision(
    "ru.plural.imperative-complement",
    "a plural animate noun after the imperative of a copula shows a plural",
    Example("Будьте нашими гостями.", "informal"),
)
def _check_imperative_complement(form: RussianForm, source: SourceAnalysis | None) -> bool | None:
    if form.kind is not FormKind.IMPERATIVE or lexicon.COPULAS.isdisjoint(get_lemmas(form.key)):
        return None
    keys = iter_complement(form.clause, form.index, "plur")
    return any(get_probability(key, "NOUN", "anim") > 0.5 for key in keys) or None


_OBJECT_CHAIN = DecisionChain(_check_partitive, _check_preposition, _check_quantified_object)
_PREDICATE_CHAIN = DecisionChain(_check_joint_action, _check_imperative_complement)
_SUBJECT_CHAIN = DecisionChain(
    _check_joint_action,
    _check_counted_subject,
    _check_comitative,
    _check_quantified_subject,
    _check_complement,
)
