"""Converting a Hugging Face checkpoint to CTranslate2 int8 through its NumPy specs."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, TransformerSpec
from numpy.typing import NDArray

from teinei.errors import TeineiError
from teinei.models.vocabulary import read_json, read_vocabulary
from teinei.models.weights import Weights, read_weights

_ACTIVATIONS = {
    "relu": Activation.RELU,
    "gelu": Activation.GELU,
    "gelu_new": Activation.GELUTanh,
    "silu": Activation.SWISH,
    "swish": Activation.SWISH,
}
_STACKS = ("encoder", "decoder")
_FAIRSEQ_POSITION_OFFSET = 2


def convert_checkpoint(
    checkpoint: Path, family: str, output_directory: Path, quantization: str = "int8"
) -> None:
    config = read_json(checkpoint / "config.json")
    weights = {name.removeprefix("model."): array for name, array in read_weights(checkpoint).items()}
    try:
        spec = (
            _build_t5_spec(config, weights) if family == "t5" else _build_bart_spec(config, weights, family)
        )
    except KeyError as error:
        raise TeineiError(
            f"{checkpoint}: {error} is missing from this {family} model or unsupported"
        ) from error

    source = read_vocabulary(checkpoint, family, len(spec.encoder.embeddings[0].weight))
    target = read_vocabulary(checkpoint, family, len(spec.decoder.embeddings.weight), is_target=True)
    spec.register_source_vocabulary(source)
    spec.register_target_vocabulary(target)
    start_id = config.get("decoder_start_token_id")
    spec.config.decoder_start_token = (
        target[start_id] if start_id is not None else "<pad>" if family == "t5" else "</s>"
    )
    spec.config.bos_token = "<pad>" if family == "t5" else "<s>"
    spec.validate()
    spec.optimize(quantization=quantization)
    spec.save(str(output_directory))


def _set_linear(spec: Any, weights: Weights, *names: str) -> None:
    """Set the linear layer `spec` to the concatenation of the checkpoint's layers `names`."""
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    if f"{names[0]}.bias" in weights:
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])


def _set_layer_norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma = weights[f"{name}.weight"]
    if f"{name}.bias" in weights:
        spec.beta = weights[f"{name}.bias"]


def _set_attention(spec: Any, weights: Weights, projections: list[str], norm: str) -> None:
    query, key, value, output = projections
    is_self_attention = len(spec.linear) == 2
    groups = [[query, key, value]] if is_self_attention else [[query], [key, value]]
    for linear, names in zip(spec.linear, [*groups, [output]], strict=True):
        _set_linear(linear, weights, *names)
    _set_layer_norm(spec.layer_norm, weights, norm)


def _set_embeddings(spec: Any, weights: Weights) -> None:
    """A checkpoint stores tied weights once, under any one of their names."""
    names = ("shared", "decoder.embed_tokens", "encoder.embed_tokens", "lm_head")
    stored_name = next((name for name in names if f"{name}.weight" in weights), "shared")
    layers = [spec.decoder.embeddings, spec.encoder.embeddings[0], spec.decoder.projection]
    for layer, name in zip(layers, names[1:], strict=True):
        layer.weight = weights.get(f"{name}.weight", weights[f"{stored_name}.weight"]).copy()


