"""A model directory without weights: configuration, vocabulary, tags and manifest."""

import json
import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from teinei.errors import TeineiError
from teinei.languages import get_language
from teinei.models.manifest import Manifest, load_manifest
from teinei.models.vocabulary import read_json, read_vocabulary
from teinei.train.presets import Preset
from teinei.types import Formality

_TOKENIZER_FILE = "sentencepiece.bpe.model"
_MAX_POSITIONS = 512


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


def read_model_vocabulary(model_directory: Path, is_target: bool = False) -> list[str]:
    config = read_json(model_directory / "config.json")
    is_separate = is_target and not config.get("share_encoder_decoder_embeddings", True)
    size = config["decoder_vocab_size" if is_separate else "vocab_size"]
    return read_vocabulary(model_directory, load_manifest(model_directory).family, size, is_target)


def write_config_from_preset(
    preset: Preset, texts: list[str], languages: list[str], output_directory: Path
) -> None:
    """Learn a joint vocabulary from `texts`. The architecture is M2M100's, a pre-norm Transformer."""
    output_directory.mkdir()
    with (output_directory / _TOKENIZER_FILE).open("wb") as file:
        try:
            SentencePieceTrainer.train(
                sentence_iterator=iter(texts),
                model_writer=file,
                model_type="bpe",
                vocab_size=preset.vocabulary_size,
                hard_vocab_limit=False,
                character_coverage=0.99995,
                bos_id=0,
                pad_id=1,
                eos_id=2,
                unk_id=3,
                minloglevel=2,
            )
        except RuntimeError as error:
            raise TeineiError(
                f"cannot learn a vocabulary of {preset.vocabulary_size} tokens ({error}): "
                "raise vocabulary-size"
            ) from error
    processor = SentencePieceProcessor(model_file=str(output_directory / _TOKENIZER_FILE))
    language_tokens = [f"__{lang}__" for lang in ("en", *languages)]
    tokens = [*processor.id_to_piece(list(range(len(processor)))), *language_tokens]
    _write_json(output_directory / "vocab.json", {token: index for index, token in enumerate(tokens)})
    config = {
        "model_type": "m2m_100",
        "vocab_size": len(tokens),
        "d_model": preset.width,
        "encoder_layers": preset.encoder_layers,
        "decoder_layers": preset.decoder_layers,
        "max_position_embeddings": _MAX_POSITIONS,
    }
    for side in ("encoder", "decoder"):
        config |= {f"{side}_attention_heads": preset.heads, f"{side}_ffn_dim": preset.feed_forward}
    _write_json(output_directory / "config.json", config | {"attention_dropout": 0.0})
    Manifest(
        "m2m100",
        _TOKENIZER_FILE,
        _TOKENIZER_FILE,
        ["en"],
        languages,
        language_tokens,
        max_tokens=_MAX_POSITIONS,
    ).save(output_directory)


def build_manifest(checkpoint: Path, name: str, languages: Iterable[str]) -> Manifest:
    """Return the manifest of `checkpoint`. T5 gets a task prefix for each of `languages` that lacks one."""
    manifest = load_manifest(checkpoint, name)
    if manifest.family != "t5":
        return manifest
    names = {lang.partition("-")[0]: get_language(lang).name for lang in languages}
    prompts = {f"en-{code}": f"translate English to {name}: " for code, name in names.items()}
    return replace(manifest, prompts=prompts | manifest.prompts)


def write_config_from_checkpoint(
    checkpoint: Path, manifest: Manifest, levels: list[Formality], output_directory: Path
) -> None:
    """Copy all but the weights, and add a tag for each of `levels`. No input text tokenizes to a tag."""
    output_directory.mkdir()
    for path in checkpoint.iterdir():
        if path.suffix in (".json", ".model", ".spm") and not path.name.endswith(".index.json"):
            shutil.copyfile(path, output_directory / path.name)
    tags = dict(manifest.tags)
    if Formality.HONORIFIC in levels and tags.get(Formality.HONORIFIC) == tags.get(Formality.FORMAL):
        tags.pop(Formality.HONORIFIC, None)
    new_tags = {str(formality): f"<{formality}>" for formality in levels if formality not in tags}
    if tags := tags | new_tags:
        # Without its own tag, honorific is translated as formal and then edited.
        tags.setdefault(Formality.HONORIFIC, tags[Formality.FORMAL])
    replace(manifest, tags=tags, tag_tokens=[*manifest.tag_tokens, *new_tags.values()]).save(output_directory)
    if new_tags:
        size = len(read_model_vocabulary(output_directory))
        added_ids = {token: size + index for index, token in enumerate(new_tags.values())}
        _write_json(
            output_directory / "added_tokens.json",
            read_json(output_directory / "added_tokens.json") | added_ids,
        )
        config = read_json(output_directory / "config.json")
        _write_json(output_directory / "config.json", config | {"vocab_size": size + len(added_ids)})
