"""Looking up the keigo form of an ordinary word, and the reverse."""

import re

from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import Verb, find_verb_by_stem, identify_verb

_KANJI_COMPOUND = re.compile("[一-龥]+[^込払合ぁ-ん]")


def add_honorific_prefix(noun: str) -> str:
    return ("お" if noun in lexicon.O_NOUNS or noun in lexicon.CUSTOMER_O_WORDS else "ご") + noun


def can_take_prefix(tokens: list[Morpheme], index: int) -> bool:
    """A prefix cannot go inside a compound or an idiom: 再確認, 読み始める, 気に入る."""
    previous = tokens[index - 1]
    is_adverbial = previous.usage in ("副詞可能", "助数詞可能") or previous.text in lexicon.PROMISE_ADVERBS
    if previous.text == "に" and tokens[index - 2].text in ("気", "手", "役"):
        return tokens[index].lemma == "為る"
    can_compound = (
        (previous.is_nominal or previous.is_verb) and not is_adverbial
    ) or previous.pos == "接頭辞"
    return not can_compound or previous.end < tokens[index].start


def find_respectful_verb(tokens: list[Morpheme], index: int) -> str | None:
    """The respectful dictionary form of the verb at `index`."""
    if tokens[index - 1].is_te:
        return lexicon.RESPECTFUL_AUXILIARIES.get(tokens[index].lemma)
    verb = identify_verb(tokens, index)
    if verb.base != "する" and not can_take_prefix(tokens, index):
        return None
    if verb.base in lexicon.RESPECTFUL_FORMS:
        return lexicon.RESPECTFUL_FORMS[verb.base]
    return f"お{verb.forms.stem}になる" if verb.base in lexicon.PERSONAL_VERBS else None


def find_ordinary_verb(stem: str, last_token: Morpheme) -> Verb | None:
    """The verb whose `stem` follows お or ご. `last_token` ends the stem."""
    if stem in lexicon.IRREGULAR_STEMS:
        return Verb.parse_spelling(lexicon.IRREGULAR_STEMS[stem]) if lexicon.IRREGULAR_STEMS[stem] else None
    takes_suru = last_token.usage.startswith("サ変") and stem not in lexicon.FIXED_PREFIX_NOUNS
    verb = None if takes_suru and _KANJI_COMPOUND.fullmatch(stem) else find_verb_by_stem(stem)
    if verb is None and takes_suru:
        return Verb.parse_spelling(stem + "する")
    return verb


def get_ordinary_benefactive(token: Morpheme) -> str:
    """The ordinary verb for a form of くださる or いただく."""
    if token.lemma == "下さる":
        return "くれる"
    return "もらえる" if token.base.endswith("ける") else "もらう"
