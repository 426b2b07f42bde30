"""Serialising a result as JSON in blocks, since that of a long segment is many times the segment's size."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any

_MAX_ITEMS_PER_BLOCK = 10_000


def get_fields(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


_ENCODER = json.JSONEncoder(ensure_ascii=False, default=get_fields)


def iter_json_blocks(value: object) -> Iterator[str]:
    """Yield the JSON of `value`, which may hold dataclasses. It is one block unless `value` is large."""
    if not _has_long_sequence(value):
        yield _ENCODER.encode(value)
        return
    fragments = _ENCODER.iterencode(value)
    while block := "".join(islice(fragments, _MAX_ITEMS_PER_BLOCK)):
        yield block


def _has_long_sequence(value: object) -> bool:
    """Search fields and lists recursively. Tuples contain edits and markers, so only their length counts."""
    if isinstance(value, tuple):
        return len(value) > _MAX_ITEMS_PER_BLOCK
    if isinstance(value, list):
        return len(value) > _MAX_ITEMS_PER_BLOCK or any(map(_has_long_sequence, value))
    if isinstance(value, str):
        return False
    if is_dataclass(value):
        value = get_fields(value)
    return isinstance(value, dict) and any(map(_has_long_sequence, value.values()))
