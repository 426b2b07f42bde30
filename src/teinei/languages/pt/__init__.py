"""Portuguese: *tu* and the third person in Portugal, *você* and *o senhor* in Brazil."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_opus_big_model

# The one open model that can be told which variety to write.
_MODEL = describe_opus_big_model("pt")

LANGUAGES = (
    LanguageSpec(
        __name__,
        "pt-PT",
        "Portuguese (Portugal)",
        default_model=_MODEL,
        prompt_examples=(
            PromptExample("tu", "Tens uma caneta?"),
            PromptExample("the third person", "O senhor tem uma caneta?"),
        ),
        aliases=("pt",),
        family="romance",
        has_lemma_table=True,
        english_homographs=frozenset(["as", "casual", "for", "formal", "informal", "literal", "note"]),
    ),
    LanguageSpec(
        __name__,
        "pt-BR",
        "Portuguese (Brazil)",
        default_model=_MODEL,
        prompt_examples=(
            PromptExample("você", "Você tem uma caneta?"),
            PromptExample("o senhor", "O senhor tem uma caneta?"),
        ),
        family="romance",
        has_lemma_table=True,
        english_homographs=frozenset(["as", "casual", "for", "formal", "informal", "literal", "note"]),
    ),
)
