"""The possible results of raising a polite predicate to keigo."""

from teinei.grammar.rule import Example, Rule
from teinei.types import Edit

RaisingResult = Edit | Rule
"""An edit, or the rule that says why there is none."""

RESPECTFUL_FORM = Rule(
    "ja.honorific.to-respectful",
    "respectful form, for the other's act",
    Example("先生が書きました。", "honorific", "先生がお書きになりました。"),
)
HUMBLE_FORM = Rule(
    "ja.honorific.to-humble",
    "humble form, for the speaker's own act",
    Example("私が届けます。", "honorific", "私がお届けします。"),
)
COURTEOUS_FORM = Rule(
    "ja.honorific.to-courteous",
    "courteous form",
    Example("空席があります。", "honorific", "空席がございます。"),
)
RESPECTFUL_COPULA = Rule(
    "ja.honorific.to-respectful-copula",
    "respectful copula",
    Example("林様ですか。", "honorific", "林様でいらっしゃいますか。"),
)
COURTEOUS_COPULA = Rule(
    "ja.honorific.to-courteous-copula",
    "courteous copula",
    Example("受付は二階です。", "honorific", "受付は二階でございます。"),
)
UNKNOWN_ACTOR = Rule(
    "ja.honorific.unknown-actor",
    "stays polite, as it is not clear who acts",
    Example("昨日書きました。", "honorific", is_unresolved=True),
)
NOT_HONORED = Rule(
    "ja.honorific.not-honored",
    "stays polite, as its subject is neither the speaker nor someone to honour",
    Example("弟が書きました。", "honorific", is_unresolved=True),
)
NO_FORM = Rule(
    "ja.honorific.no-form",
    "stays polite, as it has no safe honorific form",
    Example("水をください。", "honorific", is_unresolved=True),
)
NO_FORM_NEEDED = Rule(
    "ja.honorific.no-form-needed",
    "stays polite, as a statement about a thing honours no one",
    Example("床が熱いですから、注意してください。", "honorific", "床が熱いですから、ご注意ください。"),
)
