"""French: tu and vous."""

from teinei.grammar.language import LanguageSpec, PromptExample, describe_quickmt_model

LANGUAGES = (
    LanguageSpec(
        __name__,
        "fr",
        "French",
        default_model=describe_quickmt_model("fr"),
        prompt_examples=(
            PromptExample("tu", "As-tu un stylo ?"),
            PromptExample("vous", "Avez-vous un stylo ?"),
        ),
        has_lemma_table=True,
        unlisted_words=frozenset(
            "à au aux avis beaucoup cas déjà dont du hui jamais loin non où oui pas pays peu près prix "
            "tant tard temps tôt toujours très trop vite web".split()
        ),
        has_small_model=True,
        out_of_vocabulary_letters="œïëÀÊÇÈÔÎŒ",
        english_homographs=frozenset(["alternative", "as", "course", "note", "option", "translation"]),
    ),
)
