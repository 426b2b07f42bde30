"""Requests (待って), commands (待て) and prohibitions (待つな)."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.sentence_mood import is_narration, is_negated_address
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.morphemes import Morpheme, join_tokens
from teinei.languages.ja.morphology.verbs import Ending, identify_verb, is_stative
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Position, Sentence
from teinei.types import Edit

PLAIN_REQUEST = Rule(
    "ja.imperative.plain-request",
    "plain request",
    Example("窓を開けて。", "formal", "窓を開けてください。"),
    feature_name="plain request",
)
PLAIN_COMMAND = Rule(
    "ja.imperative.plain-command",
    "plain command",
    Example("早く寝ろ。", "formal", "早く寝てください。"),
    feature_name="plain command",
)
PLAIN_PROHIBITION = Rule(
    "ja.imperative.plain-prohibition",
    "plain prohibition",
    Example("ここで走るな。", "formal", "ここで走らないでください。"),
    feature_name="plain prohibition",
)
POLITE_REQUEST = Rule(
    "ja.imperative.polite-request",
    "polite request",
    Example("窓を開けてください。", "informal", "窓を開けて。"),
    feature_name="polite request",
)
REQUEST_WITH_KEIGO = Rule(
    "ja.imperative.request-with-keigo",
    "polite request in an honorific sentence",
    Example("お入りください。", "honorific"),
    feature_name="polite request in an honorific sentence",
)
TO_POLITE_REQUEST = Rule(
    "ja.imperative.to-polite",
    "polite form of a plain {kind}",
    Example("座りなさい。", "formal", "座ってください。"),
)
TO_PLAIN_REQUEST = Rule(
    "ja.imperative.to-plain",
    "plain form of a polite request",
    Example("水をください。", "informal", "水をちょうだい。"),
)
TO_ORDINARY_REQUEST = Rule(
    "ja.imperative.drop-mase", "ordinary request", Example("見てくださいませ。", "informal", "見て。")
)
WRITTEN_REQUEST = Rule(
    "ja.imperative.written-request",
    "されたい is a request in the written style",
    Example("締め切りに留意されたい。", "formal", "締め切りに留意してください。"),
)
INVERTED_CLAUSE = Rule(
    "ja.imperative.inverted-clause",
    "a て-form after a polite predicate is a postposed clause",
    Example("帰ってください、傘を持って。", "formal"),
)


def is_te_request(sentence: Sentence, predicate: Predicate) -> bool:
    """道が混んでいて。 is an unfinished statement, 元気にしてて？ a question, and 日曜を除いて a particle."""
    previous, head = sentence.tokens[predicate.head - 1], sentence.tokens[predicate.head]
    is_statement = is_stative(head) or predicate.is_question or sentence.has_subject_before(predicate.head)
    is_particle = previous.text + head.text in lexicon.PARTICLE_VERBS and not predicate.particles
    return not is_statement and not is_particle


@define_decision(
    "ja.imperative.stage-direction",
    "a て-form in parentheses is a stage direction",
    Example("（手を振って）行くよ。", "formal", "（手を振って）行きますよ。"),
)
def _detect_stage_direction(following: Morpheme, source: SourceAnalysis | None) -> bool | None:
    return True if following.text in lexicon.CLOSING_PARENTHESES else None


@define_decision(
    "ja.imperative.narration-in-source",
    "a final て-form is no request if the source is narration",
    Example("鍵をなくして。", "formal", source="I lost my key."),
)
def _detect_narration(following: Morpheme, source: SourceAnalysis | None) -> bool | None:
    return is_narration(source) if source else None


@define_decision(
    "ja.imperative.ellipsis",
    "a て-form before an ellipsis is an unfinished statement",
    Example("鍵をなくして…", "formal"),
)
def _detect_ellipsis(following: Morpheme, source: SourceAnalysis | None) -> bool | None:
    return True if following.text[:1] in ("…", "‥", "・") else None


_IS_UNFINISHED = DecisionChain(_detect_stage_direction, _detect_narration, _detect_ellipsis)


def is_unfinished_statement(sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput) -> bool:
    """`predicate` is a final て-form that requests nothing."""
    if not predicate.is_bare_request:
        return False
    following = sentence.tokens[predicate.stop]
    if sentence.tokens[predicate.head].lemma == "待つ" and following.text == "…":
        return False  # しばらく待って… is a progress message
    return bool(_IS_UNFINISHED.find_value(following, analysis_input.get_source_at(following.start - 1)))


def drop_inverted_clause(predicates: list[Predicate]) -> list[Predicate]:
    """許してください、私に免じて。 is one inverted sentence, not two requests."""
    if (
        len(predicates) > 1
        and predicates[-1].is_bare_request
        and any(predicate.is_polite and predicate.position is not Position.LINK for predicate in predicates)
    ):
        INVERTED_CLAUSE.record_use()
        return predicates[:-1]
    return predicates


@define_decision(
    "ja.imperative.exclamatory-na",
    "な is an exclamation after a state, or after よく and a verb",
    Example("よく寝るな。", "formal", "よく寝ますね。"),
)
def _detect_exclamatory_na(
    sentence: Sentence, head: int, source: SourceAnalysis | None
) -> PredicateKind | None:
    verb = sentence.tokens[head]
    is_state = is_stative(verb) and verb.lemma not in lexicon.AVOIDABLE_STATES
    return PredicateKind.VERB if is_state or sentence.tokens[head - 1].text == "よく" else None


@define_decision(
    "ja.imperative.prohibition-in-source",
    "な is a prohibition if the source is a negative imperative",
    Example("驚くな。", "formal", "驚かないでください。", "Don't be surprised."),
)
def _detect_source_prohibition(
    sentence: Sentence, head: int, source: SourceAnalysis | None
) -> PredicateKind | None:
    if source is None or not is_negated_address(source):
        return None
    return PredicateKind.PROHIBITION if source.has_imperative else PredicateKind.COLLOQUIAL


@define_decision(
    "ja.imperative.na-with-subject",
    "な is an exclamation after a subject with が",
    Example("バスが来るな。", "formal", "バスが来ますね。"),
)
def _detect_na_with_subject(
    sentence: Sentence, head: int, source: SourceAnalysis | None
) -> PredicateKind | None:
    return PredicateKind.VERB if sentence.has_subject_before(head) else None


@define_decision(
    "ja.imperative.avoidable-state",
    "without a source, な after an avoidable state may be an exclamation or a prohibition",
    Example("遅れるな。", "formal", is_unresolved=True),
)
def _detect_avoidable_state(
    sentence: Sentence, head: int, source: SourceAnalysis | None
) -> PredicateKind | None:
    if sentence.tokens[head].lemma not in lexicon.AVOIDABLE_STATES:
        return None
    return PredicateKind.VERB if source else PredicateKind.COLLOQUIAL


_KIND_BEFORE_NA = DecisionChain(
    _detect_exclamatory_na, _detect_source_prohibition, _detect_na_with_subject, _detect_avoidable_state
)


def classify_final_na(
    sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput
) -> PredicateKind:
    """The kind of `predicate`, given that な after a verb prohibits (触るな) or exclaims (降るなー)."""
    tokens = sentence.tokens
    if (
        predicate.particles not in ("な", "なよ")
        or predicate.is_polite
        or (predicate.kind, predicate.ending) != (PredicateKind.VERB, Ending.PRESENT)
        or tokens[predicate.stop - 1].text[-1] in lexicon.LENGTHENING_MARKS
    ):
        return predicate.kind
    source = analysis_input.get_source_at(tokens[predicate.head].start)
    return _KIND_BEFORE_NA.find_value(sentence, predicate.head, source) or PredicateKind.PROHIBITION


def convert_command(tokens: list[Morpheme], head: int) -> str | None:
    """A command becomes a request: 待て, 待ちなさい, 待ってくれ → 待ってください."""
    lemma = tokens[head].lemma
    if lemma == "呉れる":
        return "ください"
    if lemma == "為さる":
        return "してください"
    if lemma in ("有る", "いらっしゃる"):
        return None
    return identify_verb(tokens, head).forms.te + "ください"


def convert_written_request(tokens: list[Morpheme], predicate: Predicate) -> Edit | None:
    """参照されたい requests, where 褒められたい and 評価されたい are passive wishes."""
    head = predicate.head
    if (
        join_tokens(tokens[head - 2 : predicate.stop]) != "されたい"
        or tokens[head - 3].text not in lexicon.WRITTEN_REQUEST_NOUNS
        or predicate.position is not Position.END
    ):
        return None
    return WRITTEN_REQUEST.create_edit(tokens[head - 2].start, tokens[head].end, "してください")


def convert_polite_request(tokens: list[Morpheme], predicate: Predicate) -> str | None:
    """The plain replacement for ください, or None if it has none."""
    previous = tokens[predicate.head - 1]
    if previous.is_te or previous.text in ("で", "改めて"):
        return "" if predicate.position is Position.END and not predicate.is_question else "くれ"
    has_prefix = tokens[predicate.head - 2].lemma == "御"
    if previous.usage.startswith("サ変") and not has_prefix:
        return "して"
    is_object = previous.pos != "動詞" and not has_prefix
    return "ちょうだい" if previous.text == "を" or is_object else None
