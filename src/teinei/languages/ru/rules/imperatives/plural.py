"""Telling a plural imperative from an indicative that is spelled like it."""

from teinei.english.word_cues import has_any_word
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    find_analysis,
    get_lemmas,
    is_predicate,
)
from teinei.languages.ru.rules.imperatives.context import VerbContext
from teinei.languages.ru.syntax import FormKind

UNKNOWN_MOOD = Rule(
    "ru.imperative.or-indicative",
    "may be an imperative or an indicative, which differ in the singular",
    Example("Код получите по почте.", "informal", is_unresolved=True),
)


def classify_plural_imperative(verb: VerbContext) -> Ternary:
    """Смотрите has both moods, which differ in the singular: смотри, смотришь."""
    verdict = _PLURAL_CHAIN.find_value(verb)
    return True if verdict is None else verdict


@define_decision(
    "ru.imperative.with-subject",
    "a verb with a subject pronoun is indicative, except after “вы уж” and “вы только”",
    Example("Куда вы смотрите?", "informal", "Куда ты смотришь?"),
    Example("Вы только посмотрите!", "informal", "Ты только посмотри!"),
)
def _check_subject(verb: VerbContext) -> Ternary | None:
    clause = verb.clause
    if "вы" not in clause.keys:
        return False if "ты" in clause.keys else None  # ты и Анна получите
    has_particle = clause.get_key(verb.token_index - 2) == "вы" and verb.previous_key in ("уж", "только")
    return has_particle and not (
        clause.subordinator or verb.sentence.is_question or verb.has_source_prediction
    )


@define_decision(
    "ru.imperative.result-of-condition",
    "a verb of outcome after a condition is indicative",
    Example("Если вы ответите, получите скидку.", "informal", "Если ты ответишь, получишь скидку."),
)
def _check_outcome(verb: VerbContext) -> Ternary | None:
    is_after_condition = verb.previous_mood is FormKind.INDICATIVE and any(
        clause.subordinator in ("если", "когда", "едва") for clause in verb.sentence.clauses
    )
    # Выберите тариф — и получите скидку.
    is_after_condition |= verb.clause.separator in ("—", "–") and verb.has_source_prediction
    return False if is_after_condition and get_lemmas(verb.key) & lexicon.OUTCOME_VERBS else None


@define_decision(
    "ru.imperative.request-particle",
    "a verb with “пожалуйста” or “-ка” is an imperative",
    Example("Посмотрите-ка сюда.", "informal", "Посмотри-ка сюда."),
)
def _check_request_particle(verb: VerbContext) -> Ternary | None:
    return True if "пожалуйста" in verb.clause.keys or verb.next_key == "-ка" else None


@define_decision(
    "ru.imperative.stative-verb",
    "a stative verb, or a verb before “ли”, is indicative",
    Example("Любите кофе?", "informal", "Любишь кофе?"),
)
def _check_stative_verb(verb: VerbContext) -> Ternary | None:
    return False if verb.next_key == "ли" or get_lemmas(verb.key) & lexicon.STATIVE_VERBS else None


@define_decision(
    "ru.imperative.subordinate-clause",
    "the verb of a subordinate clause is indicative, and a second predicate starts the main clause",
    Example("Если позвоните, я отвечу.", "informal", "Если позвонишь, я отвечу."),
    Example("Если нужно позвоните.", "informal", "Если нужно позвони."),
)
def _check_subordinate_clause(verb: VerbContext) -> Ternary | None:
    if not verb.clause.subordinator:
        return None
    return any(
        is_predicate(key) or find_analysis(key, "PRED") for key in verb.clause.keys[: verb.token_index]
    )


@define_decision(
    "ru.imperative.coordinated-mood",
    "a coordinated verb has the mood of the previous verb",
    Example("Вы сидите и смотрите.", "informal", "Ты сидишь и смотришь."),
)
def _check_coordination(verb: VerbContext) -> Ternary | None:
    clause = verb.clause
    if clause.keys[0] in lexicon.COORDINATORS and not clause.separator and verb.previous_mood is None:
        # Вы поступили глупо и заплатите за это.
        return (
            False
            if any("вы" in other.keys and not other.subordinator for other in clause.get_preceding()[:1])
            else None
        )
    if clause.separator and verb.previous_mood is FormKind.IMPERATIVE and _is_promise(verb):
        return None
    if (
        verb.previous_mood
        and clause.keys[0] in lexicon.COORDINATORS
        and not (clause.separator and verb.key == "помните")
    ):
        return verb.previous_mood is FormKind.IMPERATIVE
    return None


