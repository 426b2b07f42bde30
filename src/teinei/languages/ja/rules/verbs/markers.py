"""The marker that each kind of predicate makes."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.rules import imperatives

PLAIN_MARKERS = {
    PredicateKind.VERB: Rule(
        "ja.verb.plain-verb",
        "plain verb",
        Example("毎日歩く。", "formal", "毎日歩きます。"),
        feature_name="plain verb",
    ),
    PredicateKind.ADJECTIVE: Rule(
        "ja.verb.plain-adjective",
        "plain adjective",
        Example("今日は暑い。", "formal", "今日は暑いです。"),
        feature_name="plain adjective",
    ),
    PredicateKind.COPULA: Rule(
        "ja.verb.plain-copula",
        "plain copula",
        Example("明日は休みだ。", "formal", "明日は休みです。"),
        feature_name="plain copula",
    ),
    PredicateKind.NEGATIVE_COPULA: Rule(
        "ja.verb.plain-negative",
        "plain negative",
        Example("時間がない。", "formal", "時間がありません。"),
        feature_name="plain negative",
    ),
    PredicateKind.BARE: Rule(
        "ja.verb.plain-bare",
        "plain predicate with no copula",
        Example("学生？", "formal", "学生ですか？"),
        feature_name="plain predicate with no copula",
    ),
    PredicateKind.COLLOQUIAL: Rule(
        "ja.verb.plain-colloquial",
        "plain colloquial ending",
        Example("寒いでしょ。", "formal", "寒いでしょう。"),
        feature_name="plain colloquial ending",
    ),
    PredicateKind.REQUEST: imperatives.PLAIN_REQUEST,
    PredicateKind.COMMAND: imperatives.PLAIN_COMMAND,
    PredicateKind.PROHIBITION: imperatives.PLAIN_PROHIBITION,
}
POLITE_MARKERS = {
    PredicateKind.VERB: Rule(
        "ja.verb.polite-verb",
        "polite verb",
        Example("毎日歩きます。", "informal", "毎日歩く。"),
        feature_name="polite verb",
    ),
    PredicateKind.ADJECTIVE: Rule(
        "ja.verb.polite-adjective",
        "polite adjective",
        Example("今日は暑いです。", "informal", "今日は暑い。"),
        feature_name="polite adjective",
    ),
    PredicateKind.COPULA: Rule(
        "ja.verb.polite-copula",
        "polite copula",
        Example("明日は休みです。", "informal", "明日は休みだ。"),
        feature_name="polite copula",
    ),
    PredicateKind.COLLOQUIAL: Rule(
        "ja.verb.polite-ending",
        "polite ending",
        Example("そろそろ行きましょ。", "formal"),
        feature_name="polite ending",
    ),
    PredicateKind.REQUEST: imperatives.POLITE_REQUEST,
}
POLITE_MARKERS_WITH_KEIGO = {
    PredicateKind.VERB: Rule(
        "ja.verb.verb-with-keigo",
        "polite verb in an honorific sentence",
        Example("明日伺います。", "honorific"),
        feature_name="polite verb in an honorific sentence",
    ),
    PredicateKind.ADJECTIVE: Rule(
        "ja.verb.adjective-with-keigo",
        "polite adjective in an honorific sentence",
        Example("お忙しいですか。", "honorific"),
        feature_name="polite adjective in an honorific sentence",
    ),
    PredicateKind.COPULA: Rule(
        "ja.verb.copula-with-keigo",
        "polite copula in an honorific sentence",
        Example("お元気ですか。", "honorific"),
        feature_name="polite copula in an honorific sentence",
    ),
    PredicateKind.COLLOQUIAL: Rule(
        "ja.verb.ending-with-keigo",
        "polite ending in an honorific sentence",
        Example("いらっしゃいませ。", "honorific"),
        feature_name="polite ending in an honorific sentence",
    ),
    PredicateKind.REQUEST: imperatives.REQUEST_WITH_KEIGO,
}
