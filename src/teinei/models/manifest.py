"""A model's family, languages and tags.

They are read from `teinei.json`. Missing keys, or all keys without that file, are inferred from the model.
"""

import json
import re
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from teinei.errors import TeineiError
from teinei.models.vocabulary import read_json, read_vocabulary
from teinei.storage import open_atomic_writer

MANIFEST = "teinei.json"
FORMAT_VERSION = 1
_TOKENIZER_FILES = [
    ("joint.spm.model", "joint.spm.model"),
    ("src.spm.model", "tgt.spm.model"),
    ("source.spm", "target.spm"),
    ("spiece.model", "spiece.model"),
    ("sentencepiece.bpe.model", "sentencepiece.bpe.model"),
    ("sentencepiece.model", "sentencepiece.model"),
    ("tokenizer.json", "tokenizer.json"),
]
_LANGUAGE_TOKEN = {
    "marian": re.compile(r">>\w+<<"),
    "m2m100": re.compile(r"__[a-z]{2,3}__"),
    "nllb": re.compile(r"[a-z]{3}_[A-Z][a-z]{3}"),
    "mbart50": re.compile(r"[a-z]{2}_[A-Z]{2}"),
}
_FAMILY_OF_TYPE = {"t5": "t5", "mt5": "t5", "marian": "marian", "mbart": "mbart50", "m2m_100": "m2m100"}
_T5_PROMPTS = {
    "en-de": "translate English to German: ",
    "en-fr": "translate English to French: ",
}


@dataclass(frozen=True)
class Manifest:
    family: str
    """t5, marian, m2m100, nllb, mbart50, or plain for a CTranslate2 model with no language tokens."""
    source_pieces: str
    target_pieces: str
    sources: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    """The languages it was trained on. Empty if unknown."""
    language_tokens: list[str] = field(default_factory=list)
    prompts: dict[str, str] = field(default_factory=dict)
    """T5's task prefix for each pair, such as "en-de"."""
    tags: dict[str, str] = field(default_factory=dict)
    """The tag that precedes the source, for each level of an adapted model."""
    tag_tokens: list[str] = field(default_factory=list)
    """The tags that are single tokens of the vocabulary. The others are tokenized as text."""
    max_tokens: int = 256
    format_version: int = FORMAT_VERSION

    def save(self, model_directory: Path) -> None:
        with open_atomic_writer(model_directory / MANIFEST) as file:
            file.write(json.dumps(asdict(self), indent=2, ensure_ascii=False).encode() + b"\n")


def is_converted(model_directory: Path) -> bool:
    return (model_directory / "model.bin").is_file()


def load_manifest(model_directory: Path, name: str = "") -> Manifest:
    """Return the manifest of a CTranslate2 or Hugging Face model. `name` is its hub id, if it has one."""
    declared = read_json(model_directory / MANIFEST)
    known_keys = {entry.name for entry in fields(Manifest)}
    if declared.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise TeineiError(
            f"{model_directory / MANIFEST}: format_version must be {FORMAT_VERSION}, "
            f"got {declared['format_version']!r}: upgrade teinei"
        )
    if unknown_keys := declared.keys() - known_keys:
        raise TeineiError(
            f"{model_directory / MANIFEST}: unknown key {min(unknown_keys)!r}: "
            f"use {', '.join(sorted(known_keys))}"
        )
    if declared.keys() == known_keys:
        return Manifest(**declared)
    return Manifest(**_infer_fields(model_directory, name or str(model_directory), declared) | declared)


def _infer_fields(model_directory: Path, name: str, declared: dict[str, Any]) -> dict[str, Any]:
    config = read_json(model_directory / "config.json")
    if not config and not is_converted(model_directory):
        raise TeineiError(
            f"{name}: no config.json or model.bin: expected a Hugging Face or CTranslate2 model"
        )
    tokenizer_files = next(
        (pair for pair in _TOKENIZER_FILES if all((model_directory / file).is_file() for file in pair)), None
    )
    if tokenizer_files is None:
        raise TeineiError(f"{name}: no SentencePiece model or tokenizer.json: copy it next to the weights")
    if is_converted(model_directory):
        vocabulary = _read_converted_vocabulary(model_directory)
        family = _infer_vocabulary_family(vocabulary, tokenizer_files[0])
    else:
        family = _infer_checkpoint_family(model_directory, name, config)
        vocabulary = read_vocabulary(model_directory, family, config["vocab_size"])
    pattern = _LANGUAGE_TOKEN.get(declared.get("family", family))
    return {
        "family": family,
        "source_pieces": tokenizer_files[0],
        "target_pieces": tokenizer_files[1],
        "language_tokens": list(filter(pattern.fullmatch, vocabulary)) if pattern else [],
        "prompts": _read_prompts(config) if family == "t5" else {},
        "tag_tokens": [tag for tag in declared.get("tags", {}).values() if tag in vocabulary],
        "max_tokens": min(config.get("max_position_embeddings", 512 if family == "t5" else 256), 512),
        **_infer_languages(model_directory, name, family),
    }


def _infer_checkpoint_family(model_directory: Path, name: str, config: dict[str, Any]) -> str:
    family = _FAMILY_OF_TYPE.get(config.get("model_type", ""))
    if family is None:
        raise TeineiError(
            f"{name}: unsupported model_type {config.get('model_type')!r}: "
            "use Marian, M2M100, NLLB, mBART-50, T5 or a CTranslate2 model"
        )
    # NLLB has M2M100's architecture and another tokenizer.
    return "nllb" if family == "m2m100" and not (model_directory / "vocab.json").is_file() else family


def _read_converted_vocabulary(model_directory: Path) -> list[str]:
    for path in sorted(model_directory.glob("s*_vocabulary.*")):  # shared or source
        return list(read_json(path)) if path.suffix == ".json" else path.read_text("utf-8").split("\n")
    raise TeineiError(f"{model_directory}: no vocabulary beside model.bin: convert the model again")


def _infer_vocabulary_family(vocabulary: list[str], tokenizer_file: str) -> str:
    family_by_token = {"__en__": "m2m100", "eng_Latn": "nllb", "en_XX": "mbart50", "<extra_id_0>": "t5"}
    default = {"source.spm": "marian", "spiece.model": "t5"}.get(tokenizer_file, "plain")
    return next((family for token, family in family_by_token.items() if token in vocabulary), default)


def _read_prompts(config: dict[str, Any]) -> dict[str, str]:
    tasks = (config.get("task_specific_params") or {}).items()
    matches = ((re.fullmatch(r"translation_(\w+)_to_(\w+)", task), settings) for task, settings in tasks)
    return {
        f"{match[1]}-{match[2]}": settings["prefix"] for match, settings in matches if match
    } or _T5_PROMPTS


def _infer_languages(model_directory: Path, name: str, family: str) -> dict[str, list[str]]:
    if family not in ("marian", "plain"):
        return {}
    settings = read_json(model_directory / "tokenizer_config.json")
    name_match = re.search(
        r"(?:quickmt|opus-mt(?:-tc-\w+)?)-([a-z]{2,3})-([a-z]{2,3})(?:-|$)", Path(name).name
    )
    pair = name_match.groups() if name_match else (settings.get("source_lang"), settings.get("target_lang"))
    # A longer code names a group of languages (mul, zle), so it cannot exclude a language.
    sides = zip(("sources", "targets"), pair, strict=True)
    return {side: [code] for side, code in sides if isinstance(code, str) and len(code) == 2}
