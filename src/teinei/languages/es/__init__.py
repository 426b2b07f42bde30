"""Spanish: *tú* and *usted*."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "es",
        "Spanish",
        default_model=describe_quickmt_model("es"),
        prompt_examples=(
            PromptExample("tú", "¿Tienes un bolígrafo?"),
            PromptExample("usted", "¿Tiene usted un bolígrafo?"),
        ),
        family="romance",
        has_lemma_table=True,
        unlisted_words=frozenset("antes tan".split()),
        english_homographs=frozenset(["casual", "formal", "has", "informal", "literal"]),
    ),
)
