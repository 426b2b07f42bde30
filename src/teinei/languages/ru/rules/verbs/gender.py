"""The listener's gender, which a singular past tense or adjective agrees with."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import GENDER_TAG, analyze_word, find_analysis, get_probability
from teinei.languages.ru.syntax import (
    INFORMAL,
    FormKind,
    Parse,
    RussianClause,
    iter_complement,
    iter_vocatives,
)
from teinei.types import Gender

UNKNOWN_GENDER = Rule(
    "ru.verb.unknown-gender",
    "ты needs the listener's gender: set `listener_gender`",
    Example("Вы уже поели?", "informal", is_unresolved=True),
)


def find_listener_gender(parse: Parse) -> Gender | None:
    """The gender that the text shows, unless it shows both."""
    genders = {
        _find_vocative_gender(clause) for sentence in parse.sentences for clause in iter_vocatives(sentence)
    }
    for form in parse.forms:
        if form.tags and form.formality is INFORMAL and form.is_certain and form.token.text.isalpha():
            genders.add(_find_unique_gender(form.key, *form.tags))
        elif form.key in lexicon.LISTENER_SUBJECTS or (
            form.kind is FormKind.IMPERATIVE and form.key.startswith("будь")
        ):
            genders.add(_find_complement_gender(list(iter_complement(form.clause, form.index, "sing"))))
    genders.discard(None)
    return genders.pop() if len(genders) == 1 else None


def _find_unique_gender(key: str, *tags: str) -> Gender | None:
    genders = [gender for gender, tag in GENDER_TAG.items() if find_analysis(key, *tags, tag)]
    return (
        genders[0]
        if len(genders) == 1 and not find_analysis(key, "ms-f") and not find_analysis(key, "Ms-f")
        else None
    )


def _get_person_gender(key: str) -> Gender | None:
    if key in lexicon.MASCULINE_PERSON_NOUNS:
        return Gender.MASCULINE
    return Gender.FEMININE if key in lexicon.FEMININE_PERSON_NOUNS else None


def _find_vocative_gender(clause: RussianClause) -> Gender | None:
    for _, _, text, key in clause.tokens:
        if gender := _get_person_gender(key):
            return gender
        is_name = text[0].isupper() and analyze_word(key) and analyze_word(key)[0].tags & {"Name", "Patr"}
        # Diminutives in -а and -я have both genders: Саша, Женя.
        if is_name and (gender := _find_unique_gender(key, "anim", "nomn", "sing")):
            return gender
    return None


def _find_complement_gender(keys: list[str]) -> Gender | None:
    """An adjective before a noun has the noun's gender, and not the listener's: вы хороший человек."""
    if not keys:
        return None
    if get_probability(keys[-1], "NOUN") > 0.5:
        return _get_person_gender(analyze_word(keys[-1])[0].lemma)
    return _find_unique_gender(keys[-1], "ADJF", "nomn") or _find_unique_gender(keys[-1], "ADJF", "ablt")
