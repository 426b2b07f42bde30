"""Where German sentences and clauses start, also without punctuation."""

from collections.abc import Sequence

from teinei.grammar.clauses import Clause
from teinei.grammar.segmenter import Boundary
from teinei.grammar.tokens import Token
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import can_be_noun, find_verb
from teinei.languages.de.syntax import is_noun
from teinei.languages.germanic.syntax import MAX_CLAUSE_TOKENS, GermanicSegmenter, compile_token_pattern


class GermanSegmenter(GermanicSegmenter):
    token_pattern = compile_token_pattern(lexicon.ABBREVIATIONS)
    coordinators = lexicon.COORDINATORS
    initial_coordinators = lexicon.INITIAL_COORDINATORS
    clause_start_candidates = (
        lexicon.SUBORDINATORS
        | lexicon.BEFORE_SUBJECT
        | lexicon.RELATIVES
        | lexicon.SENTENCE_INITIAL_VERBS
        | {"sie", "du", "bitte", "noch"}
    )

    def classify_token(self, tokens: Sequence[Token], index: int, clause: Clause) -> Boundary | None:
        key = tokens[index].key
        if key == ",":
            return Boundary.SEPARATOR
        if key == "." and clause.sentence.clauses:
            return self._terminate_sentence(clause)
        if (
            key in lexicon.RELATIVES
            and len(clause.keys) < MAX_CLAUSE_TOKENS
            and index + 1 < len(tokens)
            and tokens[index + 1].key not in lexicon.SUBJECT_PRONOUNS_WITH_SIE
        ):
            return None  # an article, the commonest token here
        if key.isalpha():
            if key == "noch" and "weder" in clause.keys:
                return Boundary.CONJUNCTION
            if key == "wie" and _is_noun_comparison(tokens, index, clause):
                return None
        elif index + 1 < len(tokens) and (boundary := self._classify_sign(tokens, index, clause)):
            return boundary
        return GermanicSegmenter.classify_token(self, tokens, index, clause)  # super() is slower

    def _classify_sign(self, tokens: Sequence[Token], index: int, clause: Clause) -> Boundary | None:
        """The boundary at a token that is not a plain word, where German has a rule of its own."""
        key = tokens[index].key
        if key in ("…", "..."):
            return Boundary.IGNORED if _is_label_ellipsis(tokens, index) else None
        if key == ")":
            is_after_marker = (
                not clause.index and len(clause.keys) == 1 and _is_list_marker(tokens, index - 1)
            )
            return self._terminate_sentence(clause) if is_after_marker else None
        if not (key[0].isdigit() or key[-1] == "."):
            return None
        is_inline_marker = tokens[index + 1].key == ")" and index + 2 < len(tokens) and clause.keys
        if is_inline_marker and _is_sentence_opener(tokens, index + 2):
            return self._terminate_sentence(clause)
        return self._classify_number(tokens, index, clause)

    def _terminate_sentence(self, clause: Clause) -> Boundary:
        self._terminated_sentence = clause.sentence
        return Boundary.TERMINATOR

    def _classify_number(self, tokens: Sequence[Token], index: int, clause: Clause) -> Boundary | None:
        """A number or an abbreviation can be a list marker, or the end of a heading or of a sentence."""
        key, next_token = tokens[index].key, tokens[index + 1]
        if not clause.sentence.clauses:
            is_marker = _is_list_marker(tokens, index) or (
                key[0].isdigit() and _is_sentence_opener(tokens, index + 1)
            )
            return Boundary.IGNORED if is_marker else None
        if not next_token.text.istitle() or clause.get_key(len(clause.keys) - 1) in lexicon.DETERMINERS:
            return None
        is_final = (
            bool(lexicon.SENTENCE_FINAL_ABBREVIATION.fullmatch(key)) and tokens[index - 1].key[1:] != "."
        )
        is_heading = key.isdigit() and len(clause.keys) == 1 and clause.keys[0] not in lexicon.FUNCTION_WORDS
        if (is_final and next_token.key in lexicon.FUNCTION_WORDS) or (
            (is_final or is_heading) and _is_sentence_opener(tokens, index + 1)
        ):
            return self._terminate_sentence(clause)
        return None

    def is_clause_start(self, clause: Clause, token: Token, next_token: Token) -> bool:
        key, previous_key = token.key, clause.keys[-1]
        if key in lexicon.SUBORDINATORS:
            return token.text != "Ehe" and (
                len(clause.keys) > 1 or previous_key not in lexicon.BEFORE_SUBORDINATOR
            )
        if key == "noch":
            return False
        if key in ("sie", "du"):
            return _is_opinion_complement(clause, next_token)
        if key in lexicon.SENTENCE_INITIAL_VERBS:  # A full stop is missing.
            return (
                token.text.istitle() and next_token.text == "Sie" and previous_key not in lexicon.DETERMINERS
            )
        if key == "bitte":
            return (
                token.text == "Bitte"
                and previous_key not in lexicon.DETERMINERS
                and next_token.text.islower()
            )
        if next_token.key not in lexicon.SUBJECT_PRONOUNS_WITH_SIE or previous_key in lexicon.PREPOSITIONS:
            return False
        return (
            key in lexicon.BEFORE_SUBJECT or is_noun(clause, len(clause.keys) - 1) or previous_key == "alles"
        )

    def is_line_continuation(self, previous_token: Token, next_token: Token) -> bool:
        if next_token.text.islower() or previous_token.key in lexicon.NON_FINAL_WORDS:
            return True
        if next_token.key in lexicon.FORMAL_WORDS:
            return previous_token.key in lexicon.SUBJECT_PRONOUNS_WITH_SIE or (
                previous_token.text.islower() and next_token.key in ("sie", "ihnen")
            )
        is_common_noun = next_token.key not in lexicon.FUNCTION_WORDS and find_verb(next_token.key) is None
        return (
            is_common_noun
            and next_token.text.isalpha()
            and (previous_token.text.islower() or previous_token.key == "sie")
        )


