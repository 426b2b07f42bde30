"""Tu, te and toi, with the verb of each subject."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    IL,
    JE,
    TU,
    VerbForm,
    find_finite_forms,
    guess_finite_forms,
    is_noun,
)
from teinei.languages.fr.rules.homographs.pronouns import is_tu_homograph
from teinei.languages.fr.rules.pronouns.personal import (
    MISSING_VERB,
    analyze_verb_of_stressed,
    is_unhyphenated_inversion,
)
from teinei.languages.fr.rules.verbs.agreement import add_agreeing_verb
from teinei.languages.fr.syntax import INFORMAL, Parse, Role

_SUBJECT = Rule(
    "fr.pronoun.informal-subject",
    "informal subject pronoun",
    Example("Tu es en avance.", "formal", "Vous êtes en avance."),
    feature_name="informal subject pronoun",
)
_OBJECT = Rule(
    "fr.pronoun.informal-object",
    "informal object pronoun",
    Example("Je te vois.", "formal", "Je vous vois."),
    feature_name="informal object pronoun",
)
_STRESSED = Rule(
    "fr.pronoun.informal-stressed",
    "informal stressed pronoun",
    Example("C'est pour toi.", "formal", "C'est pour vous."),
    feature_name="informal stressed pronoun",
)
_REFLEXIVE = Rule(
    "fr.pronoun.informal-reflexive",
    "informal reflexive pronoun",
    Example("Assieds-toi.", "formal", "Asseyez-vous."),
    feature_name="informal reflexive pronoun",
)
_UNCLASSIFIED = Rule(
    "fr.pronoun.informal-unclassified",
    "informal pronoun",
    Example("Léa t'as vu ?", "formal", is_unresolved=True),
    feature_name="informal pronoun",
)
_SUBJECT_OR_OBJECT = Rule(
    "fr.pronoun.subject-or-object",
    "this may be “tu” or “te”",
    Example("Léa t'as vu ?", "formal", is_unresolved=True),
)

_SUBJECTS = lexicon.NON_ADDRESS_SUBJECTS | {"tu"}
_WORDS_BEFORE_OBJECT = _SUBJECTS | lexicon.NEGATION | {"qui"}
_WORDS_BEFORE_SUBJECT = (
    lexicon.CLAUSE_OPENERS | lexicon.SUBORDINATORS | lexicon.QUESTION_WORDS | lexicon.ADVERBS
)


def analyze_tu(parse: Parse, index: int) -> None:
    verb_index = parse.skip_clitics(index + 1)
    if is_unhyphenated_inversion(parse, index, TU):
        analyze_inverted_tu(parse, index)
    elif find_finite_forms(parse.get_key(verb_index), TU) or not is_tu_homograph(parse, index, verb_index):
        _add_subject(parse, index, verb_index, _analyze_verb_of_tu(parse.get_key(verb_index)), "vous")


def analyze_inverted_tu(parse: Parse, index: int) -> None:
    """Aimes-tu → aimez-vous. After another subject it is Quebec's question particle: c'est-tu vrai ?"""
    is_particle = parse.get_key(parse.find_clitic_start(index - 1) - 1) in _SUBJECTS
    _add_subject(
        parse, index, index - 1, () if is_particle else _analyze_verb_of_tu(parse.get_key(index - 1)), "-vous"
    )


def _analyze_verb_of_tu(word: str) -> tuple[VerbForm, ...]:
    """Chat often spells the verb as it sounds: tu peut, tu mange."""
    return find_finite_forms(word, TU) or find_finite_forms(word, JE, IL) or guess_finite_forms(word, TU)


def _add_subject(
    parse: Parse, index: int, verb_index: int, analyses: tuple[VerbForm, ...], replacement: str
) -> None:
    if analyses:
        parse.add_form(index, INFORMAL, _SUBJECT, replacement)
        add_agreeing_verb(parse, index, verb_index, analyses, INFORMAL)
    else:
        parse.add_form(index, INFORMAL, _SUBJECT, ambiguity_rule=MISSING_VERB)


def analyze_te(parse: Parse, index: int) -> None:
    """*Te* is an object. In speech *t'* is also the subject: t'as vu → vous avez vu."""
    verb_index = parse.skip_clitics(index + 1)
    word, before = parse.get_key(verb_index), parse.get_key(index - 1)
    if word == "il" or (word in ("elle", "on") and before not in lexicon.NEGATION):  # a t'il, for a-t-il
        return
    analyses = find_finite_forms(word, TU)
    if not (analyses and _is_elided_subject(parse, index, verb_index)):
        if parse.is_word(index + 1):
            parse.add_form(index, INFORMAL, _OBJECT, "vous")
    elif (
        index
        and (parse.tokens[index - 1].text.istitle() or is_noun(before))
        and before not in _WORDS_BEFORE_SUBJECT
    ):
        # "Léa t'as vu" has a vocative, or misspells "t'a".
        parse.add_form(index, INFORMAL, _UNCLASSIFIED, ambiguity_rule=_SUBJECT_OR_OBJECT)
    else:
        _add_subject(parse, index, verb_index, analyses, "vous")


def _is_elided_subject(parse: Parse, index: int, verb_index: int) -> bool:
    """A *t'* whose verb has no other subject, and is not the imperative *t'en fais pas*."""
    return (
        parse.get_key(index) == "t'"
        and parse.get_key(index - 1) not in _WORDS_BEFORE_OBJECT
        and parse.get_key(verb_index + 1) not in lexicon.INVERTED_SUBJECTS
        and parse.keys[index + 1 : verb_index + 2] != ["en", "fais", "pas"]
    )


def analyze_toi(parse: Parse, index: int) -> None:
    parse.add_form(
        index, INFORMAL, _STRESSED, parse.get_key(index).replace("toi", "vous"), role=Role.STRESSED
    )
    analyze_verb_of_stressed(parse, index, INFORMAL)


def analyze_enclitic_toi(parse: Parse, index: int) -> None:
    """Assieds-toi → asseyez-vous, va-t'en → allez-vous-en."""
    replacement = "-vous-" if parse.get_key(index) == "-t'" else "-vous"
    parse.add_form(index, INFORMAL, _REFLEXIVE, replacement, role=Role.REFLEXIVE)
