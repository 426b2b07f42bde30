"""A predicate with its final particles and its position in the sentence."""

from dataclasses import dataclass

from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import Inflection, PredicateKind
from teinei.languages.ja.morphology.morphemes import Morpheme, join_tokens
from teinei.languages.ja.morphology.verbs import Ending
from teinei.languages.ja.syntax.sentences import Position, Sentence

SENTENCE_FINAL_KINDS = (PredicateKind.REQUEST, PredicateKind.COMMAND, PredicateKind.COLLOQUIAL)
"""These are predicates only at the end of a sentence, and take no modal particle."""
_MAX_PARTICLES = 3


@dataclass(slots=True)
class Predicate:
    """Token indices: `head` conjugates, `last` ends the conjugation, and particles follow up to `stop`."""

    kind: PredicateKind
    ending: Ending
    head: int
    last: int
    stop: int
    particles: str
    position: Position
    is_polite: bool
    is_question: bool

    @property
    def is_bare_request(self) -> bool:
        """A て-form with nothing after it."""
        return not self.is_polite and self.kind is PredicateKind.REQUEST and not self.particles


def create_predicate(sentence: Sentence, inflection: Inflection, *, is_polite: bool) -> Predicate:
    tokens = sentence.tokens
    kind, ending, head, last = inflection
    stop = last + 1
    while stop <= last + _MAX_PARTICLES and _is_final_particle(tokens[stop], tokens[stop - 1]):
        stop += 1
    particles = join_tokens(tokens[last + 1 : stop]).rstrip(lexicon.LENGTHENING_MARKS)
    if particles:
        is_question = particles in ("か", "かい", "い")
    else:
        is_question = is_question_mark(tokens[stop]) or has_alternative_question(tokens, stop)
    position = sentence.classify_position(stop)
    return Predicate(kind, ending, head, last, stop, particles, position, is_polite, is_question)


def _is_final_particle(token: Morpheme, previous: Morpheme) -> bool:
    if token.start > previous.end or token.text == "の":
        return False
    return token.subpos == "終助詞" or token.text == "か" or (token.text == "も" and previous.text == "か")


def is_question_mark(token: Morpheme) -> bool:
    return token.text[:1] in lexicon.QUESTION_MARKS


def has_alternative_question(tokens: list[Morpheme], index: int) -> bool:
    """、それとも starts at `index`, so what precedes it is a question."""
    return tokens[index].text in lexicon.COMMAS and join_tokens(tokens[index + 1 : index + 4]).startswith(
        "それとも"
    )


def can_modify_noun(tokens: list[Morpheme], predicate: Predicate) -> bool:
    """Of the copulas, a noun can follow である and だった, but not だ or だろう."""
    return predicate.kind is not PredicateKind.COPULA or tokens[predicate.last].text in ("ある", "た")
