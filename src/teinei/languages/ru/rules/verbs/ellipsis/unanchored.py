"""The omitted subject of a clause that follows no clause about the listener in its sentence."""

from teinei.english.audience import count_you_pronouns, has_other_agent, has_other_subject_pronoun
from teinei.english.word_cues import has_any_word
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    get_lemmas,
    get_probability,
    is_infinitive,
)
from teinei.languages.ru.rules.verbs.ellipsis.clauses import Subject, SubjectlessClause
from teinei.languages.ru.syntax import INFORMAL, FormKind


@define_decision(
    "ru.verb.continued-sentence",
    "a sentence that opens with a conjunction continues the listener's past tense",
    Example("Ты выбрал товар. Но не оформил заказ.", "formal", "Вы выбрали товар. Но не оформили заказ."),
)
def _check_continued_sentence(subjectless: SubjectlessClause) -> Subject | None:
    clause, forms = subjectless.clause, subjectless.parse.forms
    previous = clause.sentence.previous
    if clause.index or clause.keys[0] not in lexicon.SEQUENCE_WORDS or previous is None or not forms:
        return None
    is_continued = (
        forms[-1].clause is previous.clauses[-1]
        and forms[-1].kind is FormKind.PAST
        and forms[-1].formality is subjectless.formality
        and forms[-1].is_certain
    )
    if not is_continued or (
        subjectless.source
        and has_other_subject_pronoun(subjectless.source)
        and not subjectless.source.has_second_person
    ):
        return None
    return Subject.LISTENER if previous.keys.isdisjoint(lexicon.OTHER_SUBJECTS) else Subject.UNKNOWN


@define_decision(
    "ru.verb.after-emotion",
    "a clause after “рады” or “жаль” is about the listener if the speaker is its object",
    Example("Рады, что выбрал нас.", "formal", "Рады, что выбрали нас."),
)
def _check_emotion(subjectless: SubjectlessClause) -> Subject | None:
    clause = subjectless.clause
    if clause.subordinator != "что" or clause.previous_key not in lexicon.EMOTIVE_PREDICATES:
        return None
    is_about_speaker = clause.previous_key.startswith("рад") or clause.has_any(
        lexicon.PRONOUN_FORMALITY.keys()
    )
    if clause.has_any(lexicon.SPEAKER_OBJECTS) and (
        clause.previous_key.startswith("рад") or subjectless.formality in subjectless.parse.formalities
    ):
        return Subject.LISTENER
    if subjectless.has_predicate(lexicon.VISIT_VERBS):
        return _resolve_from_text(subjectless) if subjectless.source else Subject.UNKNOWN
    return None if is_about_speaker else _resolve_from_text(subjectless)


@define_decision(
    "ru.verb.unexplained-condition",
    "a condition without a subject is about the listener if its verb or the source suggests so",
    Example("Если забыл пароль, его можно сменить.", "formal", "Если забыли пароль, его можно сменить."),
    Example(
        "Твой заказ готов. Если задержался, ничего.",
        "formal",
        "Ваш заказ готов. Если задержался, ничего.",
        is_unresolved=True,
    ),
)
def _check_condition(subjectless: SubjectlessClause) -> Subject | None:
    clause = subjectless.clause
    if clause.subordinator != "если" or "бы" in clause.keys:
        return None
    if any(
        key in ("я", "он", "она", "они")
        or (not other.subordinator and get_probability(key, "NOUN", "anim", "nomn") > 0.5)
        for other in (*clause.get_preceding(), *clause.get_following())
        for key in other.keys
    ):
        return None
    if (
        subjectless.source is None
        and subjectless.has_predicate(lexicon.LISTENER_PREDICATES)
        and FormKind.PAST in subjectless.kinds
    ):
        return Subject.LISTENER
    return _resolve_from_text(subjectless)


@define_decision(
    "ru.verb.after-conjecture",
    "a clause after “надеюсь” or “вижу” may be about the listener",
    Example("Надеемся, остался доволен.", "formal", "Надеемся, остались довольны."),
)
def _check_conjecture(subjectless: SubjectlessClause) -> Subject | None:
    if subjectless.clause.previous_key not in lexicon.CONJECTURE_VERBS:
        return None
    is_typical = subjectless.source is None and subjectless.has_predicate(lexicon.LISTENER_PREDICATES)
    return Subject.LISTENER if is_typical else _resolve_from_text(subjectless)


@define_decision(
    "ru.verb.unexplained-past",
    "a past tense without a subject is reported if “you” is the only person in the source",
    Example("Набрал сто очков.", "formal", source="You scored a hundred points.", is_unresolved=True),
)
def _check_source_person(subjectless: SubjectlessClause) -> Subject | None:
    clause, source = subjectless.clause, subjectless.source
    if (
        source is None
        or clause.index
        or FormKind.PAST not in subjectless.kinds
        or not count_you_pronouns(source)
    ):
        return None
    is_explained = (
        clause.sentence.keys & (lexicon.PRONOUN_FORMALITY.keys() | lexicon.THANKS)
        or has_other_subject_pronoun(source)
        or has_other_agent(source)
    )
    return None if is_explained else Subject.UNKNOWN


