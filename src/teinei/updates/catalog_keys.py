"""How the lock file identifies a catalog's entries and their texts."""

import re

from teinei.formats.base import Entry, Key
from teinei.updates.records import compute_hash

_MAX_KEY_STEP_LENGTH = 80
# An XML comment, or a comment in the header of a YAML block scalar.
_INNER_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|\A[|>][-+\d]*[ \t]+#[^\r\n]*", re.DOTALL)


def compute_entry_hash(entry: Entry) -> str:
    """Quoting and wrapping do not count, so a formatter's changes are not manual edits. Comments do."""
    comments = _INNER_COMMENT.findall(entry.segment.raw[entry.start : entry.end])
    return compute_hash("\0".join([entry.segment.get_plain_text(), *comments]))


def format_key(key: Key) -> str:
    """Return `key` in the lock file's syntax: steps joined by "/", escaped as in a JSON pointer."""
    steps = (
        step if len(step) <= _MAX_KEY_STEP_LENGTH else step[: _MAX_KEY_STEP_LENGTH // 2] + compute_hash(step)
        for step in key
    )
    return "/".join(step.replace("~", "~0").replace("/", "~1") for step in steps)
