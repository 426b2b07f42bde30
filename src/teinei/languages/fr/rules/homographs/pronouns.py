"""Names, nouns and verbs that are spelled like a pronoun or a possessive."""

from teinei.english.word_cues import has_any_word
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import TU, analyze_verb, find_finite_forms, get_word_classes, is_noun
from teinei.languages.fr.syntax import Parse
from teinei.text.markup import PLACEHOLDER


def is_proper_name(parse: Parse, index: int) -> bool:
    return parse.tokens[index].text[0].isupper() and bool(_NAME_CHAIN.find_value(parse, index))


@define_decision(
    "fr.homograph.acronym",
    "a word in capitals inside lower-case text is an acronym",
    Example("Le fichier TES est prêt.", "formal"),
    Example("Le départ est à 14 h TU.", "formal"),
)
def _check_acronym(parse: Parse, index: int) -> bool | None:
    word = parse.tokens[index].text
    if word not in lexicon.ACRONYMS:
        return None
    if word == "STP":
        return parse.get_key(index - 1) in lexicon.WORDS_BEFORE_STP_ACRONYM
    is_upper_case_text = any(
        parse.is_word(other) and parse.tokens[other].text.isupper() for other in (index - 1, index + 1)
    )
    return not is_upper_case_text and not (word == "TU" and find_finite_forms(parse.get_key(index + 1), TU))


@define_decision(
    "fr.homograph.foreign-name",
    "a capitalised word before a capitalised foreign word is part of a name",
    Example("Le lac Te Anau est profond.", "formal"),
    Example("Il va à Ta Prohm.", "formal"),
)
def _check_foreign_name(parse: Parse, index: int) -> bool | None:
    word, after = parse.get_key(index), parse.get_key(index + 1)
    if (
        word not in lexicon.NAME_SYLLABLES
        or not after.isalpha()
        or not all(token.text.istitle() for token in parse.tokens[index : index + 2])
    ):
        return None
    is_french = get_word_classes(after) or is_noun(after) or analyze_verb(after) or after in lexicon.CLITICS
    return not is_french and (parse.is_name(index) or word in ("tu", "te"))


_NAME_CHAIN = DecisionChain(_check_acronym, _check_foreign_name)


def is_tu_homograph(parse: Parse, index: int, verb_index: int) -> bool:
    """For a *tu* without an agreeing verb: a participle (il s'est tu), a name, or a noun (le tu)."""
    auxiliary = parse.get_key(parse.skip_adverbs(index - 1, -1))
    return (
        auxiliary in lexicon.AUXILIARIES_OF_TAIRE
        or auxiliary == "-il"
        or parse.get_key(index - 1) in ("le", "du", "au")
        or (
            verb_index < len(parse.tokens)
            and parse.is_name(verb_index)
            and not analyze_verb(parse.get_key(verb_index))
        )
    )


def is_tone_noun(parse: Parse, index: int) -> bool:
    """*Ton* is also "tone": le ton, un ton sec, changer de ton, ton sur ton. Not in *ton ou ta collègue*."""
    before, after = parse.get_key(index - 1), parse.get_key(index + 1)
    if before in lexicon.MASCULINE_DETERMINERS or (
        before in lexicon.TONE_ADJECTIVES and parse.get_key(index - 2) in lexicon.MASCULINE_DETERMINERS
    ):
        return True
    return after in lexicon.WORDS_AFTER_TONE and not (
        after == "ou" and parse.get_key(index + 2) in ("ta", "tes")
    )


def is_tenir_form(parse: Parse, index: int) -> bool:
    """Je les tiens, unlike *les tiens*."""
    start = parse.find_clitic_start(index)
    return parse.get_key(index) != "tien" and (
        parse.get_key(start - 1) in lexicon.OTHER_SUBJECTS
        or parse.get_key(start - 1) in ("tu", "elle", "qui")
        or parse.get_key(start) in lexicon.NEGATION
        or parse.get_key(index + 1) == "-tu"
    )


def is_appointment_noun(parse: Parse, index: int) -> bool:
    """Whether the *rendez-vous* whose first token is at `index` is the noun."""
    return bool(_APPOINTMENT_CHAIN.find_value(parse, index))


@define_decision(
    "fr.homograph.rendez-vous-verb",
    "“rendez-vous” is a verb before “compte”, after “vous” and after a question word",
    Example("Vous rendez-vous compte ?", "informal", "Te rends-tu compte ?"),
)
def _check_verb_syntax(parse: Parse, index: int) -> bool | None:
    before = parse.get_key(index - 1)
    is_question = (
        before in lexicon.QUESTION_WORDS
        and before not in ("quel", "quels")
        and parse.get_terminator(index) == "?"
    )
    return False if parse.get_key(index + 2) == "compte" or before == "vous" or is_question else None


@define_decision(
    "fr.homograph.rendez-vous-noun",
    "“rendez-vous” is a noun, unless it starts a clause and has a destination",
    Example("Le rendez-vous est à midi.", "informal"),
)
def _check_noun_syntax(parse: Parse, index: int) -> bool | None:
    is_clause_internal = parse.is_word(index - 1) and parse.get_key(index - 1) not in lexicon.CLAUSE_OPENERS
    return (
        True
        if is_clause_internal or parse.get_key(index + 2) not in lexicon.DESTINATION_PREPOSITIONS
        else None
    )


@define_decision(
    "fr.homograph.rendez-vous-source",
    "“rendez-vous” is a verb if the source has a verb of motion",
    Example("Rendez-vous à la gare.", "informal", "Rends-toi à la gare.", source="Go to the station."),
)
def _check_source_verb(parse: Parse, index: int) -> bool | None:
    source = parse.get_source(index)
    return not has_any_word(source, lexicon.SE_RENDRE_GLOSSES) if source else None


@define_decision(
    "fr.homograph.rendez-vous-destination",
    "“rendez-vous” is a verb before “sur” or “dans” and a noun phrase that is not a time",
    Example("Rendez-vous sur la page d'accueil.", "informal", "Rends-toi sur la page d'accueil."),
    Example("Rendez-vous dans une heure.", "informal"),
)
def _check_destination(parse: Parse, index: int) -> bool | None:
    has_time = not lexicon.TIME_NOUNS.isdisjoint(parse.keys[index + 3 : index + 6])
    has_noun_phrase = (
        parse.get_key(index + 3) in lexicon.DETERMINERS
        or parse.get_key(index + 3) == PLACEHOLDER
        or (parse.is_word(index + 3) and parse.is_name(index + 3))
    )
    return parse.get_key(index + 2) not in ("sur", "dans") or has_time or not has_noun_phrase


_APPOINTMENT_CHAIN = DecisionChain(
    _check_verb_syntax, _check_noun_syntax, _check_source_verb, _check_destination
)
