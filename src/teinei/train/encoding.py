"""Examples as token ids in Arrow files, which training maps into memory."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache, partial
from pathlib import Path

import pyarrow as pa

from teinei.models.codec import END, UNKNOWN, Codec
from teinei.models.manifest import load_manifest
from teinei.train.examples import Example
from teinei.train.model_config import read_model_vocabulary
from teinei.train.parallel import map_chunks
from teinei.train.progress import track_progress

_SCHEMA = pa.schema(
    {
        "source": pa.list_(pa.int32()),
        "target": pa.list_(pa.int32()),
        "markers": pa.list_(pa.int16()),
        "length": pa.int16(),
    }
)


def find_marker_positions(tokens: list[str], contrast: list[str]) -> list[int]:
    """Return the indexes of the `tokens` that differ from `contrast`, or before which it inserts tokens."""
    changes = SequenceMatcher(a=tokens, b=contrast, autojunk=False).get_opcodes()
    spans = (range(start, max(end, start + 1)) for kind, start, end, *_ in changes if kind != "equal")
    return [position for span in spans for position in span]


class _Encoder:
    """Encodes examples with the same tokens as inference."""

    def __init__(self, config_directory: Path) -> None:
        self.manifest = load_manifest(config_directory)
        self._get_codec = lru_cache(partial(Codec, config_directory, self.manifest, "en"))
        self._source_ids, self._target_ids = (
            {token: index for index, token in enumerate(read_model_vocabulary(config_directory, is_target))}
            for is_target in (False, True)
        )

    def encode(self, example: Example, max_tokens: int) -> dict[str, object] | None:
        """Return None if the pair exceeds `max_tokens`, or its target has an out-of-vocabulary token."""
        codec = self._get_codec(example.lang)
        source = codec.encode_source(example.source, example.formality)
        target = [*codec.encode_target(example.target), END]
        length = max(len(source), len(target))
        if length > min(max_tokens, self.manifest.max_tokens) or not all(
            token in self._target_ids for token in target
        ):
            return None
        contrast = [*codec.encode_target(example.contrast), END] if example.contrast else None
        return {
            "source": [self._source_ids.get(token, self._source_ids[UNKNOWN]) for token in source],
            "target": [self._target_ids[token] for token in target],
            "markers": find_marker_positions(target, contrast) if contrast else [],
            "length": length,
        }


@lru_cache(maxsize=1)
def _load_encoder(config_directory: Path, _mtime_ns: int) -> _Encoder:
    return _Encoder(config_directory)


def _encode_chunk(
    config_directory: Path, max_tokens: int, examples: list[Example]
) -> tuple[pa.RecordBatch, int]:
    encoder = _load_encoder(config_directory, config_directory.stat().st_mtime_ns)
    rows = [row for example in examples if (row := encoder.encode(example, max_tokens))]
    return pa.RecordBatch.from_pylist(rows, _SCHEMA), len(examples)


def write_encoded(
    config_directory: Path, examples: Iterable[Example], max_tokens: int, path: Path
) -> tuple[int, int]:
    """Write `examples` to the Arrow file `path`. Return the count written and the count read."""
    written_count = total_count = 0
    stream = track_progress(examples, f"encode {path.stem}", leave=False)
    with pa.ipc.new_stream(str(path), _SCHEMA) as writer:
        for batch, input_count in map_chunks(
            partial(_encode_chunk, config_directory, max_tokens), stream, size=10_000
        ):
            writer.write_batch(batch)
            written_count, total_count = written_count + len(batch), total_count + input_count
    return written_count, total_count
