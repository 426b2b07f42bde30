"""Dutch: je and u."""

from teinei.grammar.language import HubModel, LanguageSpec, PromptExample

LANGUAGES = (
    LanguageSpec(
        __name__,
        "nl",
        "Dutch",
        default_model=HubModel("Helsinki-NLP/opus-mt-en-nl", "Apache-2.0", 320),
        prompt_examples=(
            PromptExample("je", "Heb je een pen?"),
            PromptExample("u", "Hebt u een pen?"),
        ),
        family="germanic",
        has_lemma_table=True,
        english_homographs=frozenset(["as", "casual", "help", "is", "of", "output", "sorry"]),
    ),
)
