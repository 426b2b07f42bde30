"""ICU plural and select messages, read and translated as whole sentences."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from teinei.errors import TeineiError
from teinei.formats.base import MAX_DEPTH
from teinei.formats.locales import find_missing_categories
from teinei.formats.segment import Piece, Role, get_common_prefix_length
from teinei.text.markup import ICU_CHOICE, ICU_TOKEN

MAX_EXPANSION = 5_000_000
MAX_PLURAL_COPIES = 64
"""Allows three nested plurals in a language with four forms."""
NUMBER_PLACEHOLDER = "{icu_number}"
_CHOICE = re.compile(ICU_CHOICE)
_BRANCH = re.compile(r"\s*+(?:(?P<end>\})|(?P<selector>[^\s{}]++(?: [^\s{}]++)*+)\s*+\{)")
_WORD = re.compile(r"\{[^{}]*\}|<[^<>]*>|\w+['’]?|.", re.DOTALL)


class IcuError(TeineiError):
    pass


@dataclass
class Branch:
    selector: str
    opening: str
    """The selector and its brace, as written."""
    message: "Message"


@dataclass
class Choice:
    kind: str
    opening: str
    branches: list[Branch]
    closing: str


Message = list[Piece | Choice]


def parse_message(text: str) -> Message | None:
    """Parse `text`. Return None if it has no plural or select, and raise IcuError if it is invalid."""
    if "," not in text or not _CHOICE.search(text):
        return None
    message, _ = _parse_parts(text, 0, 0, in_plural=False)
    if (variant_count := _count_variants(message)) * len(text) > MAX_EXPANSION:
        raise IcuError(
            f"{variant_count:,} branches × {len(text):,} characters exceeds the limit of {MAX_EXPANSION:,}: "
            "split the message"
        )
    return message


def _parse_parts(text: str, start: int, depth: int, in_plural: bool) -> tuple[Message, int]:
    if depth > MAX_DEPTH:
        raise IcuError(f"nesting depth exceeds the limit of {MAX_DEPTH}")
    message: Message = []
    offset = start
    brace_depth = 0
    while token := ICU_TOKEN.search(text, offset):
        offset = token.end()
        is_branch_end = token[0] == "}" and not brace_depth and depth > 0
        if not (is_branch_end or token["kind"] or (token[0] == "#" and in_plural and not brace_depth)):
            brace_depth = max(brace_depth + (token[0] == "{") - (token[0] == "}"), 0)
            continue
        if start < token.start():
            message.append(Piece(text[start : token.start()], start, token.start(), Role.TEXT))
        if is_branch_end:
            return message, offset
        if token["kind"]:
            choice, offset = _parse_choice(text, token, depth, in_plural or token["kind"] != "select")
            message.append(choice)
        else:
            message.append(Piece(NUMBER_PLACEHOLDER, *token.span(), Role.MARKUP))
        start = offset
    if depth:
        raise IcuError("a branch has no closing brace")
    if start < len(text):
        message.append(Piece(text[start:], start, len(text), Role.TEXT))
    return message, len(text)


def _parse_choice(text: str, opening: re.Match[str], depth: int, in_plural: bool) -> tuple[Choice, int]:
    branches: list[Branch] = []
    offset = opening.end()
    while (match := _BRANCH.match(text, offset)) and not match["end"]:
        message, offset = _parse_parts(text, match.end(), depth + 1, in_plural)
        branches.append(Branch(match["selector"], match[0], message))
    if match is None or not branches:
        raise IcuError("expected a branch such as other{…}, or a closing brace")
    return Choice(opening["kind"], opening[0], branches, match[0]), match.end()


def _count_variants(message: Message) -> int:
    choices = (part for part in message if isinstance(part, Choice))
    return max(
        (sum(_count_variants(branch.message) for branch in choice.branches) for choice in choices), default=1
    )


def is_repetitive(expanded_length: int, length: int) -> bool:
    """Return whether variants totalling `expanded_length` are too costly for a message of `length`."""
    return expanded_length > 20_000 + 4 * length


def expand_variants(message: Message) -> list[list[Piece]]:
    """Return the fewest complete texts, as lists of pieces, in which every branch appears."""
    options = [
        [[part]]
        if isinstance(part, Piece)
        else [variant for branch in part.branches for variant in expand_variants(branch.message)]
        for part in message
    ]
    return [
        [piece for option in options for piece in option[min(index, len(option) - 1)]]
        for index in range(max(map(len, options), default=1))
    ]


def add_plural_forms(message: Message, locale: str) -> bool:
    """Copy `other` to the plural forms that `locale` needs. Return whether any was added.

    Raises IcuError if nesting would multiply a branch more than MAX_PLURAL_COPIES times.
    """
    return _add_plural_forms(message, locale, 1)


def _add_plural_forms(message: Message, locale: str, copy_count: int) -> bool:
    if copy_count > MAX_PLURAL_COPIES:
        raise IcuError(f"its nested plurals need over {MAX_PLURAL_COPIES} copies of a branch in {locale}")
    has_added = False
    for choice in (part for part in message if isinstance(part, Choice)):
        branches_by_selector = {branch.selector: branch for branch in choice.branches}
        categories = (
            list(find_missing_categories(locale, branches_by_selector)) if choice.kind == "plural" else []
        )
        for branch in choice.branches:
            factor = 1 + len(categories) if branch.selector == "other" else 1
            has_added |= _add_plural_forms(branch.message, locale, copy_count * factor)
        for category in categories:
            other_branch = branches_by_selector["other"]
            choice.branches.insert(
                choice.branches.index(other_branch), Branch(category, f" {category}{{", other_branch.message)
            )
            has_added = True
    return has_added


def translate_message(message: Message, translate_text: Callable[[str], str]) -> str:
    """Translate each branch inside its sentence, since the surrounding words agree with it.

    Where that would repeat too much text, the branches are translated apart from the text around them.
    """
    choices = [(index, part) for index, part in enumerate(message) if isinstance(part, Choice)]
    texts = [part.text for part in message if isinstance(part, Piece)]
    shared_size = sum(map(len, texts))
    can_expand = len(choices) == 1 and not is_repetitive(shared_size * _count_variants(message), shared_size)
    # Inside a plural branch, a literal # would become the number placeholder.
    if can_expand and not any("#" in text or text == NUMBER_PLACEHOLDER for text in texts):
        index, choice = choices[0]
        sentences = ([*message[:index], *branch.message, *message[index + 1 :]] for branch in choice.branches)
        translations = [translate_message(sentence, translate_text) for sentence in sentences]
        is_nested = any(isinstance(part, Choice) for branch in choice.branches for part in branch.message)
        prefix = _find_common_affix(translations, 1) if index > 0 and not is_nested else ""
        translations = [text[len(prefix) :] for text in translations]
        suffix = _find_common_affix(translations, -1) if index < len(message) - 1 and not is_nested else ""
        return (
            prefix
            + _format_choice(choice, [text[: len(text) - len(suffix)] for text in translations])
            + suffix
        )
    template = "".join(
        part.text if isinstance(part, Piece) else f"{{icu_{index}}}" for index, part in enumerate(message)
    )
    replacements = {
        f"{{icu_{index}}}": _format_choice(
            choice, [translate_message(branch.message, translate_text) for branch in choice.branches]
        )
        for index, choice in choices
    }
    replacements[NUMBER_PLACEHOLDER] = "#"
    return re.sub(
        r"\{icu_\w+\}", lambda match: replacements.get(match[0], match[0]), translate_text(template)
    )


def _find_common_affix(texts: list[str], direction: int) -> str:
    """Return the common prefix (`direction` 1) or suffix (-1) of `texts` in words, up to a # or a tag."""
    word_lists = [_WORD.findall(text)[::direction] for text in texts]
    words = word_lists[0][: get_common_prefix_length(*word_lists)]
    end_index = next(
        (index for index, word in enumerate(words) if word[0] in "#<" or word in "{}"), len(words)
    )
    return "".join(words[:end_index][::direction])


def _format_choice(choice: Choice, texts: list[str]) -> str:
    branches = (f"{branch.opening}{text}}}" for branch, text in zip(choice.branches, texts, strict=True))
    return choice.opening + "".join(branches) + choice.closing
