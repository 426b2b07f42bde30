"""Speech that is quoted without quotation marks: 걔가 나 이제 갈래, 이러더라."""

from teinei.grammar.analysis import Ambiguity
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.syntax.sentences import Sentence
from teinei.types import Formality

_REPORTED_SPEECH = Rule(
    "ko.homograph.reported-speech",
    "may be reported speech",
    Example("동생이 나 배고파, 라고 했어.", "formal", "동생이 나 배고파, 라고 했어요.", is_unresolved=True),
)


def remove_reported_speech(sentence: Sentence, polite_formality: Formality, text: str) -> list[Ambiguity]:
    """Remove from `sentence` everything up to its last quotative, and report the forms in that part.

    The quotative shows where the speech ends, but nothing shows where it starts.
    """
    final_words = {ending.word for ending in sentence.endings}
    quotation_ends = [
        word.end
        for word in sentence.words
        if (word.gap[:1] == "," or word in final_words) and lexicon.QUOTATIVE.match(text, word.end)
    ]
    if not quotation_ends:
        return []
    end = quotation_ends[-1]
    forms = [
        (ending.word, ending.formality)
        for ending in sentence.endings
        if not lexicon.QUOTATIVE.match(text, ending.word.end)
    ]
    forms += [(pronoun.word, pronoun.get_formality(polite_formality)) for pronoun in sentence.pronouns]
    sentence.words = [word for word in sentence.words if word.end > end]
    sentence.endings = [ending for ending in sentence.endings if ending.word.end > end]
    sentence.pronouns = [pronoun for pronoun in sentence.pronouns if pronoun.word.end > end]
    return [
        Ambiguity(word.start, word.end, _REPORTED_SPEECH, formality)
        for word, formality in forms
        if word.end < end
    ]
