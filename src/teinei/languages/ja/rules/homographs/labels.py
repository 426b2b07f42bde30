"""Labels: buttons, headings, option descriptions and notes, which have the plain form at every level.

Only a plain form with no terminator can be one. A decision returns whether it is, or `UNDECIDED`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import find_subject_person
from teinei.english.sentence_mood import is_sentence, is_subjectless_description
from teinei.english.word_cues import has_any_word, has_final_question_mark
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import Ending, is_stative
from teinei.languages.ja.syntax.parse import SentenceParse
from teinei.languages.ja.syntax.predicates import SENTENCE_FINAL_KINDS, Predicate
from teinei.languages.ja.syntax.sentences import Position
from teinei.types import Formality

AMBIGUOUS_LABEL = Rule(
    "ja.homograph.unexplained-unterminated",
    "may be a sentence, or a label or heading that stays in the plain form",
    Example("電源が入らない", "formal", is_unresolved=True),
)

_MAX_LABEL_TOKENS = 14
_MAX_LINE_LENGTH = 200
# What may follow a label on its line: the ellipsis of a dialog, a note or an accelerator, a separator.
_LABEL_TAIL = re.compile(
    r"(?:(?<=する)(?:…|\.\.\.))?(?:\s?[(（][^\n。]{0,80}[)）])?[^\S\n]*(?:[:：;；]|\n|$)"
)
# A command-line option, or the gap between two columns.
_OPTION_PREFIX = re.compile(r"^\s*--?[A-Za-z0-9]|[!-~\ufffc](?: {2,}|\t)|^ {8}")


@dataclass(slots=True)
class _LabelCandidate:
    parse: SentenceParse
    predicate: Predicate
    words: list[Morpheme]
    """The tokens of the candidate that precede the head of `predicate`."""
    line_prefix: str
    """The text of its line that precedes the head."""
    source: SourceAnalysis | None
    is_note: bool
    previous: Predicate | None
    """The predicate that ends the previous sentence on its line."""

    @property
    def head(self) -> Morpheme:
        return self.parse.sentence.tokens[self.predicate.head]

    @property
    def is_action(self) -> bool:
        is_state = is_stative(self.head) and self.head.lemma not in lexicon.LABEL_VERBS
        return self.predicate.kind is PredicateKind.VERB and not is_state

    def find_subject(self) -> Morpheme | None:
        """The noun that は or が marks in the main clause: none in 電池が減ったら通知する."""
        has_passed_particle = False
        for noun, token in reversed(list(pairwise(self.words))):
            if token.text in ("は", "が") and token.subpos in ("格助詞", "係助詞") and noun.lemma != "又":
                return noun if noun.pos != "助詞" and noun.text not in lexicon.CONDITION_NOUNS else None
            # A verb directly before the head belongs to the same predicate: 許可されている.
            has_passed_particle |= token.is_nominal or (token.pos == "助詞" and not token.is_te)
            if token.form.startswith("仮定形") or (token.form and has_passed_particle):
                break
        return None


@define_decision(
    "ja.homograph.option-description",
    "the description of a command-line option or in a table column is a label",
    Example("-q  警告は表示しない", "formal"),
)
def _accept_option_description(label: _LabelCandidate) -> Ternary | None:
    return True if _OPTION_PREFIX.search(label.line_prefix) else None


@define_decision(
    "ja.homograph.conversational-ending",
    "a request, a proposal, an opinion, a final particle, だ or a contraction ends no label",
    Example("すぐ行くよ", "formal", "すぐ行きますよ"),
)
def _reject_conversational_ending(label: _LabelCandidate) -> Ternary | None:
    predicate, head = label.predicate, label.head
    is_conversational = (
        predicate.kind in SENTENCE_FINAL_KINDS
        or predicate.ending is Ending.VOLITIONAL
        or predicate.particles not in ("", "か")
        or head.text in ("だ", "そう")
        or head.lemma in ("思う", "知れる")
        or (head.pos == "助動詞" and head.base in lexicon.CONTRACTIONS)
    )
    return False if is_conversational else None


@define_decision(
    "ja.homograph.conversational-word",
    "an interjection, a casual word or 私は shows speech",
    Example("めっちゃ寒い", "formal", "めっちゃ寒いです"),
)
def _reject_conversational_word(label: _LabelCandidate) -> Ternary | None:
    has_casual_word = any(
        token.text in lexicon.CONVERSATIONAL_WORDS or (token.pos == "感動詞" and not token.text.isascii())
        for token in label.words
    )
    has_speaker = any(first.text + second.text == "私は" for first, second in pairwise(label.words))
    return (
        False if has_casual_word or has_speaker or label.parse.phrases or label.parse.casual_words else None
    )


@define_decision(
    "ja.homograph.indirect-question",
    "か with no terminator ends an indirect question, unless the source asks one",
    Example("どの列を表示するか", "formal"),
)
def _decide_indirect_question(label: _LabelCandidate) -> Ternary | None:
    if label.predicate.particles != "か":
        return None
    return not (label.source and has_final_question_mark(label.source))


@define_decision(
    "ja.homograph.after-plain-sentence",
    "what follows a sentence on its line is a sentence, except for an action after a polite one",
    Example("雨だ。傘を持っていく", "formal", "雨です。傘を持っていきます"),
)
def _reject_continuation(label: _LabelCandidate) -> Ternary | None:
    if label.previous is None or label.is_note:
        return None
    return None if label.previous.is_polite and label.is_action else False


@define_decision(
    "ja.homograph.first-person-option",
    "an action whose source is in the first person, present and unterminated is an option to tick",
    Example("規約に同意する", "formal", source="I accept the terms"),
)
def _accept_first_person_option(label: _LabelCandidate) -> Ternary | None:
    source = label.source
    if source is None or not label.is_action or not source.text[-1:].isalnum():
        return None
    is_present = source.text.startswith("I ") and not has_any_word(source, lexicon.ENGLISH_FUTURE_CUES)
    is_past = label.predicate.ending in (Ending.PAST, Ending.NEGATIVE_PAST)
    return True if is_present and not is_past and label.head.lemma == "為る" else None


@define_decision(
    "ja.homograph.sentence-in-source",
    "the translation of an English sentence is no label, unless that only names an action",
    Example("あとで送る", "formal", "あとで送ります", "I'll send it later."),
)
def _reject_translated_sentence(label: _LabelCandidate) -> Ternary | None:
    source = label.source
    if source is None or not is_sentence(source):
        return None
    is_description = source.has_imperative or is_subjectless_description(source)
    return None if label.is_action and is_description and not find_subject_person(source) else False


@define_decision(
    "ja.homograph.non-action",
    "the past tense and the copula report a fact, except in a note",
    Example("もう送った", "formal", "もう送りました"),
)
def _reject_report(label: _LabelCandidate) -> Ternary | None:
    is_past = label.predicate.ending in (Ending.PAST, Ending.NEGATIVE_PAST)
    if not is_past and label.predicate.kind is not PredicateKind.COPULA:
        return None
    return UNDECIDED if label.is_note else False


@define_decision(
    "ja.homograph.lead-in",
    "before a colon, a state with 次 or 以下, or one that a plain clause follows, is a sentence",
    Example("方法は次の二つがある：", "formal", "方法は次の二つがあります："),
)
def _reject_lead_in(label: _LabelCandidate) -> Ternary | None:
    has_colon = label.parse.sentence.tokens[label.predicate.stop].text in (":", "：")
    has_cataphor = any(token.text in lexicon.CATAPHORIC_NOUNS for token in label.words)
    last = label.parse.predicates[-1]
    is_continued = last is not label.predicate and not last.is_polite
    return False if has_colon and (has_cataphor or is_continued) and not label.is_action else None


@define_decision(
    "ja.homograph.long-statement",
    "a state at the end of several clauses is a sentence",
    Example(
        "駅の前には古い店が多く、どの店にもたくさんの客がいる",
        "formal",
        "駅の前には古い店が多く、どの店にもたくさんの客がいます",
    ),
)
def _reject_long_statement(label: _LabelCandidate) -> Ternary | None:
    is_long = len(label.words) >= _MAX_LABEL_TOKENS and any(
        token.text in lexicon.COMMAS for token in label.words
    )
    return False if is_long and not label.is_action and not label.is_note else None


@define_decision(
    "ja.homograph.option-label",
    "an opt-out, or an action whose source is an imperative, is a label even with は or が",
    Example("次回は確認しない", "formal"),
    Example("メールが届いたら通知する", "formal", source="Notify when mail arrives"),
)
def _accept_option_label(label: _LabelCandidate) -> Ternary | None:
    is_opt_out = label.head.lemma == "為る" and any(
        token.text in lexicon.OPT_OUT_ADVERBS for token in label.words[:1]
    )
    return True if is_opt_out or (label.is_action and label.source and label.source.has_imperative) else None


@define_decision(
    "ja.homograph.clause-with-subject",
    "a clause with a subject may be a heading, unless that is a person or the source has a finite verb",
    Example("彼は京都に住んでいる", "formal", "彼は京都に住んでいます"),
    Example("名前が長すぎる", "formal", "名前が長すぎます", "The name is too long"),
)
def _decide_clause_with_subject(label: _LabelCandidate) -> Ternary | None:
    subject = label.find_subject()
    if subject is None:
        return None
    is_personal = subject.pos == "代名詞" or subject.usage == "人名" or subject.text in lexicon.DEICTIC_TIMES
    has_finite_source = label.source and has_any_word(label.source, lexicon.ENGLISH_FINITE_VERBS)
    return False if is_personal or has_finite_source else UNDECIDED


@define_decision(
    "ja.homograph.adjective-label",
    "an adjective with no subject is a label, but a wish may be a sentence",
    Example("大きい", "formal"),
    Example("やや弱い", "formal"),
)
def _decide_adjective_label(label: _LabelCandidate) -> Ternary | None:
    if label.predicate.kind is not PredicateKind.ADJECTIVE:
        return None
    return UNDECIDED if label.head.lemma in ("たい", "欲しい", "らしい") else True


@define_decision(
    "ja.homograph.fragment-in-source",
    "an action or an affirmative state whose source is no sentence is a label",
    Example("通知を送信できる", "formal", source="Can send notifications"),
)
def _accept_translated_fragment(label: _LabelCandidate) -> Ternary | None:
    return True if label.source and (label.is_action or label.predicate.ending is Ending.PRESENT) else None


@define_decision(
    "ja.homograph.long-action",
    "a long chain of actions, or one on a stated day, may be a sentence",
    Example("駅の前の店でパンと牛乳を買って、公園で昼ご飯を食べる", "formal", is_unresolved=True),
)
def _detect_narrated_action(label: _LabelCandidate) -> Ternary | None:
    is_chain = len(label.words) >= _MAX_LABEL_TOKENS and any(
        first.subpos == "接続助詞" and second.text in lexicon.COMMAS
        for first, second in pairwise(label.words)
    )
    return (
        UNDECIDED if is_chain or any(token.text in lexicon.DEICTIC_TIMES for token in label.words) else None
    )


@define_decision(
    "ja.homograph.action-label",
    "an action with no subject and no terminator is a label",
    Example("フォルダーを開く", "formal"),
)
def _accept_action_label(label: _LabelCandidate) -> Ternary | None:
    return True if label.is_action else None


_IS_LABEL = DecisionChain(
    _accept_option_description,
    _reject_conversational_ending,
    _reject_conversational_word,
    _decide_indirect_question,
    _reject_continuation,
    _accept_first_person_option,
    _reject_translated_sentence,
    _reject_report,
    _reject_lead_in,
    _reject_long_statement,
    _accept_option_label,
    _decide_clause_with_subject,
    _decide_adjective_label,
    _accept_translated_fragment,
    _detect_narrated_action,
    _accept_action_label,
)


def extract_labels(parses: list[SentenceParse], analysis_input: AnalysisInput) -> Iterator[Ambiguity]:
    """Remove the plain predicates of each label from `parses`. Yield those that may be sentences."""
    previous = None
    for parse in parses:
        for predicate in parse.predicates[::-1]:
            if predicate.is_polite or parse.sentence.tokens[predicate.stop].text == "。":
                continue
            if label := _create_candidate(parse, predicate, analysis_input, previous):
                yield from _extract_label(label)
        previous = parse.predicates[-1] if parse.predicates else None


def _extract_label(label: _LabelCandidate) -> Iterator[Ambiguity]:
    parse, predicate = label.parse, label.predicate
    is_label = _IS_LABEL.find_value(label)
    if is_label is False:
        return
    if is_label is not True and label.is_note:
        # A note follows the style of a plain sentence, but a polite sentence may have a plain note.
        styles = [other.is_polite for other in parse.predicates if other is not predicate]
        if styles and not any(styles):
            return
        is_label = True
    first = predicate.head - len(label.words)
    parse.predicates = [
        other for other in parse.predicates if other.is_polite or not first <= other.head <= predicate.head
    ]
    if is_label is not True:
        span = parse.sentence.get_span(predicate.head, predicate.last)
        yield Ambiguity(*span, AMBIGUOUS_LABEL, Formality.INFORMAL)


def _create_candidate(
    parse: SentenceParse, predicate: Predicate, analysis_input: AnalysisInput, previous: Predicate | None
) -> _LabelCandidate | None:
    """`previous` is the last predicate of the previous sentence."""
    if predicate.position not in (Position.END, Position.PAUSE):
        return None
    text, tokens = analysis_input.text, parse.sentence.tokens
    is_note = tokens[predicate.stop].text[:1] in lexicon.CLOSING_PARENTHESES
    if not is_note and not _LABEL_TAIL.match(text, tokens[predicate.stop - 1].end):
        return None
    words = parse.sentence.get_preceding(predicate.head)
    if is_note:
        openings = [index for index, token in enumerate(words) if token.text in lexicon.OPENING_PARENTHESES]
        words = words[openings[-1] + 1 :] if openings else words
    offset = tokens[predicate.head].start
    line_prefix = text[max(offset - _MAX_LINE_LENGTH, 0) : offset].rpartition("\n")[2]
    if previous and tokens[previous.last].end <= offset - len(line_prefix):
        previous = None
    source = None if is_note else analysis_input.get_source_at(offset)
    return _LabelCandidate(parse, predicate, words, line_prefix, source, is_note, previous)
