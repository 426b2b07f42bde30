"""Ты, вы and their possessives in every case, and titles."""

from collections.abc import Iterator

from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import find_analysis, get_lemmas, is_infinitive, is_predicate
from teinei.languages.ru.rules.verbs.predicates import iter_object_predicates, iter_oblique_emphatics
from teinei.languages.ru.syntax import FormKind, RussianForm, RussianSentence, create_form
from teinei.types import Style

_PRONOUN = Rule(
    "ru.pronoun.address",
    "pronoun of address",
    Example("Это твой билет.", "formal", "Это ваш билет."),
    Example("Я думаю о вас.", "informal", "Я думаю о тебе."),
    feature_name="pronoun of address",
)
TITLE = Rule(
    "ru.pronoun.title",
    "a title has no informal form",
    Example("Ваше Величество, карета подана.", "informal", is_unresolved=True),
)
HOUSE_STYLE = Rule(
    "ru.pronoun.house-style",
    "house style",
    Example("Ждем вас.", "formal", "Ждем Вас.", style=Style(capitalize=True)),
)


def iter_pronouns(sentence: RussianSentence) -> Iterator[RussianForm]:
    """Each pronoun, followed by the words that agree with it in an oblique case."""
    for clause in sentence.clauses:
        for index, key in enumerate(clause.keys):
            if formality := lexicon.PRONOUN_FORMALITY.get(key):
                pronoun = create_form(clause, index, formality, FormKind.PRONOUN, _PRONOUN)
                yield pronoun
                yield from iter_oblique_emphatics(pronoun, _has_prepositional_emphatic(pronoun))
                yield from iter_object_predicates(pronoun)


def _has_prepositional_emphatic(form: RussianForm) -> bool:
    is_emphasised = "самих" in (form.clause.get_key(form.index - 1), form.clause.get_key(form.index + 1))
    return is_emphasised and form.key == "вас" and convert_pronoun(form) == "тебе"


def is_title(form: RussianForm) -> bool:
    """Ваше Величество, Ваша честь."""
    if form.kind is not FormKind.PRONOUN or not form.key.startswith("ваш"):
        return False
    return form.clause.keys == ["ваша", "честь"] or bool(
        get_lemmas(form.clause.get_key(form.index + 1)) & lexicon.TITLES
    )


def convert_pronoun(form: RussianForm) -> str:
    """The pronoun of the other register. Вас is also the prepositional case: о вас ↔ о тебе."""
    preposition = form.clause.get_key(form.index - 1)
    if preposition in ("самом", "самих"):
        preposition = form.clause.get_key(form.index - 2)
    if form.key == "тебе" and preposition in ("о", "об", "при", "в", "на"):
        return "вас"
    if form.key == "вас" and _is_prepositional_case(form, preposition):
        return "тебе"
    return lexicon.FORMAL_PRONOUN.get(form.key) or lexicon.INFORMAL_PRONOUN[form.key]


def _is_prepositional_case(form: RussianForm, preposition: str) -> bool:
    keys = form.clause.keys
    if preposition == "в":
        return all(get_lemmas(key).isdisjoint(lexicon.TAKES_ACCUSATIVE_WITH_V) for key in keys)
    if preposition != "на":
        return preposition in ("о", "при")
    heads = [key for key in keys if is_predicate(key) or is_infinitive(key) or find_analysis(key, "GRND")]
    if not heads:  # на тебе красивое платье, but вся надежда на тебя
        return form.index == 1 or keys[0] == "что"
    # Женится на тебе, but смотрит на тебя.
    governors = [key for key in heads if "быть" not in get_lemmas(key)] or heads
    is_adjacent = form.index <= 3 + keys.index(governors[-1])
    return is_adjacent and any(get_lemmas(key) & lexicon.TAKES_PREPOSITIONAL_WITH_NA for key in governors)
