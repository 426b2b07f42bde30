"""Telling a singular imperative from a noun or a past tense that is spelled like it."""

from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    find_analysis,
    get_probability,
    is_predicate,
)
from teinei.languages.ru.rules.imperatives.context import VerbContext
from teinei.languages.ru.syntax import FormKind
from teinei.text.markup import PLACEHOLDER


def classify_singular_imperative(verb: VerbContext) -> Ternary:
    """Many singular imperatives are also nouns or past tenses: настрой, полей, пришли."""
    if not find_analysis(verb.key, "impr", "sing", "excl"):
        return False
    if verb.key in lexicon.NEVER_IMPERATIVES:
        return verb.key in lexicon.IMPERATIVES_WITH_OBJECT and bool(_RARE_CHAIN.find_value(verb))
    return _SINGULAR_CHAIN.find_value(verb) or False


@define_decision(
    "ru.imperative.rare-form",
    "a form that is usually another word is an imperative before an object, in a prohibition or a request",
    Example("Не пускай его сюда.", "formal", "Не пускайте его сюда."),
    Example("Коли нет дома, позвоню.", "formal"),
)
def _check_rare_form(verb: VerbContext) -> bool | None:
    keys, index = verb.clause.keys, verb.token_index
    if not lexicon.PRE_IMPERATIVE_WORDS.issuperset(keys[:index]) or verb.is_before_predicate:
        return False
    if verb.key == "мой":  # мой руки, but мой дом
        return bool(verb.can_have_object and not find_analysis(verb.next_key, "masc", "sing", "nomn")) and (
            get_probability(verb.next_key, "NOUN") > 0.5 and get_probability(verb.next_key, "anim") < 0.5
        )
    is_requested = verb.previous_key == "не" or verb.is_after_imperative
    return (
        is_requested
        and not verb.can_be_past
        and (verb.has_object or verb.next_key in lexicon.SPEAKER_OBJECTS)
    )


_RARE_CHAIN = DecisionChain(_check_rare_form)


@define_decision(
    "ru.imperative.conditional",
    "an imperative form before another subject states a condition",
    Example("Знай я об этом, я бы остался.", "formal"),
)
def _check_conditional(verb: VerbContext) -> Ternary | None:
    is_condition = verb.next_key in lexicon.OTHER_SUBJECTS and verb.clause is not verb.sentence.clauses[-1]
    return False if is_condition and verb.key not in ("давай", "дай") else None


@define_decision(
    "ru.imperative.adjective",
    "a form that is also an adjective is one before a masculine noun and at the end of a clause",
    Example("Это простой способ.", "formal"),
)
def _check_adjective(verb: VerbContext) -> Ternary | None:
    return (
        False
        if find_analysis(verb.key, "ADJF", "nomn")
        and (not verb.next_key or find_analysis(verb.next_key, "NOUN", "masc", "nomn"))
        else None
    )


@define_decision(
    "ru.imperative.unambiguous-form",
    "a form that is nearly always an imperative is one",
    Example("Скажи правду.", "formal", "Скажите правду."),
)
def _check_unambiguous_form(verb: VerbContext) -> Ternary | None:
    return (
        True
        if verb.imperative_probability > 0.9 and (not verb.can_be_name or verb.key in ("давай", "дай"))
        else None
    )


@define_decision(
    "ru.imperative.clause-position",
    "an ambiguous form is no imperative inside a clause or before a predicate",
    Example("Вчера пришли гости.", "formal"),
)
def _check_position(verb: VerbContext) -> Ternary | None:
    is_initial = verb.is_after_imperative or _is_after_adverbials(verb)
    return False if not is_initial or verb.is_before_predicate else None


def _is_after_adverbials(verb: VerbContext) -> bool:
    """Only particles precede it, or for a word with an object also adverbs or a prepositional phrase."""
    keys = [key for key in verb.clause.keys[: verb.token_index] if key not in lexicon.PRE_IMPERATIVE_WORDS]
    if not any(map(str.isalpha, keys)):  # a list number or a sign, but no placeholder
        return PLACEHOLDER not in keys
    if verb.can_be_past or not verb.can_have_object or any(map(is_predicate, keys)):
        return False
    is_adverbial = keys[0] in lexicon.PREPOSITIONS or all(find_analysis(key, "ADVB") for key in keys)
    is_genitive = get_probability(verb.key, "NOUN", "gent") > 0.5  # в типах полей
    return is_adverbial and not is_genitive and not find_analysis(verb.previous_key, "ADJF", "nomn")


@define_decision(
    "ru.imperative.usual-sense",
    "a form whose other sense is rare is an imperative, unless an adjective or another verb excludes it",
    Example("Лишнее удали.", "formal", "Лишнее удалите."),
    Example("Куда делись ключи?", "formal"),
)
def _check_usual_sense(verb: VerbContext) -> Ternary | None:
    if verb.key not in lexicon.USUAL_IMPERATIVES or (verb.key == "туши" and not verb.previous_mood):
        return None
    keys, index = verb.clause.keys, verb.token_index
    if verb.can_be_past:
        is_initial = all(
            key in lexicon.PRE_IMPERATIVE_WORDS or key.endswith(("о", "ю")) for key in keys[:index]
        )
        return is_initial and not verb.sentence.is_question and not verb.clause.subordinator
    is_modified = any(find_analysis(verb.previous_key, "ADJF", case) for case in ("gent", "plur")) and (
        not find_analysis(verb.previous_key, "Apro")
    )
    has_verb = verb.is_before_predicate or is_predicate(verb.previous_key)
    return None if is_modified or has_verb else True


