"""The sizes of a model that is trained from scratch. All are pre-norm Transformers."""

from typing import NamedTuple


class Preset(NamedTuple):
    encoder_layers: int
    decoder_layers: int
    heads: int
    width: int
    feed_forward: int
    vocabulary_size: int


PRESETS = {
    "deep-big": Preset(25, 6, 16, 1024, 4096, 64_000),
    "gpu": Preset(12, 3, 8, 512, 2048, 32_000),
    "cpu": Preset(3, 2, 4, 256, 1024, 16_000),
    "tiny": Preset(2, 2, 4, 64, 256, 1_000),
}
