"""Korean: 반말, 해요체 and 합쇼체."""

from teinei.grammar.language import THREE_LEVELS, LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "ko",
        "Korean",
        default_model=describe_quickmt_model("ko"),
        prompt_examples=(
            PromptExample("반말", "펜 있어?"),
            PromptExample("해요체", "펜 있으세요?"),
            PromptExample("합쇼체", "펜 있으십니까?"),
        ),
        levels=THREE_LEVELS,
        extra="ko",
        script=r"\p{Hangul}",
        marks_only_address=False,
    ),
)
