"""The participants of a predicate, which decide between respectful and humble forms."""

from enum import Enum, auto
from typing import NamedTuple

from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.syntax.sentences import MAX_LOOKAROUND_TOKENS, Sentence, is_conjunctive_particle


class Party(Enum):
    SPEAKER = auto()
    RESPECTED = auto()
    """The listener, or someone who is named with a title."""
    OTHER = auto()
    """Anyone else."""
    THING = auto()
    UNKNOWN = auto()
    """Only the omitted subject of a verb can be unknown."""


class Subject(NamedTuple):
    party: Party
    particle: str


def classify_party(tokens: list[Morpheme], index: int) -> Party:
    """The referent of the noun phrase that ends at `index`."""
    if tokens[index].text in lexicon.PLURAL_SUFFIXES and tokens[index - 1].is_nominal:
        index -= 1
    token, previous = tokens[index], tokens[index - 1]
    if token.text in lexicon.SPEAKERS:
        return Party.SPEAKER
    if token.text in lexicon.LISTENERS:
        return Party.RESPECTED
    if (
        token.text.endswith(lexicon.TITLES)
        and token.lemma not in lexicon.NOT_TITLES
        and previous.text != "屋"
        and not previous.text.endswith(lexicon.GREETING_STEMS)
    ):
        first = index - (previous.is_nominal or previous.lemma == "御")
        is_in_group = tokens[first - 1].text == "の" and tokens[first - 2].text in lexicon.IN_GROUP_POSSESSORS
        return Party.OTHER if is_in_group else Party.RESPECTED
    is_person = (
        token.text in lexicon.OTHER_PEOPLE
        or token.usage == "人名"
        or token.text.endswith(lexicon.PERSON_SUFFIXES)
    )
    return Party.OTHER if is_person else Party.THING


def find_subject(sentence: Sentence, head: int) -> Subject | None:
    """The nearest subject or topic before index `head`. One that may belong to another verb is `OTHER`."""
    tokens = sentence.tokens
    is_past_verb = is_past_clause = False
    fallback: Subject | None = None
    for index in sentence.get_lookbehind_range(head):
        token, previous = tokens[index], tokens[index - 1]
        is_past_verb = is_past_verb or (
            index < head - 1 and (token.is_verb or token.form.startswith("終止形"))
        )
        is_past_clause = is_past_clause or _is_clause_boundary(token, previous)
        if token.text not in ("は", "が", "も") or token.pos != "助詞":
            continue
        if not previous.is_nominal and previous.subpos not in ("準体助詞", "括弧閉"):
            continue
        party = classify_party(tokens, index - 1)
        if party is Party.THING:
            if token.text == "が" and not is_past_verb:
                return Subject(party, token.text)
            if token.text != "が" and not is_past_clause and not _is_setting(previous):
                fallback = fallback or Subject(party, token.text)
        elif (token.text == "が" and is_past_verb) or (is_past_clause and party is not Party.SPEAKER):
            fallback = fallback or Subject(Party.OTHER, token.text)
        else:
            return Subject(party, token.text)
    return fallback


def _is_clause_boundary(token: Morpheme, previous: Morpheme) -> bool:
    return (
        is_conjunctive_particle(token)
        or token.text in ("たら", "なら")
        or (token.text == "で" and previous.text == "の")
    )


def _is_setting(noun: Morpheme) -> bool:
    """今日は and この件は say when or about what, not who."""
    return noun.usage == "副詞可能" or noun.text in lexicon.SETTING_NOUNS


def find_personal_topic(sentence: Sentence, head: int) -> Party | None:
    """The person that は marks in a sentence whose subject is a thing: 先生は経験がある."""
    tokens = sentence.tokens
    indices = range(max(sentence.first, head - MAX_LOOKAROUND_TOKENS), head)
    topic_indices = (index - 1 for index in indices if tokens[index].text == "は")
    topics = (classify_party(tokens, index - (tokens[index].text == "に")) for index in topic_indices)
    return next((party for party in topics if party is not Party.THING), None)


def find_affected_party(sentence: Sentence, head: int) -> Party | None:
    """The goal of the verb at `head`, or the possessor of its object: 先生に会う, 先生の絵を見る."""
    tokens = sentence.tokens
    for index in sentence.get_lookbehind_range(head):
        token = tokens[index]
        if is_conjunctive_particle(token):
            break
        if token.text in lexicon.OBJECT_PARTICLES and token.pos == "助詞":
            party = classify_party(tokens, index - 1)
            if party is Party.RESPECTED or tokens[index - 1].text in ("そちら", "宅"):
                return Party.RESPECTED
            if party is Party.OTHER:
                return party
    return None
