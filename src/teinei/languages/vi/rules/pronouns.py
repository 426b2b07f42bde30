"""Words for "you", "I" and "yes", titles and vocatives."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import THIRD_SINGULAR
from teinei.english.word_cues import find_titled_listener_name, has_any_word, has_plain_affirmation
from teinei.grammar.casing import match_case
from teinei.grammar.rule import Example, Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.rules.homographs.listener import is_third_person
from teinei.languages.vi.rules.verbs import DROPPED_PARTICLE
from teinei.languages.vi.syntax import Candidate, Deletion, find_next_word
from teinei.types import Edit, Style

FAMILIAR_YOU = Rule(
    "vi.pronoun.familiar-you",
    "familiar “you”",
    Example("Bạn có thư.", "formal", "Quý vị có thư."),
    feature_name="familiar “you”",
)
RESPECTFUL_YOU = Rule(
    "vi.pronoun.respectful-you",
    "respectful “you”",
    Example("Quý khách có thư.", "informal", "Bạn có thư."),
    feature_name="respectful “you”",
)
KIN_YOU = Rule(
    "vi.pronoun.kin-you",
    "kin term as a polite “you”",
    Example("Chị có thư.", "informal", "Bạn có thư.", "You have mail."),
    feature_name="kin term as a polite “you”",
)
FAMILIAR_I = Rule(
    "vi.pronoun.familiar-i",
    "familiar “I”",
    Example("Tớ đến rồi.", "formal", "Tôi đến rồi."),
    feature_name="familiar “I”",
)
FAMILIAR_YES = Rule(
    "vi.pronoun.familiar-yes",
    "familiar “yes”",
    Example("Ừ, đúng rồi.", "formal", "Vâng, đúng rồi."),
    feature_name="familiar “yes”",
)
POLITE_YES = Rule(
    "vi.pronoun.polite-yes",
    "polite “yes”",
    Example("Vâng, đúng rồi.", "informal", "Ừ, đúng rồi."),
    feature_name="polite “yes”",
)
FAMILIAR_TITLE = Rule(
    "vi.pronoun.familiar-title",
    "familiar title",
    Example("Chào anh Lee.", "formal", "Chào ông Lee.", "Hello Mister Lee."),
    feature_name="familiar title",
)
RESPECTFUL_TITLE = Rule(
    "vi.pronoun.respectful-title",
    "respectful title",
    Example("Chào bà Lee.", "informal", "Chào chị Lee.", "Hello Mrs Lee."),
    feature_name="respectful title",
)
VOCATIVE = Rule(
    "vi.pronoun.vocative",
    "respectful vocative",
    Example("Thưa ông, xe đến rồi.", "informal", "Xe đến rồi."),
    feature_name="respectful vocative",
)
CEREMONIAL_ADDRESS = Rule(
    "vi.pronoun.ceremonial-address",
    "respectful address with no familiar counterpart",
    Example("Vâng, thưa thầy.", "informal", is_unresolved=True),
    feature_name="ceremonial address",
)
HOUSE_TERM = Rule(
    "vi.pronoun.house-term",
    "house style for “you”",
    Example("Cảm ơn quý vị.", "formal", "Cảm ơn quý khách.", style=Style(formal_address="quý khách")),
)
NEUTRAL_I = Rule(
    "vi.pronoun.neutral-i", "neutral “I”", Example("Tao không biết.", "formal", "Tôi không biết.")
)
DROPPED_VOCATIVE = Rule(
    "vi.pronoun.drop-vocative",
    "no respectful vocative",
    Example("Xe đến rồi, thưa bà.", "informal", "Xe đến rồi."),
)
FAMILIAR_GREETING = Rule(
    "vi.pronoun.familiar-greeting",
    "familiar greeting",
    Example("Kính thưa quý khách!", "informal", "Chào bạn!"),
)
SENTENCE_CAPITAL = Rule(
    "vi.pronoun.sentence-capital",
    "sentence-initial capital",
    Example("Thưa quý khách, tàu sắp chạy.", "informal", "Tàu sắp chạy."),
)


def find_listener_titles(kin_terms: list[Candidate], source: SourceAnalysis | None) -> list[Candidate]:
    """The uses of the listener's title: "Mister Lee, your key" is ông Lee, khóa của ông."""
    if source is None or not kin_terms or not (name := find_titled_listener_name(source)):
        return []
    name = name.lower()
    title = next((word.key for word in kin_terms if word.next == name), None)
    is_only_person = not has_any_word(source, THIRD_SINGULAR)
    return [
        word
        for word in kin_terms
        if word.key == title and (word.next == name or (is_only_person and not is_third_person(word)))
    ]


def is_familiar_yes(word: Candidate, source: SourceAnalysis | None) -> bool:
    """*ừ* is "yes" at the start of a clause. *ờ* and *ừm* are also "uh"."""
    if word.preceding:
        return False
    if word.key == "ừ":
        return True
    return has_plain_affirmation(source) if source else word.key == "ờ" and word.is_sentence_start


def is_polite_yes(word: Candidate) -> bool:
    """Whether *dạ* or *vâng* is a response, and no part of a compound or a name."""
    is_clause_start = not word.preceding or word.previous in lexicon.BEFORE_POLITE_YES
    is_name = word.key == "dạ" and word.is_before_name and word.next != "tôi"
    return is_clause_start and not is_name and not word.is_before(lexicon.NOT_YES_AFTER[word.key])


def is_vocative(word: Candidate) -> bool:
    """*thưa* is also "sparse" and "to sue"."""
    return word.next in ("quý", "quí") or word.next in lexicon.KIN_TERMS


def is_ceremonial_address(word: Candidate) -> bool:
    """*thưa bệ hạ* and *quý công ty* name the listener by a rank or a group, which *bạn* cannot replace."""
    if word.key == "thưa":
        is_clause_start = not word.preceding or word.previous in (*lexicon.BEFORE_POLITE_YES, "kính", "xin")
        return is_clause_start and word.is_before(lexicon.HONORED_VOCATIVES)
    return word.key.removeprefix("quý ") in lexicon.HONORED_GROUPS and word.previous not in ("yêu", "kính")


def lower_polite_yes(word: Candidate, text: str) -> Edit | Deletion:
    """Before other words, *dạ* is a politeness particle and no "yes"."""
    if word.key == "dạ" and word.next != "ạ" and find_next_word(text, word.end):
        return Deletion(word.start, word.end, DROPPED_PARTICLE, is_leading=True)
    return word.create_edit(FAMILIAR_YES, "ừ")


def lower_detached_vocative(word: Candidate, text: str) -> Edit | Deletion | None:
    """A vocative before punctuation is deleted. One that is the whole sentence becomes a greeting."""
    vocative = lexicon.VOCATIVE.match(text, word.start)
    if vocative is None:
        return None
    if word.is_sentence_start and not find_next_word(text, vocative.end()):
        return FAMILIAR_GREETING.create_edit(*vocative.span(), match_case("chào bạn", word.text))
    return Deletion(*vocative.span(), DROPPED_VOCATIVE, is_leading=word.is_sentence_start)


def lower_inner_vocative(word: Candidate, text: str) -> Deletion | None:
    """*thưa* is deleted before a title and a name, and with its term of address before a conjunction."""
    if lexicon.TITLE_AND_NAME.match(text, word.end):
        return Deletion(word.start, word.end, DROPPED_VOCATIVE, is_leading=True)
    if word.preceding and (term := lexicon.CLAUSE_FINAL_TERM.match(text, word.end)):
        return Deletion(word.start, term.end(), DROPPED_VOCATIVE, is_leading=False)
    return None