@define_decision(
    "ru.imperative.typical-context",
    "an ambiguous form is an imperative before words such as “мне” and “свой”, and after “не”",
    Example("Пришли мне фото.", "formal", "Пришлите мне фото."),
)
def _check_adjacent_words(verb: VerbContext) -> Ternary | None:
    is_prohibition = verb.previous_key == "не" and verb.next_key and not verb.can_be_past
    is_pleaded = "пожалуйста" in (
        verb.previous_key,
        verb.clause.previous_key if not verb.token_index else "",
    ) or any(clause.keys == ["пожалуйста"] for clause in verb.clause.get_following()[:1] if not verb.next_key)
    return True if verb.next_key in lexicon.IMPERATIVE_FOLLOWERS or is_prohibition or is_pleaded else None


@define_decision(
    "ru.imperative.name",
    "a form that is also a name is an imperative only if it is frequent and a lower-case word follows",
    Example("Вали Ивановой нет дома.", "formal"),
)
def _check_name(verb: VerbContext) -> Ternary | None:
    if not verb.can_be_name or verb.has_object:
        return None
    return (
        verb.imperative_probability > 0.9
        and bool(verb.next_key)
        and verb.clause.tokens[verb.token_index + 1].text.islower()
    )


@define_decision(
    "ru.imperative.singular-object",
    "a form that is also an intransitive past tense is an imperative before a singular object",
    Example("Пришли ссылку.", "formal", "Пришлите ссылку."),
)
def _check_singular_object(verb: VerbContext) -> Ternary | None:
    if not verb.can_be_past or (
        find_analysis(verb.key, "past", "tran") and not verb.parse.has_informal_sign and verb.key != "пришли"
    ):
        return None
    noun = next(
        (
            key
            for key in verb.clause.keys[verb.token_index + 1 :][:3]
            if get_probability(key, "ADJF") < 0.3 and key != "это"
        ),
        "",
    )
    is_object = (
        get_probability(noun, "NOUN") > 0.5
        and find_analysis(noun, "sing", "accs")
        and not find_analysis(noun, "plur", "nomn")
        and noun not in lexicon.TIME_NOUNS
    )
    # A purpose introduces a request: чтобы вернуть деньги, пришли реквизиты.
    is_after_purpose = verb.is_in_main_clause and verb.sentence.clauses[0].subordinator == "чтобы"
    return True if is_object or (is_after_purpose and verb.key == "пришли" and verb.can_have_object) else None


@define_decision(
    "ru.imperative.in-request",
    "an ambiguous form is an imperative beside another request",
    Example("Удали профиль и настрой доступ.", "formal", "Удалите профиль и настройте доступ."),
)
def _check_request(verb: VerbContext) -> Ternary | None:
    if verb.can_be_past:
        return True if verb.is_after_imperative and not verb.clause.separator else None
    is_in_request = verb.sentence.is_request and verb.imperative_probability > 0.3
    has_request = verb.previous_mood is FormKind.IMPERATIVE or verb.sentence.has_singular_imperative
    return True if is_in_request or (has_request and verb.can_have_object) else None


@define_decision(
    "ru.imperative.source-imperative",
    "an ambiguous form is an imperative if the source has one",
    Example("Пришли фото.", "formal", "Пришлите фото.", source="Send a photo."),
)
def _check_source_imperative(verb: VerbContext) -> Ternary | None:
    if verb.source is None:
        return None
    if not verb.source.addresses_listener:
        return False if not verb.previous_mood else None
    is_likely = (
        verb.is_in_main_clause
        or verb.is_after_imperative
        or (verb.imperative_probability >= 0.3 and not verb.can_be_past)
    )
    if verb.source.has_imperative:
        return is_likely or None
    return False if verb.can_be_past and not verb.previous_mood else None


@define_decision(
    "ru.imperative.with-object",
    "an ambiguous form is an imperative if that is its usual sense, or if it has an object",
    Example("Настрой звук.", "formal", "Настройте звук."),
)
def _check_object(verb: VerbContext) -> Ternary | None:
    if not verb.can_be_past and (
        verb.imperative_probability > 0.6
        or (verb.has_object and (verb.is_in_main_clause or verb.sentence.is_request))
    ):
        return True
    return None


@define_decision(
    "ru.imperative.plural-subject",
    "a form that is also a past tense is one beside a plural subject",
    Example("Открой дверь, пришли гости.", "formal", "Откройте дверь, пришли гости."),
)
def _check_plural_subject(verb: VerbContext) -> Ternary | None:
    if not verb.can_be_past:
        return None
    has_subject = any(
        key in ("мы", "они")
        or (find_analysis(key, "anim", "plur", "nomn") and not find_analysis(key, "accs"))
        for key in verb.clause.keys
    )
    return False if has_subject else None


@define_decision(
    "ru.imperative.unexplained-form",
    "any other ambiguous form that opens a clause is reported, if the text has informal address",
    Example("Жду тебя. Пришли фото.", "formal", "Жду вас. Пришли фото.", is_unresolved=True),
)
def _check_unexplained_form(verb: VerbContext) -> Ternary | None:
    is_addressed = verb.previous_mood is not None or verb.parse.has_informal_sign
    has_complement = (
        verb.can_have_object
        or verb.next_key in lexicon.PREPOSITIONS
        or (verb.previous_mood and verb.next_key)
    )
    is_possible = (
        verb.can_be_past or verb.imperative_probability > 0.1 or verb.previous_mood is FormKind.IMPERATIVE
    )
    return UNDECIDED if is_addressed and has_complement and is_possible else None


_SINGULAR_CHAIN = DecisionChain(
    _check_conditional,
    _check_adjective,
    _check_unambiguous_form,
    _check_usual_sense,
    _check_position,
    _check_plural_subject,
    _check_adjacent_words,
    _check_name,
    _check_singular_object,
    _check_request,
    _check_source_imperative,
    _check_object,
    _check_unexplained_form,
)
