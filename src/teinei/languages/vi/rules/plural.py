"""Pronouns with a plural marker: các bạn, bọn mình, bên mình."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_inclusive_we
from teinei.grammar.casing import match_case
from teinei.grammar.rule import Example, Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.rules.pronouns import NEUTRAL_I, RESPECTFUL_YOU
from teinei.languages.vi.syntax import Candidate, get_sentence_suffix
from teinei.types import Edit

NEUTRAL_WE = Rule(
    "vi.plural.neutral-we",
    "neutral “we”",
    Example("Bên mình sẽ gọi lại.", "formal", "Chúng tôi sẽ gọi lại.", "We will call back."),
)


def is_coordinated_address(word: Candidate) -> bool:
    """*quý vị và các bạn* addresses an audience."""
    return " và " in word.key


def raise_plural_you(word: Candidate, text: str, formal_term: str) -> Edit | None:
    """A `formal_term` with *quý* is plural too, so it replaces the marker: các bạn → quý vị."""
    if word.previous not in lexicon.PLURAL_MARKERS:
        return None
    replacement = formal_term if formal_term.lower().startswith("quý") else f"các {formal_term}"
    return _replace_with_marker(word, text, RESPECTFUL_YOU, replacement)


def raise_plural_i(word: Candidate, text: str, source: SourceAnalysis | None) -> Edit | None:
    """*chúng mình* and the *tụi mình* of a proposal include the listener, and so become *chúng ta*."""
    if (word.previous, word.key) == ("bên", "mình"):
        return _replace_with_marker(word, text, NEUTRAL_WE, "chúng tôi")
    if word.previous not in lexicon.PLURAL_MARKERS or word.previous == "các":
        return None
    if source:
        is_proposal = has_inclusive_we(source)
    else:
        is_proposal = bool(word.following and lexicon.PROPOSAL_CUE.match(get_sentence_suffix(text, word.end)))
    is_inclusive = word.key == "mình" and (word.previous == "chúng" or is_proposal)
    return _replace_with_marker(word, text, NEUTRAL_I, "chúng ta" if is_inclusive else "chúng tôi")


def raise_inclusive_we(word: Candidate) -> Edit:
    return word.create_edit(NEUTRAL_WE, "chúng ta")


def _replace_with_marker(word: Candidate, text: str, rule: Rule, replacement: str) -> Edit:
    """Replace `word` and the syllable before it."""
    start = word.start - 1 - len(word.previous)
    return rule.create_edit(start, word.end, match_case(replacement, text[start : word.end]))