def _build_t5_spec(config: dict[str, Any], weights: Weights) -> Any:
    activation = config.get("feed_forward_proj", "relu")
    is_gated = activation.startswith("gated-")
    spec = TransformerSpec.from_config(
        (config["num_layers"], config.get("num_decoder_layers") or config["num_layers"]),
        config["num_heads"],
        activation=_ACTIVATIONS[
            "gelu_new" if activation == "gated-gelu" else activation.removeprefix("gated-")
        ],
        ffn_glu=is_gated,
        relative_attention_bias=True,
        rms_norm=True,
    )
    _set_embeddings(spec, weights)
    if config.get("scale_decoder_outputs", config.get("tie_word_embeddings", True)):
        spec.decoder.scale_outputs = config["d_model"] ** -0.5
    for side in _STACKS:
        stack = getattr(spec, side)
        stack.scale_embeddings = False
        _set_layer_norm(stack.layer_norm, weights, f"{side}.final_layer_norm")
        position_bias = weights[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        for index, layer in enumerate(stack.layer):
            block = f"{side}.block.{index}.layer"
            attentions = {"SelfAttention": layer.self_attention}
            if side == "decoder":
                attentions["EncDecAttention"] = layer.attention
            for sublayer_index, (name, attention) in enumerate(attentions.items()):
                projections = [f"{block}.{sublayer_index}.{name}.{part}" for part in "qkvo"]
                _set_attention(attention, weights, projections, f"{block}.{sublayer_index}.layer_norm")
                attention.queries_scale = 1.0
            layer.self_attention.relative_attention_bias = position_bias
            distance = config.get("relative_attention_max_distance", 128)
            layer.self_attention.relative_attention_max_distance = np.int32(distance)

            ffn_prefix = f"{block}.{len(attentions)}"
            _set_layer_norm(layer.ffn.layer_norm, weights, f"{ffn_prefix}.layer_norm")
            _set_linear(
                layer.ffn.linear_0, weights, f"{ffn_prefix}.DenseReluDense.{'wi_0' if is_gated else 'wi'}"
            )
            if is_gated:
                _set_linear(layer.ffn.linear_0_noact, weights, f"{ffn_prefix}.DenseReluDense.wi_1")
            _set_linear(layer.ffn.linear_1, weights, f"{ffn_prefix}.DenseReluDense.wo")
    return spec


def _build_bart_spec(config: dict[str, Any], weights: Weights, family: str) -> Any:
    """Marian, M2M100, NLLB and mBART differ only in where they normalise and how they encode positions."""
    pre_norm = family != "marian"
    spec = TransformerSpec.from_config(
        (config["encoder_layers"], config["decoder_layers"]),
        config["encoder_attention_heads"],
        pre_norm=pre_norm,
        activation=_ACTIVATIONS[config["activation_function"]],
        layernorm_embedding=family == "mbart50",
    )
    _set_embeddings(spec, weights)
    bias = weights.get(
        "final_logits_bias", np.zeros(len(spec.decoder.projection.weight), np.float32)
    ).flatten()
    if family == "marian":  # its decoder starts from the padding token, and must never generate it
        bias[config["pad_token_id"]] = -1e4
    if bias.any():
        spec.decoder.projection.bias = bias
    for side in _STACKS:
        stack = getattr(spec, side)
        stack.scale_embeddings = math.sqrt(config["d_model"]) if config.get("scale_embedding") else 1.0
        if family == "mbart50":
            learned = weights[f"{side}.embed_positions.weight"]
            stack.position_encodings.encodings = learned[_FAIRSEQ_POSITION_OFFSET:]
            _set_layer_norm(stack.layernorm_embedding, weights, f"{side}.layernorm_embedding")
        else:
            stack.position_encodings.encodings = _compute_sinusoids(config, is_fairseq=pre_norm)
        if pre_norm:
            _set_layer_norm(stack.layer_norm, weights, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            block = f"{side}.layers.{index}"
            attentions = {"self_attn": layer.self_attention}
            if side == "decoder":
                attentions["encoder_attn"] = layer.attention
            for name, attention in attentions.items():
                projections = [f"{block}.{name}.{part}_proj" for part in ("q", "k", "v", "out")]
                _set_attention(attention, weights, projections, f"{block}.{name}_layer_norm")
            _set_linear(layer.ffn.linear_0, weights, f"{block}.fc1")
            _set_linear(layer.ffn.linear_1, weights, f"{block}.fc2")
            _set_layer_norm(layer.ffn.layer_norm, weights, f"{block}.final_layer_norm")
    return spec


def _compute_sinusoids(config: dict[str, Any], is_fairseq: bool) -> NDArray[np.float32]:
    half = config["d_model"] // 2
    positions = np.arange(config["max_position_embeddings"]) + _FAIRSEQ_POSITION_OFFSET * is_fairseq
    angles = np.outer(positions, 10000.0 ** (-np.arange(half) / (half - is_fairseq)))
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)
