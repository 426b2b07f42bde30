"""Dutch clause boundaries that no punctuation marks."""

import re
from collections.abc import Sequence

from teinei.grammar.clauses import Clause
from teinei.grammar.segmenter import Boundary
from teinei.grammar.tokens import Token
from teinei.languages.germanic.syntax import MAX_CLAUSE_TOKENS, GermanicSegmenter, compile_token_pattern
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import analyze_word


class DutchSegmenter(GermanicSegmenter):
    token_pattern = re.compile(
        f"{lexicon.LIST_MARKER}|{compile_token_pattern(lexicon.ABBREVIATIONS).pattern}"
    )
    coordinators = lexicon.COORDINATORS
    initial_coordinators = lexicon.INITIAL_COORDINATORS
    clause_start_candidates = (
        lexicon.CLAUSE_OPENERS | lexicon.RELATIVE_ADVERBS | lexicon.ADVERBS_LIKE_CONJUNCTIONS
    )

    def classify_token(self, tokens: Sequence[Token], index: int, clause: Clause) -> Boundary | None:
        key = tokens[index].key
        if key[-1] == ")" and key != ")":  # b) Meld je aan, but (zie optie b)
            return Boundary.CLOSING_BRACKET if clause.keys else Boundary.IGNORED
        if key not in lexicon.ADVERBS_LIKE_CONJUNCTIONS or not 0 < len(clause.keys) < MAX_CLAUSE_TOKENS:
            return super().classify_token(tokens, index, clause)
        next_keys = [token.key for token in tokens[index + 1 : index + 3]]
        is_conjunction = (
            _is_comparison(clause, *next_keys) if key == "dan" else _is_before_main_clause(clause, *next_keys)
        )
        return Boundary.CONJUNCTION if is_conjunction else None

    def is_clause_start(self, clause: Clause, token: Token, next_token: Token) -> bool:
        key, previous_key, next_key = token.key, clause.keys[-1], next_token.key
        if len(clause.keys) == 1 and previous_key in lexicon.BEFORE_OPENER:
            return False
        if key in lexicon.SUBORDINATORS:
            return True
        if key == "dat" and _is_awaiting_subject(clause):
            return False
        if key in lexicon.TEMPORAL_SUBORDINATORS:
            return (
                next_key in lexicon.SUBJECTS
                and previous_key not in lexicon.PRONOUNS
                and not analyze_word(previous_key).third_person
                and not _is_awaiting_verb(clause)
            )
        if key in ("dat", "die", "als") and next_key not in lexicon.SUBJECT_STARTS:
            previous_entry = analyze_word(previous_key)
            is_relative = key == "die" and bool(previous_entry.noun or previous_entry.plural_noun)
            # The determiner *dat* is singular: ik wil dat mensen komen
            next_entry = analyze_word(next_key)
            is_complement = (
                key == "dat"
                and bool(next_entry.plural_noun and previous_entry.infinitive)
                and previous_entry.infinitive != "zijn"
                and not next_entry.noun
                and len(clause.keys) > 2
            )
            return is_relative or is_complement or next_key in lexicon.NOMINAL_SUBJECT_STARTS
        return next_key in lexicon.SUBJECT_STARTS or key in lexicon.WH_WORDS

    def is_line_continuation(self, previous_token: Token, next_token: Token) -> bool:
        return next_token.text.islower() or previous_token.key in lexicon.NON_FINAL_WORDS


def _is_comparison(clause: Clause, first_key: str = "", second_key: str = "") -> bool:
    """Whether the *dan* between `clause` and the two keys starts a clause: *meer dan je denkt*."""
    return (
        first_key in ("je", "u")
        and second_key != ""
        and any(
            key in lexicon.COMPARATIVES or (key.endswith("er") and bool(analyze_word(key).adjective))
            for key in clause.keys[1:][-4:]
        )
    )


def _is_before_main_clause(clause: Clause, first_key: str = "", second_key: str = "") -> bool:
    """Whether the *maar* or *dus* between `clause` and the two keys is a conjunction, and no adverb."""
    if first_key in lexicon.NOMINATIVES or first_key in lexicon.SUBORDINATORS:
        return True
    if first_key in ("als", "wanneer", "dan"):
        return second_key in lexicon.SUBJECTS or analyze_word(second_key).is_singular_verb
    verb = analyze_word(second_key)
    return first_key in ("je", "u") and verb.is_singular_verb and not verb.noun and len(clause.keys) > 1


def _is_awaiting_verb(clause: Clause) -> bool:
    """`clause` is subordinate and has no verb yet, so no clause starts: *als je toegang (tot je map)*."""
    return (
        len(clause.keys) > 2
        and (clause.keys[0] in lexicon.SUBORDINATORS or clause.keys[0] in ("als", "dat", "wanneer"))
        and not any(
            entry.inverted_je_form or entry.third_person or entry.plural_verb
            for entry in map(analyze_word, clause.keys)
        )
    )


def _is_awaiting_subject(clause: Clause) -> bool:
    """`clause` is only adverbs and a third-person verb, so its subject follows: *hoe helpt (dat u)*."""
    verb = analyze_word(clause.keys[-1])
    return (
        bool(verb.third_person)
        and not verb.participle
        and not clause.conjunction
        and not (len(clause.keys) == 1 and verb.infinitive in lexicon.VERBS_WITH_COMPLEMENT)
        and all(key in lexicon.QUESTION_WORDS or key in lexicon.ADVERBS for key in clause.keys[:-1])
    )
