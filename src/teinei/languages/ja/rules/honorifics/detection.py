"""Finding the keigo in a sentence."""

from collections.abc import Iterator

from teinei.grammar.analysis import AnalysisInput
from teinei.languages.ja import lexicon
from teinei.languages.ja.rules.honorifics.frames import parse_frame
from teinei.languages.ja.rules.honorifics.irregular_verbs import parse_irregular_verb
from teinei.languages.ja.rules.honorifics.nouns import parse_honorific_word, parse_prefixed_noun
from teinei.languages.ja.syntax.parse import Keigo
from teinei.languages.ja.syntax.sentences import Sentence

_MAX_STEM_TOKENS = 3


def find_keigo(
    sentence: Sentence, analysis_input: AnalysisInput, skipped_indices: set[int]
) -> Iterator[Keigo]:
    """The keigo forms that do not start at a token in `skipped_indices`. No two overlap."""
    tokens = sentence.tokens
    previous_last = -1
    for index in range(sentence.first, sentence.stop):
        token = tokens[index]
        if token.lemma in lexicon.HONORIFIC_PREFIXES:
            keigo = _parse_prefixed_word(sentence, index)
        elif token.lemma in lexicon.IRREGULAR_KEIGO:
            keigo = parse_irregular_verb(sentence, index, analysis_input)
        elif token.text in lexicon.HONORIFIC_WORDS:
            keigo = parse_honorific_word(tokens, index)
        else:
            continue
        if keigo and index > previous_last and index not in skipped_indices:
            previous_last = keigo.last
            yield keigo


def _parse_prefixed_word(sentence: Sentence, first: int) -> Keigo | None:
    """お and ご before the stem of a verb (お読みになる, ご案内する) or before a noun (ご住所)."""
    tokens = sentence.tokens
    if tokens[first].lemma != "御":  # ご覧 and おいで are single tokens
        return parse_frame(tokens, first, first, tokens[first].text[1:]) or parse_prefixed_noun(
            tokens, first, first
        )
    stem = ""
    for last in range(first + 1, first + 1 + _MAX_STEM_TOKENS):
        token = tokens[last]
        if not (token.is_nominal or token.form.startswith("連用形")) or token.lemma in ("だ", "です"):
            break
        stem += token.text
        if keigo := parse_frame(tokens, first, last, stem):
            return keigo
    return parse_prefixed_noun(tokens, first, first + 1)
