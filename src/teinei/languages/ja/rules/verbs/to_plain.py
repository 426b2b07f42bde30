"""From です and ます to the plain style."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.morphemes import Morpheme, join_tokens
from teinei.languages.ja.morphology.verbs import Ending, identify_verb
from teinei.languages.ja.rules.imperatives import TO_PLAIN_REQUEST, convert_polite_request
from teinei.languages.ja.syntax.predicates import Predicate, is_question_mark
from teinei.languages.ja.syntax.sentences import Position
from teinei.types import Edit

TO_PLAIN = Rule(
    "ja.verb.to-plain",
    "plain form of a polite {kind}",
    Example("もう食べましたか。", "informal", "もう食べた？"),
)

_RULES_BY_KIND = {kind: TO_PLAIN.bind(kind=kind.value) for kind in PredicateKind} | {
    PredicateKind.REQUEST: TO_PLAIN_REQUEST
}
_COPULA_FORMS = {
    Ending.PRESENT: "だ",
    Ending.PAST: "だった",
    Ending.VOLITIONAL: "だろう",
    Ending.TE: "で",
    Ending.CONDITIONAL: "だったら",
}
_ADJECTIVE_SUFFIXES = {Ending.PRESENT: "", Ending.VOLITIONAL: "だろう", Ending.CONDITIONAL: "なら"}


def create_plain_edit(tokens: list[Morpheme], predicate: Predicate) -> Edit | None:
    """The edit that makes the polite `predicate` plain, or None if it has no plain form."""
    replacement = _conjugate_plain(tokens, predicate)
    if replacement is None:
        return None
    start, end = tokens[predicate.head].start, tokens[predicate.last].end
    previous, terminator = tokens[predicate.head - 1], tokens[predicate.stop]
    if predicate.is_question and replacement == "だ":  # 学生？ and 行くの？ have no copula
        replacement = ""
        if previous.text == "ん" and previous.lemma == "の":
            start, replacement = previous.start, "の"
    if predicate.particles == "か" and _can_drop_ka(tokens, predicate):
        end = terminator.end if terminator.text == "。" else tokens[predicate.stop - 1].end
        replacement += "" if is_question_mark(terminator) else "？"
    elif predicate.particles == "か" and predicate.position is Position.PAUSE and previous.pos == "代名詞":
        end = tokens[predicate.stop - 1].end  # 何か and どこか would be indefinite pronouns
    return _RULES_BY_KIND[predicate.kind].create_edit(start, end, replacement)


def _can_drop_ka(tokens: list[Morpheme], predicate: Predicate) -> bool:
    """A plain question drops か. It stays in 行こうか and だろうか, and in そうか。, which asks nothing."""
    if predicate.position is not Position.END or predicate.ending is Ending.VOLITIONAL:
        return False
    if is_question_mark(tokens[predicate.stop]):
        return True
    preceding_text = join_tokens(tokens[max(predicate.head - 3, 0) : predicate.head])
    return tokens[predicate.stop].text in ("。", "") and not preceding_text.endswith(
        ("そう", "そうなん", "そうなの")
    )


def _conjugate_plain(tokens: list[Morpheme], predicate: Predicate) -> str | None:
    ending, following = predicate.ending, tokens[predicate.last + 1]
    match predicate.kind:
        case PredicateKind.VERB if tokens[predicate.head].lemma not in lexicon.MASU_ONLY_VERBS:
            return identify_verb(tokens, predicate.head).conjugate_plain(ending)
        case PredicateKind.ADJECTIVE:
            return _ADJECTIVE_SUFFIXES.get(ending)
        case PredicateKind.COPULA:
            if ending is Ending.PRESENT and following.text.startswith("の"):  # 雨なので
                return "な"
            if ending is Ending.PRESENT and following.text == "か" and not predicate.is_question:
                return ""
            return _COPULA_FORMS[ending]
        case PredicateKind.REQUEST:
            return convert_polite_request(tokens, predicate)
    return None
