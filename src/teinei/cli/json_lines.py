"""Formatting results as JSON Lines that are safe to show in a terminal."""

import re
from collections.abc import Iterator

from teinei.text.json_blocks import iter_json_blocks

# json.dumps escapes only the C0 controls.
_UNSAFE_IN_JSON = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def iter_json_line(value: object) -> Iterator[str]:
    """Yield the line in blocks, since that of a long segment is many times the segment's size."""
    for block in iter_json_blocks(value):
        yield _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", block)
    yield "\n"


def format_json_line(value: object) -> str:
    return "".join(iter_json_line(value))
