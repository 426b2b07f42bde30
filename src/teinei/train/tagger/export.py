"""Writing the student in the layout that `Tagger` loads."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import TransformerEncoderModelSpec, TransformerEncoderSpec

from teinei.tagger.encoding import MAX_SEQUENCE_LENGTH, Vocabulary
from teinei.tagger.model import HEAD_FILE
from teinei.train.tagger.networks import HEAD_SIZE, ROTARY_BASE, StudentShape


def export_student(
    state: Mapping[str, Any], shape: StudentShape, vocabulary: Vocabulary, output_directory: Path
) -> None:
    """`state` is the student's `state_dict`."""
    weights = {name: tensor.float().numpy() for name, tensor in state.items()}

    def set_linear(spec: Any, name: str) -> None:
        spec.weight, spec.bias = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def set_layer_norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    encoder = TransformerEncoderSpec(
        shape.layers, shape.width // HEAD_SIZE, rotary_dim=0, rotary_interleave=False, rotary_base=ROTARY_BASE
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.weight"]
    # Without a table, CTranslate2 would add sinusoidal positions.
    encoder.position_encodings.encodings = np.zeros((MAX_SEQUENCE_LENGTH, shape.width), np.float32)
    set_layer_norm(encoder.layer_norm, "norm")
    for index, layer in enumerate(encoder.layer):
        set_layer_norm(layer.self_attention.layer_norm, f"layers.{index}.attention_norm")
        set_linear(layer.self_attention.linear[0], f"layers.{index}.attention_input")
        set_linear(layer.self_attention.linear[1], f"layers.{index}.attention_output")
        set_layer_norm(layer.ffn.layer_norm, f"layers.{index}.feed_forward_norm")
        set_linear(layer.ffn.linear_0, f"layers.{index}.feed_forward_input")
        set_linear(layer.ffn.linear_1, f"layers.{index}.feed_forward_output")
    spec = TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary([piece for piece, _ in vocabulary.pieces])
    spec.validate()
    spec.optimize(quantization="int8")
    output_directory.mkdir()
    spec.save(str(output_directory))
    vocabulary.save(output_directory)
    np.save(output_directory / HEAD_FILE, np.vstack([weights["head.weight"].T, weights["head.bias"]]))
