"""Finding the non-linguistic parts of a text: placeholders, tags, URLs and code."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

PLACEHOLDER = "\ufffc"


class MarkupKind(Enum):
    TAG = "inline markup inside a sentence or a word"
    BREAK = "markup that ends a line"
    TOKEN = "a placeholder, URL, email address or code span"
    ENTITY = "an escaped character"


class Markup(NamedTuple):
    start: int
    end: int
    kind: MarkupKind


_ATTRIBUTES = r"""(?:\s(?:"[^"<]{0,2000}"|'[^'<]{0,2000}'|[^<>]){0,500}+)?"""
_BLOCK_TAGS = "br|hr|p|div|li|ul|ol|dl|dt|dd|h[1-6]|table|tr|td|th|blockquote|section|article|title|option"
_VERBATIM_TAGS = "code|kbd|samp|var|tt|pre|script|style|ph"
_PRINTF_CONVERSION = r"[-+#0]?\d*(?:\.\d+)?(?:ll?|hh?|z)?[sdifuxXeEgGcr@]"
_URL_CHARACTER = r"[^\s<>\"“”„«»\u3000-\u30ff\uff00-\uffef]"

# Quantifiers are bounded or stop at the next opening delimiter, so that any input takes linear time.
_BREAK = rf"(?i:</?(?:{_BLOCK_TAGS}){_ATTRIBUTES}/?>)|\\[nrtN]"
_TOKEN = "|".join(
    [
        rf"(?is:<(?P<verbatim>{_VERBATIM_TAGS}){_ATTRIBUTES}(?<!/)>"
        r"(?:(?!<(?P=verbatim)\b).){0,5000}?</(?P=verbatim)>)",
        rf"<(?P<empty>[\w:.-]+){_ATTRIBUTES}></(?P=empty)>",
        rf"<[\w:.-]+{_ATTRIBUTES}(?<=/)>|<[\w:.-]+/>|(?i:<(?:img|input){_ATTRIBUTES}>)",
        r"`[^`\n]{1,1000}`",
        rf"(?<![A-Za-z])(?:[a-z]{{2,10}}://|www\.|mailto:){_URL_CHARACTER}*"
        rf"(?![.,;:!?)\]'’]){_URL_CHARACTER}",
        r"(?<![\w.+-])(?:[\w.+-]{1,64})@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+",
        r"\{\{[^{}\n]{1,200}\}\}\}?|\{%[^{}\n]{1,200}%\}|[%$#]?\{[^{}\n]{0,200}\}",
        r"%[A-Za-z_]\w{1,60}%",
        # A name or a position shows that it is a placeholder even before a letter: %(link)svous.
        rf"%(?:\d+\$|\(\w+\)){_PRINTF_CONVERSION}",
        r"(?<![\d%])(?<!\d )%s",  # but not 100%sicher
        rf"%{_PRINTF_CONVERSION}(?![a-z])|%\d+(?![\d$])|%%",
        r"\$t\([^()\n]{1,200}\)|\$[A-Za-z_][A-Za-z0-9_]*\$?",
        r"(?<![A-Za-z0-9])@[A-Za-z_][A-Za-z0-9_]*@?",
        r"(?<!\S)-[A-Za-z?](?=, --)",  # a command's short option: -u is not the Dutch pronoun
        # Not after a letter: Nutzer:innen is a word.
        r"(?<![A-Za-zÀ-ÿ0-9:]):[A-Za-z_][A-Za-z0-9_]+",
        PLACEHOLDER,
    ]
)
_TAG = "|".join(
    [
        rf"</?(?:[A-Za-z][\w:.-]*|\d+){_ATTRIBUTES}>|<!--(?:(?!<!--).){{0,5000}}?-->",
        r"\[(?=[^\[\]\n]{1,500}\]\([^()\s]{1,2000}\))|\]\([^()\s]{1,2000}\)|\*\*",
        "[\u00ad\u200b\u2060\ufeff]",
    ]
)
_ENTITY = r"&(?:[A-Za-z][A-Za-z0-9]{1,31}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});"
_MARKUP = f"(?P<BREAK>{_BREAK})|(?P<TOKEN>{_TOKEN})|(?P<TAG>{_TAG})|(?P<ENTITY>{_ENTITY})"
ICU_CHOICE = r"\{\s*+[^\s,{}]++\s*+,\s*+(?P<kind>plural|selectordinal|select)\s*+,(?:\s*+offset:\s*\d+)?"
ICU_TOKEN = re.compile(rf"'[{{}}#]'|{ICU_CHOICE}|[{{}}#]")
_MAY_CONTAIN_MARKUP = re.compile("[<`@{%$&\\\\\\[*\u00ad\u200b\u2060\ufeff\ufffc]|:[^ ]|www|, --")


@lru_cache(maxsize=32)
def _compile_markup_pattern(keep: tuple[str, ...]) -> re.Pattern[str]:
    if not keep:
        return re.compile(_MARKUP)
    spellings = {unicodedata.normalize(form, term) for term in keep for form in ("NFC", "NFD")}
    terms = "|".join(_build_term_pattern(term) for term in sorted(spellings, key=len, reverse=True))
    return re.compile(_MARKUP.replace("(?P<TOKEN>", f"(?P<TOKEN>(?i:{terms})|", 1))


def _build_term_pattern(term: str) -> str:
    """Require word boundaries only in alphabets, since Japanese and Korean attach particles to `term`."""
    letter = "[0-9A-Za-zÀ-ɏЀ-ӿḀ-ỿ\u0900-\u0963]"
    left_boundary = f"(?<!{letter})" if re.match(letter, term[0]) else ""
    right_boundary = f"(?!{letter})" if re.match(letter, term[-1]) else ""
    return left_boundary + re.escape(term) + right_boundary


def find_markup(text: str, keep: tuple[str, ...] = ()) -> Iterator[Markup]:
    """Yield the markup in order. The terms in `keep` count as tokens."""
    if not (keep or _MAY_CONTAIN_MARKUP.search(text)):
        return
    offset = 0
    for syntax in [*_find_icu_syntax(text), None]:
        for match in _compile_markup_pattern(keep).finditer(
            text, offset, syntax.start if syntax else len(text)
        ):
            yield Markup(match.start(), match.end(), MarkupKind[str(match.lastgroup)])
        if syntax:
            yield syntax
            offset = syntax.end


def _find_icu_syntax(text: str) -> list[Markup]:
    """Return the syntax around ICU plural and select branches. The branches themselves are text."""
    markup: list[Markup] = []
    stack: list[str] = []
    start = 0
    for token in ICU_TOKEN.finditer(text) if "{" in text and "," in text else ():
        context = stack[-1] if stack else None
        if token["kind"]:
            stack.append("choice")
            start = token.start()
        elif token[0] == "{":
            stack.append("branch" if context == "choice" else "argument")
        elif token[0] == "}" and stack:
            stack.pop()
        if context == "branch" and token[0] == "}":
            start = token.start()
        elif context == "branch" and token[0] == "#":
            markup.append(Markup(*token.span(), MarkupKind.TOKEN))
        elif context == "choice" and token[0] in "{}":
            markup.append(Markup(start, token.end(), MarkupKind.BREAK))
            start = token.end()
    return [] if stack else markup
