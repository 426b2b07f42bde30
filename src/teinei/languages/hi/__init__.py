"""Hindi: तुम and आप."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "hi",
        "Hindi",
        default_model=describe_quickmt_model("hi"),
        prompt_examples=(
            PromptExample("तुम", "क्या तुम्हारे पास कलम है?"),
            PromptExample("आप", "क्या आपके पास कलम है?"),
        ),
        script=r"\p{Devanagari}",
        foreign_spellings="ळ|^आह[ेा]|म्ही$|च्या$|^तपाई|होस्$",  # Marathi and Nepali
    ),
)
