"""Japanese rules as classifiers, counted as Marrese-Taylor et al. do: no marker is informal."""

from teinei import Formality, detect
from teinei.grammar.tokens import parse_word_set

# Marrese-Taylor et al. describe the method of Feely et al. (2019) but do not print its word lists.
# These are a reconstruction, so the scores need not equal the published ones.
_HONORIFIC_FORMS = parse_word_set("""
    ございます いらっしゃいます おります なさいます 致します ご覧になります 拝見します お目に掛かります
    おいでになります 伺います 参ります 存じます 存じ上げます 召し上がります 頂く 頂きます 頂いて
    差し上げます 下さいます おっしゃいます 申し上げます
""")
_POLITE_FORMS = parse_word_set("です でした ます ました ません ましょう でしょう ください なさい である")
_PLAIN_NEGATIVES = parse_word_set("ない なかった")


def _classify_by_forms(text: str, polite_forms: frozenset[str]) -> Formality:
    if any(form in text for form in _HONORIFIC_FORMS):
        return Formality.HONORIFIC
    return Formality.FORMAL if any(form in text for form in polite_forms) else Formality.INFORMAL


def classify_by_feely(text: str) -> Formality:
    """Feely et al.: the highest level whose listed forms the text holds. ない and なかった are polite."""
    return _classify_by_forms(text, _POLITE_FORMS | _PLAIN_NEGATIVES)


def classify_by_adapted_feely(text: str) -> Formality:
    """The same rules as Marrese-Taylor et al. correct them: ない and なかった are informal."""
    return _classify_by_forms(text, _POLITE_FORMS)


def classify_by_markers(text: str) -> Formality:
    return max((marker.formality for marker in detect(text, "ja").markers), default=Formality.INFORMAL)
