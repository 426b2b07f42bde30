"""Choosing the conversion for an ending and a target level."""

from collections.abc import Iterator

from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import has_fused_eo
from teinei.languages.ko.rules.imperatives.moods import has_unknown_mood
from teinei.languages.ko.rules.verbs.to_deferential import convert_to_deferential
from teinei.languages.ko.rules.verbs.to_plain import convert_to_plain
from teinei.languages.ko.rules.verbs.to_polite import convert_deferential_to_polite, convert_plain_to_polite
from teinei.languages.ko.syntax.sentences import Ending
from teinei.languages.ko.syntax.words import Word
from teinei.types import Formality

_NO_EQUIVALENT = Rule(
    "ko.verb.no-equivalent",
    "this ending has no unambiguous {speech_level} form",
    Example("문을 닫아.", "honorific", is_unresolved=True),
)


_UNEXPLAINED_MOOD = Rule(
    "ko.verb.unexplained-mood",
    "if this is an order, its polite form is -세요",
    Example("노래를 불러.", "formal", "노래를 불러요.", is_unresolved=True),
)


def report_unknown_mood(ending: Ending, form: str, analysis_input: AnalysisInput) -> Iterator[Ambiguity]:
    """Report a 반말 ending whose 해요체 `form` only adds 요, if it may be an order."""
    word = ending.word
    if form == word.text + "요" and has_fused_eo(word.text[-1]) and has_unknown_mood(ending, analysis_input):
        yield Ambiguity(word.start, word.end, _UNEXPLAINED_MOOD)


def convert_ending(ending: Ending, target: Formality, analysis_input: AnalysisInput) -> str | None:
    """The form of `ending.word` at `target`, or None if no rule gives one."""
    if target is Formality.INFORMAL:
        return convert_to_plain(ending, analysis_input)
    if target is Formality.HONORIFIC:
        if form := convert_to_deferential(ending, analysis_input):
            return form
        if not ending.word.text.endswith(("지", "죠")) and has_unknown_mood(ending, analysis_input):
            return None
    # Where 합쇼체 has no equivalent, its speakers use 해요체. Verification reports it.
    if ending.formality is Formality.INFORMAL:
        return convert_plain_to_polite(ending, analysis_input)
    return (
        ending.word.text
        if ending.formality is Formality.FORMAL
        else convert_deferential_to_polite(ending.word)
    )


def report_unconvertible_ending(word: Word, target: Formality) -> Ambiguity:
    return Ambiguity(
        word.start, word.end, _NO_EQUIVALENT.bind(speech_level=lexicon.SPEECH_LEVEL_NAMES[target])
    )
