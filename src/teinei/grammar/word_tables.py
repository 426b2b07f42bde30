"""Large word tables, derived from libraries on first use and then loaded from the cache."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import marisa_trie

from teinei.errors import TeineiError
from teinei.storage import build_once, get_cache_directory

_CHECKSUM_BYTES = 4


class WordTable:
    """A read-only map from a word to any number of strings."""

    def __init__(self, data: bytes) -> None:
        self._data = data  # The trie points into this buffer.
        self._trie = marisa_trie.BytesTrie().map(data)

    def get(self, word: str) -> list[str]:
        return [value.decode() for value in self._trie.get(word) or ()]

    def __contains__(self, word: str) -> bool:
        return word in self._trie

    def items(self) -> Iterator[tuple[str, str]]:
        return ((word, value.decode()) for word, value in self._trie.iteritems())


def load_cached_table(name: str, rows: Callable[[], Iterable[tuple[str, str]]], *inputs: str) -> WordTable:
    """Build a table from `rows()` once.

    It is rebuilt when the module that defines `rows` or any module named in `inputs` changes, and when the
    cached file is corrupt. If the cache is not writable, the table is kept in memory only.
    """
    specs = (find_spec(module) for module in (rows.__module__, *inputs))
    version = zlib.crc32(b"".join(Path(spec.origin).read_bytes() for spec in specs if spec and spec.origin))

    path = get_cache_directory() / "tables" / f"{name}-{version:08x}.marisa"
    if cached_data := _read_verified(path):
        return WordTable(cached_data)

    @cache
    def serialize_table() -> bytes:
        data: bytes = marisa_trie.BytesTrie((word, value.encode()) for word, value in rows()).tobytes()
        return data + _compute_checksum(data)

    try:
        build_once(
            path, lambda file: file.write_bytes(serialize_table()), lambda file: bool(_read_verified(file))
        )
    except TeineiError as error:
        import logging  # not otherwise needed at start-up

        message = "cannot cache a word table (%s): set TEINEI_CACHE to a writable directory"
        logging.getLogger("teinei").warning(message, error)
    return WordTable(_read_verified(path) or serialize_table())


def _compute_checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def _read_verified(path: Path) -> bytes | None:
    """Return the content of `path`, or None if it is unreadable or its trailing checksum does not match.

    marisa does not validate a trie: a corrupt one causes SIGSEGV, and a mapped file that shrinks SIGBUS.
    """
    try:
        data = path.read_bytes()
    except OSError:
        return None
    trie = memoryview(data)[:-_CHECKSUM_BYTES]
    return data if trie and data.endswith(_compute_checksum(trie)) else None


@cache
def load_lemma_table(lang: str) -> WordTable:
    """simplemma's dictionary: one lemma for each word form, in the letter case that it is listed in."""

    def rows() -> Iterable[tuple[str, str]]:
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        return DefaultDictionaryFactory().get_dictionary(lang).items()

    return load_cached_table(f"lemmas-{lang}", rows)