@define_decision(
    "ru.imperative.in-question",
    "in a question, only a verb that introduces it is an imperative",
    Example("Простите, где вокзал?", "informal", "Прости, где вокзал?"),
    Example("Говорите по-русски?", "informal", "Говоришь по-русски?"),
)
def _check_question(verb: VerbContext) -> Ternary | None:
    if not verb.sentence.is_question:
        return None
    is_introductory = verb.clause is not verb.sentence.clauses[-1]
    return is_introductory and bool(
        get_lemmas(verb.key) & lexicon.ATTENTION_VERBS or not find_analysis(verb.key, "2per", "impf")
    )


@define_decision(
    "ru.imperative.source-prediction",
    "a verb is indicative if the source has “you will” and no imperative",
    Example(
        "Получите письмо завтра.",
        "informal",
        "Получишь письмо завтра.",
        source="You will get the letter tomorrow.",
    ),
)
def _check_source_prediction(verb: VerbContext) -> Ternary | None:
    return False if verb.source and not verb.source.has_imperative and verb.has_source_prediction else None


@define_decision(
    "ru.imperative.correlative-clause",
    "the verb of “чем…, тем…” is indicative",
    Example("Чем раньше, тем меньше заплатите.", "informal", "Чем раньше, тем меньше заплатишь."),
)
def _check_correlative(verb: VerbContext) -> Ternary | None:
    return False if verb.clause.keys[0] == "тем" and "чем" in verb.sentence.keys else None


@define_decision(
    "ru.imperative.possible-outcome",
    "a verb of outcome after its object or an adverbial may be a future, unless the source decides",
    Example("Купите две вещи — третью получите бесплатно.", "informal", is_unresolved=True),
)
def _check_possible_outcome(verb: VerbContext) -> Ternary | None:
    if not _is_promise(verb):
        return None
    if verb.has_source_prediction and verb.previous_mood and verb.clause.separator:
        return False
    prefix = verb.clause.keys[: verb.token_index]
    start = max((index for index, key in enumerate(prefix) if key in lexicon.COORDINATORS), default=0)
    if all(
        key in lexicon.PRE_IMPERATIVE_WORDS - {"так", "тогда"} or not key.isalpha() for key in prefix[start:]
    ):
        return None
    if verb.has_source_prediction:
        return False
    return None if verb.source and verb.source.has_imperative else UNDECIDED


def _is_promise(verb: VerbContext) -> bool:
    return not lexicon.PROMISE_VERBS.isdisjoint(get_lemmas(verb.key))


@define_decision(
    "ru.imperative.warning",
    "after a request, “иначе” and “а то” introduce its consequence, unless they continue a condition",
    Example("Поторопитесь, иначе упустите скидку.", "informal", "Поторопись, иначе упустишь скидку."),
)
def _check_warning(verb: VerbContext) -> Ternary | None:
    keys = verb.clause.keys
    is_alternative = keys[0] == "иначе" or (keys[0], verb.clause.get_key(1)) == ("а", "то")
    if not is_alternative or verb.previous_mood is not FormKind.IMPERATIVE or "если" in verb.sentence.keys:
        return None
    if verb.has_source_prediction or get_lemmas(verb.key) & (lexicon.OUTCOME_VERBS | lexicon.PROMISE_VERBS):
        return False
    return None if verb.source else UNDECIDED


@define_decision(
    "ru.imperative.before-present-tense",
    "an imperfective that “и” joins to a later present tense is one too",
    Example("Платите и ждете курьера.", "informal", "Платишь и ждешь курьера."),
)
def _check_later_present_tense(verb: VerbContext) -> Ternary | None:
    is_joined = find_analysis(verb.key, "2per", "impf") and any(
        find_analysis(key, "2per", "plur", "pres") and not find_analysis(key, "impr") and key != "можете"
        for clause in verb.clause.get_following()[:1]
        if clause.keys[0] == "и" and not (clause.separator or clause.subordinator or "вы" in clause.keys)
        for key in clause.keys
    )
    return False if is_joined else None


@define_decision(
    "ru.imperative.source-statement",
    "an imperfective may be a present tense if the source states what “you” do",
    Example("Платите за результат.", "informal", source="You pay for the result.", is_unresolved=True),
)
def _check_source_statement(verb: VerbContext) -> Ternary | None:
    source = verb.source
    if source is None or source.has_imperative or not find_analysis(verb.key, "2per", "impf"):
        return None
    is_statement = source.text.lower().startswith("you ") and not has_any_word(source, lexicon.MODAL_GLOSSES)
    return UNDECIDED if is_statement else None


_PLURAL_CHAIN = DecisionChain(
    _check_subject,
    _check_correlative,
    _check_outcome,
    _check_request_particle,
    _check_stative_verb,
    _check_subordinate_clause,
    _check_warning,
    _check_later_present_tense,
    _check_coordination,
    _check_question,
    _check_source_prediction,
    _check_possible_outcome,
    _check_source_statement,
)
