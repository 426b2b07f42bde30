"""Honorific nouns and the prefixes お and ご: recognising them, and writing them."""

from collections.abc import Iterator

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_first_person_singular, has_second_person_possessive
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.keigo import add_honorific_prefix, can_take_prefix
from teinei.languages.ja.morphology.morphemes import Morpheme, join_tokens
from teinei.languages.ja.rules.honorifics import markers
from teinei.languages.ja.syntax.actors import Party, classify_party
from teinei.languages.ja.syntax.parse import Keigo, SentenceParse
from teinei.languages.ja.syntax.sentences import has_modifier
from teinei.types import Edit

HONORIFIC_PREFIX = Rule(
    "ja.honorific.possession-prefix",
    "honorific prefix, for what is the other's",
    Example("住所を書いてください。", "honorific", "ご住所をお書きください。"),
)
TROUBLE_CAUSED = Rule(
    "ja.honorific.trouble-caused",
    "the trouble that the speaker causes takes a prefix and a humble verb",
    Example("心配をかけてすみません。", "honorific", "ご心配をおかけして申し訳ございません。"),
)

_PREFIXED_NOUNS = (
    lexicon.O_NOUNS | lexicon.GO_NOUNS | lexicon.LISTENER_ATTRIBUTES | lexicon.RESPONSE_NOUNS | {"気軽"}
)


def parse_honorific_word(tokens: list[Morpheme], index: int) -> Keigo | None:
    """Words of business and ceremony: 弊社, どなた, いかがですか."""
    has_copula = tokens[index + 1].lemma == "です"
    if tokens[index].lemma == "如何" and not has_copula:
        return None
    ordinary_word = lexicon.HONORIFIC_WORDS[tokens[index].text]
    keigo = markers.create_literal_keigo(tokens, index, index, markers.HONORIFIC_WORD, ordinary_word)
    keigo.is_predicate = has_copula
    return keigo


def parse_prefixed_noun(tokens: list[Morpheme], first: int, last: int) -> Keigo | None:
    """ご住所 and お名前. With です they can be respectful predicates, as in お元気ですか."""
    token, prefix = tokens[last], tokens[first].text[0]
    noun = token.text[first == last :]
    if noun in lexicon.BEAUTIFIED_NOUNS or prefix in "オゴ" or not (token.is_nominal or token.form):
        return None
    is_quality = token.is_adjective or token.pos == "形状詞" or noun in lexicon.PERSONAL_QUALITIES
    is_sino_japanese = prefix != "お" and len(noun) > 1
    can_drop_prefix = (
        first < last
        and (noun in lexicon.O_NOUNS or is_sino_japanese or is_quality)
        and not _is_prefix_required(tokens, first, last)
    )
    edit = markers.TO_ORDINARY.create_edit(tokens[first].start, token.end, noun) if can_drop_prefix else None
    if can_drop_prefix and is_quality and tokens[last + 1].lemma == "です":
        return Keigo(first, last, markers.RESPECTFUL_ADJECTIVE, edit)
    rule = markers.NOUN_WITH_O if prefix == "お" else markers.NOUN_WITH_GO
    return Keigo(first, last, rule, edit, is_predicate=False, is_certain=can_drop_prefix or prefix != "お")


def _is_prefix_required(tokens: list[Morpheme], first: int, last: int) -> bool:
    noun, following = tokens[last], tokens[last + 1]
    if noun.text in lexicon.FIXED_PREFIX_NOUNS or following.text in ("さん", "様", "さま"):
        return True
    # お考えなら and ご出発ですか are forms of a verb, which the bare noun cannot replace.
    if noun.text in lexicon.STATIVE_STEMS and following.text not in ("を", "が", "は", "に"):
        return True
    return noun.usage == "サ変可能" and following.lemma == "です" and not has_modifier(tokens, first)


