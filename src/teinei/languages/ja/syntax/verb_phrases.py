"""A verb with the main verb or the verbal noun that carries its meaning."""

from teinei.languages.ja.morphology.verbs import Ending, can_conjugate, identify_verb
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Sentence


class VerbPhrase:
    """The verb at token index `head`, which `predicate` ends.

    Attributes:
        is_auxiliary: The verb follows a て-form, as in 読んでいる.
        main_index: The index of that て-form's verb, or else `head`.
        main_verb: The dictionary form at `main_index`.
        verbal_noun: The noun of 連絡する and of 連絡をする, or "".
    """

    def __init__(self, sentence: Sentence, predicate: Predicate, head: int, ending: Ending) -> None:
        self.sentence, self.predicate, self.head, self.ending = sentence, predicate, head, ending
        self.tokens = tokens = sentence.tokens
        self.previous, self.lemma = tokens[head - 1], tokens[head].lemma
        self.verb = identify_verb(tokens, head)
        self.is_auxiliary = self.previous.is_te and can_conjugate(tokens[head - 2])
        self.main_index = head - 2 * self.is_auxiliary
        self.main_verb = identify_verb(tokens, self.main_index).base if self.is_auxiliary else self.verb.base
        noun = tokens[self.main_index - 1 - (tokens[self.main_index - 1].text == "を")]
        self.verbal_noun = noun.text if self.main_verb == "する" else ""
