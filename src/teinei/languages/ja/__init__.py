"""Japanese: plain (常体), polite (です・ます) and honorific (尊敬語・謙譲語)."""

from teinei.grammar.language import THREE_LEVELS, LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "ja",
        "Japanese",
        default_model=describe_quickmt_model("ja"),
        prompt_examples=(
            PromptExample("plain forms, no です or ます", "ペンを持ってる？"),
            PromptExample("です and ます", "ペンを持っていますか。"),
            PromptExample("尊敬語 and 謙譲語", "ペンをお持ちでいらっしゃいますか。"),
        ),
        levels=THREE_LEVELS,
        extra="ja",
        script=r"\p{Han}\p{Hiragana}\p{Katakana}",
        is_spaced=False,
        marks_only_address=False,
    ),
)
