"""Telling a reflexive imperative (asseyez-vous) from a question (aimez-vous)."""

from teinei.english.sentence_mood import is_question_without_imperative
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import WordClass, get_word_classes, is_infinitive, is_noun
from teinei.languages.fr.syntax import Parse


def is_reflexive_imperative(parse: Parse, index: int, infinitive: str) -> bool:
    """Whether the form of `infinitive` at `index`, which has *-vous* attached, is an imperative."""
    return _REFLEXIVE_CHAIN.find_value(parse, index, infinitive) is not False


@define_decision(
    "fr.imperative.with-adverbial-pronoun",
    "only an imperative takes “-en” or “-y” after “-vous”",
    Example("Allez-vous-en !", "informal", "Va-t'en !"),
)
def _check_adverbial_pronoun(parse: Parse, index: int, infinitive: str) -> bool | None:
    return True if parse.get_key(index + 2) in ("-en", "-y") else None


@define_decision(
    "fr.imperative.question-syntax",
    "a verb with “-vous” after a pronoun or a question word is a question",
    Example("Où dormez-vous", "informal", "Où dors-tu"),
)
def _check_question_syntax(parse: Parse, index: int, infinitive: str) -> bool | None:
    if parse.find_clitic_start(index) < index:
        return False
    for other in parse.get_preceding(index):
        if parse.get_key(other) in lexicon.CLAUSE_BREAKS or parse.is_address_verb(other):
            break
        if parse.get_key(other) in lexicon.QUESTION_WORDS:
            return False
    return None


@define_decision(
    "fr.imperative.reflexive-verb",
    "a verb that is usually reflexive is an imperative, unless it has an object in a question",
    Example("Asseyez-vous.", "informal", "Assieds-toi."),
    Example("Sentez-vous une douleur ?", "informal", "Sens-tu une douleur ?"),
)
def _check_reflexive_verb(parse: Parse, index: int, infinitive: str) -> bool | None:
    if infinitive not in lexicon.REFLEXIVE_IMPERATIVE_VERBS:
        return None
    return (
        parse.get_terminator(index) != "?"
        or parse.get_key(parse.skip_adverbs(index + 2)) not in lexicon.DETERMINERS | lexicon.QUE
    )


@define_decision(
    "fr.imperative.after-question",
    "a verb with “-vous” after an inverted question is another question",
    Example("Aimez-vous le thé, buvez-vous du café.", "informal", "Aimes-tu le thé, bois-tu du café."),
)
def _check_earlier_question(parse: Parse, index: int, infinitive: str) -> bool | None:
    return (
        False
        if any(parse.subject_by_verb.get(other) == other + 1 for other in parse.get_preceding(index))
        else None
    )


@define_decision(
    "fr.imperative.non-reflexive-verb",
    "a verb with “-vous” that is seldom reflexive is a question",
    Example("Aimez-vous le thé", "informal", "Aimes-tu le thé"),
)
def _check_non_reflexive_verb(parse: Parse, index: int, infinitive: str) -> bool | None:
    is_pronominal = WordClass.PRONOMINAL_VERB in get_word_classes(infinitive)
    return False if infinitive in lexicon.INTERROGATIVE_VERBS or not is_pronominal else None


@define_decision(
    "fr.imperative.causative",
    "before an infinitive, only “faites-vous” and “laissez-vous” are imperatives",
    Example("Faites-vous aider.", "informal", "Fais-toi aider."),
    Example("Comptez-vous venir", "informal", "Comptes-tu venir"),
)
def _check_causative(parse: Parse, index: int, infinitive: str) -> bool | None:
    after = parse.get_key(index + 2)
    return infinitive in ("faire", "laisser") if is_infinitive(after) and not is_noun(after) else None


@define_decision(
    "fr.imperative.question-mark",
    "a verb with “-vous” in a question is no imperative, unless a colon follows",
    Example("Fermez-vous la porte ?", "informal", "Fermes-tu la porte ?"),
    Example("Demandez-vous : pourquoi ?", "informal", "Demande-toi : pourquoi ?"),
)
def _check_question_mark(parse: Parse, index: int, infinitive: str) -> bool | None:
    if parse.get_terminator(index) == "?":
        return parse.get_key(index + 2) == ":"
    source = parse.get_source(index)
    return False if source and is_question_without_imperative(source) else None


@define_decision(
    "fr.imperative.parenthetical",
    "“dites-vous” after a comma is a parenthetical clause",
    Example("C'est faux, dites-vous.", "informal", "C'est faux, dis-tu."),
)
def _check_parenthetical(parse: Parse, index: int, infinitive: str) -> bool | None:
    return (
        False
        if parse.get_key(index - 1) == "," and infinitive == "dire" and not parse.is_word(index + 2)
        else None
    )


_REFLEXIVE_CHAIN = DecisionChain(
    _check_adverbial_pronoun,
    _check_question_syntax,
    _check_reflexive_verb,
    _check_earlier_question,
    _check_non_reflexive_verb,
    _check_causative,
    _check_question_mark,
    _check_parenthetical,
)
