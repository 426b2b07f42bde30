"""German: du and Sie."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "de",
        "German",
        default_model=describe_quickmt_model("de"),
        prompt_examples=(
            PromptExample("du", "Hast du einen Stift?"),
            PromptExample("Sie", "Haben Sie einen Stift?"),
        ),
        family="germanic",
        capitalizes_nouns=True,
        has_lemma_table=True,
        has_small_model=True,
        english_homographs=frozenset(["alternative", "formal", "note", "option", "output"]),
    ),
)
