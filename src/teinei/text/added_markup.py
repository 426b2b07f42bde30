"""Finding markup, placeholders and quotation marks that a translation has and its source lacks."""

import re
from collections import Counter
from collections.abc import Iterator

from teinei.text.markup import ICU_CHOICE, MarkupKind, find_markup

# These scripts attach particles to a URL or placeholder without a space.
_UNSPACED_SCRIPT = re.compile("[\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af\uff00-\uffef]")
_INVISIBLE_CHARACTERS = frozenset("\u00ad\u200b\u2060\ufeff")
_DOMAIN_LABELS = r"(?<![\w.@/-])(?:[a-z0-9][a-z0-9-]{0,62}\.){1,5}"
# Syntax that a browser, a Markdown renderer or a formatter interprets, even if `find_markup` ignores it.
_ACTIVE_SYNTAX = re.compile(
    "|".join(
        [
            r"</?[A-Za-z][A-Za-z0-9:-]*|<[/!?%|]|<\Z",
            r"[{}]|\$t?\(|&amp;#?\w{1,32};",
            r"\]\(|!\[|\[\[|\[/[a-z]{1,10}\]|\[url=|```|~~|__",
            r"(?<![\w*])\*(?=\w[^*\n]{0,200}(?<=\S)\*(?!\w))",
            r"%(?:\d+\$|\(\w+\))?[sd]|%<\w+>",
            r"(?i:(?:java|vb)script:|data:[a-z]+/|mailto:)|://|(?<![\w/:])//(?=\w)",
            rf"(?i:{_DOMAIN_LABELS})(?:(?:com|net|org|info|io|app|dev|xyz)\b|[a-z]{{2,10}}(?=/\w))",
            "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff]",
        ]
    )
)
# Every match of `_ACTIVE_SYNTAX` or `find_markup` contains a match of this pattern.
_MAY_CONTAIN_SYNTAX = re.compile(
    "[<>{}\\[\\]$&%#@`~_*/\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff\ufffc]"
    r"|[.:][A-Za-z]|(?i:script|mailto):|www|, --"
)
_TAG_BOUNDARY = re.compile(r"(?<=>)(?=<)")
# Text with the shape of a placeholder, matched at the placeholder's first character.
_PROSE_HOMOGRAPH = re.compile(
    "|".join(
        [
            r"(?:(?<=\d)|(?<=\d\s))%(?:-?[^\W\d_](?:[^\W\d_]|['’][^\W\d_])|\d)",  # 50 %d'entre eux
            r"(?:(?<=\d)|(?<=\d\s))\$[A-Z]{2,3}\b",  # 10 $US
            r"%s\w+%s",  # two printf conversions around a word, not %name%
            r"(?<=[À-ɏ])@",  # niñ@s
            r"(?<=[^\W\d_]):[A-Z]",  # 注意:Windows
        ]
    )
)
_PRINTF_CONVERSION = re.compile(r"(?<!\d)%(?:\d+\$|\(\w+\))?[-+#0]?\d*(?:\.\d+)?l{0,2}[sdifu@](?![\w%])")
_ICU_CHOICE = re.compile(ICU_CHOICE)

_QUOTES = '"„“”«»「」'
_FULLY_QUOTED = re.compile(rf"[{_QUOTES}]\s*+([^{_QUOTES}]++)[{_QUOTES}]?([.!?]?)")
_QUOTATION_MARK = re.compile(rf"[{_QUOTES}『』‹›‚‘]|(?<!\w)['’]|['’](?!\w)|&(?:quot|[lr][ad]quo);")


def find_added_markup(source: str, translation: str, reserved_characters: str = "") -> list[str]:
    """Return the tags, links, URLs, placeholders and control characters that `translation` adds.

    Markup that occurs more often than in `source` counts as added. `reserved_characters` is the result
    of `find_reserved_characters` for the whole message, if `source` is only one of its sentences.
    """
    if not _MAY_CONTAIN_SYNTAX.search(translation):
        return []
    extra_markup = Counter(_find_syntax(translation)) - Counter(_find_syntax(source))
    candidates = dict.fromkeys([*extra_markup, *reserved_characters, *find_reserved_characters(source)])
    return [markup for markup in candidates if _is_added(markup, source, translation)]


def find_reserved_characters(message: str) -> str:
    """Return the characters that are syntax anywhere in `message`: % in printf, # in an ICU plural."""
    is_printf = "%" in message and _PRINTF_CONVERSION.search(message) is not None
    is_icu = "{" in message and _ICU_CHOICE.search(message) is not None
    return "%" * is_printf + "#" * is_icu


def strip_added_quotes(source: str, translation: str) -> str:
    """Remove the quotation marks around all of `translation` if `source` has no quotation mark."""
    match = _FULLY_QUOTED.fullmatch(translation)
    return match[1].rstrip() + match[2] if match and not _QUOTATION_MARK.search(source) else translation


def _find_syntax(text: str) -> Iterator[str]:
    spaced_text = _UNSPACED_SCRIPT.sub(" ", text)
    for start, end, kind in find_markup(spaced_text):
        if text[start:end] not in _INVISIBLE_CHARACTERS and not _PROSE_HOMOGRAPH.match(text, start):
            # A pair of source tags that ends up empty is still two source tags.
            yield from _TAG_BOUNDARY.split(text[start:end]) if kind is MarkupKind.TOKEN else [text[start:end]]
    for match in _ACTIVE_SYNTAX.finditer(spaced_text):
        if not _PROSE_HOMOGRAPH.match(text, match.start()):
            yield text[match.start() : match.end()]


def _is_added(markup: str, source: str, translation: str) -> bool:
    """Compare substring counts, because a pattern's match depends on the adjacent characters."""
    if markup.startswith("&"):  # an escaped character may occur any number of times
        return markup not in source
    if markup[0].isalnum() and "/" not in markup:  # a domain name ignores letter case
        markup, source, translation = markup.lower(), source.lower(), translation.lower()
    return translation.count(markup) > source.count(markup)