def _is_opinion_complement(clause: Clause, verb_token: Token) -> bool:
    """A subject and `verb_token` start a new clause after `clause`: *ich hoffe Sie haben Zeit*."""
    last_key = clause.keys[-1]
    if last_key not in lexicon.OPINION_FORMS or last_key.endswith("n"):
        return False
    verb = find_verb(verb_token.key)
    return (
        clause.get_key(len(clause.keys) - 2) in ("ich", "")
        and verb is not None
        and not verb.adjective
        and bool(verb.sie_form or verb.du_form)
    )


def _is_list_marker(tokens: Sequence[Token], index: int) -> bool:
    """*1.*, *a)* or *2.1* at the start of a sentence."""
    key = tokens[index].key
    return (key[-1] == "." or tokens[index + 1].key == ")") and bool(lexicon.LIST_MARKER.fullmatch(key))


def _is_sentence_opener(tokens: Sequence[Token], index: int) -> bool:
    """The token has a capital letter and is a verb, which cannot continue a sentence."""
    token = tokens[index]
    if not token.text.istitle() or not token.key.isalpha():
        return False
    verb = find_verb(token.key)
    next_text = tokens[index + 1].text if index + 1 < len(tokens) else ""
    if verb is None:
        return token.key == "bitte" and next_text.islower()
    if verb.du_imperative:
        return next_text == "Sie"
    is_before_object = next_text in lexicon.OBJECT_STARTS
    return bool(verb.sie_imperative) and (is_before_object or not (verb.adjective or can_be_noun(token.key)))


def _is_label_ellipsis(tokens: Sequence[Token], index: int) -> bool:
    """The ellipsis ends the name of a command inside a sentence: *wenn Sie Drucken… wählen*."""
    next_text = tokens[index + 1].text
    if next_text in (",", "–", "/"):
        return True
    is_after_name = any(token.text.istitle() for token in tokens[max(index - 2, 1) : index])
    return is_after_name and next_text.islower() and next_text not in lexicon.PRONOUNS


def _is_noun_comparison(tokens: Sequence[Token], index: int, clause: Clause) -> bool:
    """*wie Sie* belongs to the noun before it, and starts no clause: *Kunden wie Sie sind selten*."""
    if not clause.keys or not clause.tokens[-1].text.istitle() or clause.keys[-1] in lexicon.FUNCTION_WORDS:
        return False
    keys = [token.key for token in tokens[index + 1 : index + 3]]
    if keys[:1] not in (["sie"], ["du"]):
        return False
    return len(keys) == 1 or not keys[1].isalpha() or clause.keys[-1].endswith(lexicon.COMPARED_NOUNS)
