"""Vietnamese: *bạn*, or *quý vị* with the polite particles."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "vi",
        "Vietnamese",
        default_model=describe_quickmt_model("vi"),
        prompt_examples=(
            PromptExample("bạn", "Bạn có bút không?"),
            PromptExample("quý vị and ạ", "Quý vị có bút không ạ?"),
        ),
    ),
)
