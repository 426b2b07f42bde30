"""Restoring out-of-vocabulary letters: T5 has no Ê or œ, and generates "⁇tes-vous" and "c?ur"."""

import re

from teinei.grammar.word_tables import load_lemma_table
from teinei.languages import get_language
from teinei.models.codec import UNKNOWN_SYMBOL

_WORD_WITH_UNKNOWN_TOKEN = re.compile(rf"(?<!\w)(\w*)(?:{UNKNOWN_SYMBOL}|\?(?=u[a-z]))(\w*)")


def repair_unknown_tokens(text: str, lang: str) -> str:
    """Replace each unknown token with a letter that completes a word of `lang`, if there is one."""
    missing_letters = get_language(lang).out_of_vocabulary_letters
    if not missing_letters or (UNKNOWN_SYMBOL not in text and "?u" not in text):
        return text

    def repair_word(match: re.Match[str]) -> str:
        prefix, suffix = match.groups()
        letters = (letter for letter in missing_letters if not (prefix and letter.isupper()))
        words = (prefix + letter + suffix for letter in letters) if prefix or suffix else iter("À")
        lexicon = load_lemma_table(lang)
        word = next((word for word in words if word.lower() in lexicon or word in lexicon), match[0])
        return word[:1].upper() + word[1:] if match.start() == 0 else word

    return _WORD_WITH_UNKNOWN_TOKEN.sub(repair_word, text)