@define_decision(
    "ru.verb.after-listener-object",
    "the complement of what the listener is asked to do may be about the listener",
    Example(
        "Просим тебя подтвердить, что получил заказ.", "formal", "Просим вас подтвердить, что получили заказ."
    ),
)
def _check_controlled_infinitive(subjectless: SubjectlessClause) -> Subject | None:
    clause = subjectless.clause
    if not clause.subordinator or not clause.index or clause.has_any(lexicon.PRONOUN_FORMALITY.keys()):
        return None
    main_clause = clause.sentence.clauses[clause.index - 1]
    is_controlled = any(map(is_infinitive, main_clause.keys)) and any(
        key in ("тебя", "тебе", "вас", "вам") and not main_clause.is_in_prepositional_phrase(index)
        for index, key in enumerate(main_clause.keys)
    )
    if not is_controlled or not any(get_lemmas(key) & lexicon.CONTROL_PREDICATES for key in main_clause.keys):
        return None
    return (
        Subject.LISTENER
        if subjectless.has_predicate(lexicon.LISTENER_PREDICATES)
        else _resolve_from_text(subjectless)
    )


@define_decision(
    "ru.verb.recalled-request",
    "“как просили” is about the listener, unless the source or an object shows another subject",
    Example("Как и просил, отправляю счет.", "formal", "Как и просили, отправляю счет."),
)
def _check_recalled_request(subjectless: SubjectlessClause) -> Subject | None:
    clause = subjectless.clause
    if clause.keys[0] != "как" or subjectless.forms[0].key not in lexicon.REQUEST_PAST_FORMS:
        return None
    if subjectless.source:
        return Subject.LISTENER if count_you_pronouns(subjectless.source) else None
    if clause.has_any(lexicon.PRONOUN_FORMALITY.keys()):
        return None
    # The plural is also the impersonal "as requested".
    return Subject.LISTENER if subjectless.formality is INFORMAL else Subject.UNKNOWN


@define_decision(
    "ru.verb.unmarked-condition",
    "a past tense before a dash and a request may be a condition about the listener",
    Example("Передумал — отмени бронь.", "formal", "Передумали — отмените бронь."),
)
def _check_unmarked_condition(subjectless: SubjectlessClause) -> Subject | None:
    clause, source = subjectless.clause, subjectless.source
    if not subjectless.is_before_address or not _is_opening_past_tense(subjectless):
        return None
    if clause.get_following()[0].separator not in ("—", "–", "-"):
        return None
    if source and has_any_word(source, {"i", "we", "they"}) and not count_you_pronouns(source):
        return None
    is_typical = subjectless.has_predicate(lexicon.CONDITION_PREDICATES)
    return Subject.LISTENER if is_typical else Subject.UNKNOWN


@define_decision(
    "ru.verb.unexplained-statement",
    "without a source, a past tense may be the listener's after another, or if its verb suggests so",
    Example(
        "Ты справился. Прошел пять уроков.",
        "formal",
        "Вы справились. Прошел пять уроков.",
        is_unresolved=True,
    ),
)
def _check_statement(subjectless: SubjectlessClause) -> Subject | None:
    parse, sentence = subjectless.parse, subjectless.clause.sentence
    if subjectless.source or subjectless.formality not in parse.formalities:
        return None
    if not _is_opening_past_tense(subjectless) or not sentence.keys.isdisjoint(lexicon.PRONOUN_FORMALITY):
        return None
    is_continued = any(
        form.kind is FormKind.PAST and form.clause.sentence is sentence.previous for form in parse.forms[-2:]
    )
    is_typical = subjectless.has_predicate(lexicon.VISIT_VERBS) or (
        "не" in subjectless.clause.keys and subjectless.has_predicate(lexicon.LISTENER_PREDICATES)
    )
    return Subject.UNKNOWN if is_continued or is_typical else None


def _is_opening_past_tense(subjectless: SubjectlessClause) -> bool:
    """A first clause in the past tense, with no sign that its subject is the speaker or a thing."""
    return (
        subjectless.clause.index == 0
        and FormKind.PAST in subjectless.kinds
        and not subjectless.clause.has_any(lexicon.PRONOUN_FORMALITY.keys())
        and not subjectless.has_predicate(lexicon.SENDING_VERBS | lexicon.THING_PREDICATES)
    )


def _resolve_from_text(subjectless: SubjectlessClause) -> Subject | None:
    """For a clause that may be about the listener, and whose sentence does not tell."""
    source = subjectless.source
    if source is None:
        return Subject.UNKNOWN if subjectless.formality in subjectless.parse.formalities else None
    if not count_you_pronouns(source):
        return None
    return (
        Subject.UNKNOWN
        if has_other_agent(source) or FormKind.PAST not in subjectless.kinds
        else Subject.LISTENER
    )


# With no verdict the subject is the speaker or "they": Отправили тебе код.
UNANCHORED_CHAIN = DecisionChain(
    _check_continued_sentence,
    _check_emotion,
    _check_condition,
    _check_conjecture,
    _check_controlled_infinitive,
    _check_recalled_request,
    _check_unmarked_condition,
    _check_source_person,
    _check_statement,
)
