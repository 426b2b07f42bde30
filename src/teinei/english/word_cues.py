"""Single words and signs of an English source that disambiguate a form in its translation."""

import re
from collections.abc import Set
from functools import lru_cache

from teinei.english.analysis import SourceAnalysis

_NON_IMPERATIVE_CUES = frozenset("let lets we they may might could should would will".split())
_PROPOSAL = re.compile(r"\blet['’]?s\b", re.IGNORECASE)
_FORMS_BY_VERB = {
    "go": frozenset({"go", "goes", "going", "went"}),
    "come": frozenset({"come", "comes", "coming", "came"}),
}
_TITLED_VOCATIVE = re.compile(
    r"(?:^|[,.!?] |\b(?:[Hh]ello|[Hh]i|[Dd]ear) )(?:Mister|Mrs?\.?|Ms\.?|Miss|Madam) ([A-Z]\w+)(?=[,.!?]|$)"
)
_FRIEND_NOUNS = frozenset(
    """friend friends friendship friendships buddy buddies pal pals mate mates boyfriend girlfriend
    partner partners companion companions classmate classmates roommate roommates peers befriend""".split()
)
# The words for England are here because a kin term can be a homograph of the country's name.
_KIN_TERM_GLOSSES = frozenset(
    """he him his she her hers brother brothers sister sisters grandfather grandmother grandpa grandma
    aunt uncle mr mrs ms man woman guy lady english england british britain uk god lord""".split()
)
_PLAIN_AFFIRMATIONS = frozenset("yes yeah yep yea yup right ok okay".split())
_PROXIMITY_WORDS = frozenset("side beside near around carry keep".split())


def has_any_word(source: SourceAnalysis, words: Set[str]) -> bool:
    """Whether `source` contains one of `words`, which are in lower case."""
    return not source.words.isdisjoint(words)


def has_affirmation(source: SourceAnalysis) -> bool:
    return has_plain_affirmation(source) or "sure" in source.words


def has_eating_verb(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(("eat", "eating", "ate"))


def has_please(source: SourceAnalysis) -> bool:
    return "please" in source.words


def has_final_question_mark(source: SourceAnalysis) -> bool:
    return source.text.rstrip().endswith("?")


@lru_cache(maxsize=64)
def has_proposal(source: SourceAnalysis) -> bool:
    """Whether the source has "let's"."""
    return _PROPOSAL.search(source.text) is not None


def has_non_imperative_cue(source: SourceAnalysis) -> bool:
    """Whether the source has "let", a modal verb or a plural subject pronoun."""
    return not _NON_IMPERATIVE_CUES.isdisjoint(source.words)


def find_motion_verb(source: SourceAnalysis) -> str | None:
    """Return "go" or "come" if the text has a form of exactly one of them."""
    verbs = [verb for verb, forms in _FORMS_BY_VERB.items() if not forms.isdisjoint(source.words)]
    return verbs[0] if len(verbs) == 1 else None


def find_titled_listener_name(source: SourceAnalysis) -> str | None:
    """The name in a vocative with a title: "Lee" in "Mister Lee, your key"."""
    match = _TITLED_VOCATIVE.search(source.text)
    return match[1] if match else None


def has_friend_noun(source: SourceAnalysis) -> bool:
    return not _FRIEND_NOUNS.isdisjoint(source.words)


def has_kin_term_gloss(source: SourceAnalysis) -> bool:
    """A word other than "you" and "I" may be what a kin term translates: "he", "aunt", "Mr"."""
    return not _KIN_TERM_GLOSSES.isdisjoint(source.words)


def has_plain_affirmation(source: SourceAnalysis) -> bool:
    return not _PLAIN_AFFIRMATIONS.isdisjoint(source.words)


def has_proximity_word(source: SourceAnalysis) -> bool:
    """A word may express "by one's side"."""
    return not _PROXIMITY_WORDS.isdisjoint(source.words)
