"""Italian: *tu* and *Lei*."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_opus_big_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "it",
        "Italian",
        default_model=describe_opus_big_model("it"),
        prompt_examples=(
            PromptExample("tu", "Hai una penna?"),
            PromptExample("Lei", "Lei ha una penna?"),
        ),
        family="romance",
        has_lemma_table=True,
        unlisted_words=frozenset(
            "app auto chat ciò città clic due età foto giù link menu password qua sempre tre web".split()
        ),
        english_homographs=frozenset(["casual", "note", "output"]),
    ),
)