def raise_nouns(parse: SentenceParse, source: SourceAnalysis | None) -> Iterator[Edit]:
    """What belongs to an honoured person takes お or ご: 先生の意見 → 先生のご意見."""
    tokens = parse.sentence.tokens
    for index in range(parse.sentence.first, parse.sentence.stop):
        token = tokens[index]
        if token.text in ("少し", "ちょっと") and tokens[index + 1].lemma == "待つ":
            yield markers.HONORIFIC_WORD.create_edit(token.start, token.end, "少々")
        elif not token.is_nominal or not can_take_prefix(tokens, index):
            continue
        elif token.text in lexicon.HONORIFIC_SYNONYMS:
            is_indefinite = tokens[index + 1].text in ("も", "で", "か") or tokens[index + 2].text == "も"
            if not is_indefinite and not (token.text == "今日" and has_modifier(tokens, index)):
                yield markers.HONORIFIC_WORD.create_edit(
                    token.start, token.end, lexicon.HONORIFIC_SYNONYMS[token.text]
                )
        elif token.text in lexicon.TROUBLE_NOUNS and _is_caused(tokens, index):
            span = parse.sentence.get_span(index, index + 2)
            yield TROUBLE_CAUSED.create_edit(*span, lexicon.TROUBLE_NOUNS[token.text] + "をおかけし")
        elif token.text in _PREFIXED_NOUNS and _IS_RESPECTED.find_value(parse, index, source):
            yield HONORIFIC_PREFIX.create_edit(token.start, token.end, add_honorific_prefix(token.text))


def _is_caused(tokens: list[Morpheme], index: int) -> bool:
    """をかけて and an apology follow the noun at `index`."""
    return lexicon.APOLOGY_PATTERN.match(join_tokens(tokens[index + 1 : index + 7])) is not None


@define_decision(
    "ja.honorific.noun-response",
    "a reply or a visit that is awaited or thanked for is the listener's",
    Example("連絡を待っています。", "honorific", "ご連絡をお待ちしております。"),
)
def _accept_response(parse: SentenceParse, index: int, source: SourceAnalysis | None) -> bool | None:
    tokens = parse.sentence.tokens
    if tokens[index].text not in lexicon.RESPONSE_NOUNS and tokens[index].text not in lexicon.CUSTOMER_NOUNS:
        return None
    stop = index + 1 + (tokens[index + 1].text == "を")
    is_awaited = lexicon.AWAITING_PATTERN.match(join_tokens(tokens[stop : stop + 6]))
    is_thanked = lexicon.THANKS_PATTERN.match(join_tokens(tokens[stop : stop + 4]))
    return True if is_thanked or (is_awaited and not has_modifier(tokens, index)) else None


@define_decision(
    "ja.honorific.noun-kigaru",
    "気軽に takes お in a request",
    Example("気軽に相談してください。", "honorific", "お気軽にご相談ください。"),
)
def _decide_kigaru(parse: SentenceParse, index: int, source: SourceAnalysis | None) -> bool | None:
    if parse.sentence.tokens[index].text != "気軽":
        return None
    return any(predicate.kind is PredicateKind.REQUEST for predicate in parse.predicates)


@define_decision(
    "ja.honorific.noun-possessor",
    "a noun after の takes a prefix if its possessor is honoured, and a verb takes none",
    Example("先生の予定があります。", "honorific", "先生のご予定がございます。"),
)
def _decide_by_possessor(parse: SentenceParse, index: int, source: SourceAnalysis | None) -> bool | None:
    tokens = parse.sentence.tokens
    following = tokens[index + 1]
    is_phrase_end = following.pos == "助詞" or following.text == "な"
    # 予約する is a verb, and 予約をする would become the humble ご予約をする.
    is_verb = tokens[index + 1 + (following.text == "を")].lemma in ("為る", "出来る", "下さる")
    if is_verb or not (is_phrase_end or following.text in lexicon.RECORD_NOUNS):
        return False
    if not has_modifier(tokens, index):
        return None
    return tokens[index - 1].text == "の" and classify_party(tokens, index - 2) is Party.RESPECTED


@define_decision(
    "ja.honorific.noun-of-listener",
    "in a question, a request or beside “your” in the source, a customer's noun is the listener's",
    Example("注文番号を教えてください。", "honorific", "ご注文番号をお教えください。"),
)
def _decide_by_address(parse: SentenceParse, index: int, source: SourceAnalysis | None) -> bool | None:
    sentence = parse.sentence
    noun = sentence.tokens[index].text
    if noun not in lexicon.LISTENER_ATTRIBUTES:
        return None
    if source and has_second_person_possessive(source):
        return True
    # 予約を変更できますか and 注文を調べてもらえますか are what a customer asks.
    is_own_affair = noun in lexicon.PREFIXED_ACTS and any(
        sentence.tokens[later].lemma in ("貰う", "呉れる", "出来る", "たい")
        for later in sentence.get_lookahead_range(index)
    )
    if is_own_affair or (source and has_first_person_singular(source) and not source.has_second_person):
        return False
    return any(
        predicate.is_question or predicate.kind is PredicateKind.REQUEST for predicate in parse.predicates
    )


_IS_RESPECTED = DecisionChain(_accept_response, _decide_kigaru, _decide_by_possessor, _decide_by_address)
