"""Russian: ты and вы."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_opus_big_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "ru",
        "Russian",
        default_model=describe_opus_big_model("zle"),
        prompt_examples=(
            PromptExample("ты", "У тебя есть ручка?"),
            PromptExample("вы", "У вас есть ручка?"),
        ),
        script=r"\p{Cyrillic}",
        foreign_spellings="[іїєґўђјљњћџ]|ъ[^еёюя]",
    ),
)
