"""The grammatical roles of "you" and "your", which decide case and word order in a translation."""

import re
from functools import lru_cache
from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis

_BEFORE_SUBJECT = (
    "do|did|don.t|didn.t|are|were|aren.t|have|had|haven.t|can|can.t|could|will|would|should|may|might|must"
    "|if|when|that|which|what|who|whom|where|why|how|as|because|since|while|and|but|or|so|then|once|until"
    "|before|after|unless|whether|think|hope|guess|bet|sure|mean|know|here|now|there|thank"
)
_YOU_IN_CONTEXT = re.compile(
    rf"(?:\b(?P<opener>{_BEFORE_SUBJECT}) |(?P<word>\w) )?\byou\b(?P<rest>['’]\w| +(?P<next>\w+))?",
    re.IGNORECASE,
)
_AFTER_OBJECT = frozenset(
    "to a an the with in on at about for from of by through and or if when as that up out back off over into"
    " soon shortly today tomorrow again more some so very how what your this all now".split()
)
_FINITE_VERB = re.compile(
    r"\w+ed|are|were|have|had|do|don|did|can|could|will|would|should|may|might|must|want|need|like|love|know"
    r"|see|use|get|find|think|made|saw|met"
)
_YOUR_IN_SUBJECT = re.compile(
    rf"(?:^\W*|[,.] |\b(?:{_BEFORE_SUBJECT}|is|was|does|has) )your\b", re.IGNORECASE
)
_YOU_AS_RELATIVE_OBJECT = re.compile(
    r"\w (?:that|which|who) (?:(?!(?:you|i|we|they|he|she|is|are)\b)\w+ ){1,3}you\b"
)
_YOU_IN_CONSEQUENCE = re.compile(r"(?:,|\bthen|\bso|\bnow) you\b(?! know)", re.IGNORECASE)
_INITIAL_PARTICIPLE = re.compile(r"\W*(?!bring)\w{2,}ing\b", re.IGNORECASE)


class YouRoles(NamedTuple):
    """Whether "you" occurs as a subject, and whether it occurs as an object."""

    is_subject: bool
    is_object: bool


@lru_cache(maxsize=32)
def search_source(pattern: re.Pattern[str], source: SourceAnalysis) -> re.Match[str] | None:
    """Cached, because every pronoun of a long sentence repeats the same searches."""
    return pattern.search(source.text)


@lru_cache(maxsize=8)
def find_you_roles(source: SourceAnalysis | None) -> YouRoles:
    """Both fields are False if `source` is None or has no "you"."""
    is_subject = is_object = False
    for match in _YOU_IN_CONTEXT.finditer(source.text) if source is not None else ():
        if not match["word"]:
            is_subject = is_subject or (match["opener"] or "").lower() != "thank"
        elif not match["rest"] or (match["next"] or "").lower() in _AFTER_OBJECT or match[0].endswith("ly"):
            is_object = True
        else:
            is_subject = True
            is_object = is_object or not _FINITE_VERB.fullmatch(match["next"] or "are")
    return YouRoles(is_subject, is_object)


def has_your_in_subject(source: SourceAnalysis) -> bool:
    """A clause starts with "your": *when your order ships*."""
    return search_source(_YOUR_IN_SUBJECT, source) is not None


def has_you_as_relative_object(source: SourceAnalysis | None) -> bool:
    """A relative clause has "you" as its object: *people who can help you*."""
    return source is not None and search_source(_YOU_AS_RELATIVE_OBJECT, source) is not None


def has_you_in_consequence(source: SourceAnalysis) -> bool:
    """A later clause has "you" as its subject: *If it fails, you lose the draft*."""
    return search_source(_YOU_IN_CONSEQUENCE, source) is not None


def has_initial_participle(source: SourceAnalysis) -> bool:
    """The text has no subject and reports progress: *Loading data*."""
    return _INITIAL_PARTICIPLE.match(source.text) is not None
