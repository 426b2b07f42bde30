"""Text to tokens and back, by each model family's conventions, for both inference and training."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

from teinei.errors import TeineiError
from teinei.models.manifest import Manifest
from teinei.types import Formality

END = "</s>"
UNKNOWN = "<unk>"
UNKNOWN_SYMBOL = "⁇"
_BRAZILIAN_CODES = {"pob", "pt-br"}


class SubwordTokenizer(NamedTuple):
    split: Callable[[str], list[str]]
    join: Callable[[list[str]], str]
    knows: Callable[[str], bool]


def _join_pieces(tokens: list[str]) -> str:
    return "".join(tokens).replace("▁", " ")


def load_tokenizer(path: Path) -> SubwordTokenizer:
    try:
        return _read_tokenizer(path)
    except Exception as error:  # tokenizers raises plain Exception
        raise TeineiError(
            f"{path}: cannot read the tokenizer ({error}): delete {path.parent} and download the model again"
        ) from error


def _read_tokenizer(path: Path) -> SubwordTokenizer:
    if path.suffix == ".json":
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(path))
        unknown_id = tokenizer.token_to_id(UNKNOWN)
        return SubwordTokenizer(
            lambda text: tokenizer.encode(text, add_special_tokens=False).tokens,
            _join_pieces,
            lambda text: unknown_id not in tokenizer.encode(text, add_special_tokens=False).ids,
        )
    processor = SentencePieceProcessor(model_file=str(path))
    return SubwordTokenizer(
        lambda text: processor.encode(text, out_type=str),
        # Marian shares one vocabulary between two SentencePiece models, so this one may not know a piece.
        lambda tokens: str(processor.decode(tokens)).replace("▁", " "),
        lambda text: processor.unk_id() not in processor.encode(text),
    )


class Codec:
    """Encodes and decodes one translation direction of one model."""

    def __init__(
        self, model_directory: Path, manifest: Manifest, source: str, target: str, name: str = ""
    ) -> None:
        self.manifest = manifest
        self._name = name or str(model_directory)
        self._source_tokenizer = load_tokenizer(model_directory / manifest.source_pieces)
        is_shared = manifest.source_pieces == manifest.target_pieces
        self._target_tokenizer = (
            self._source_tokenizer if is_shared else load_tokenizer(model_directory / manifest.target_pieces)
        )
        self.knows = lru_cache(maxsize=4096)(self._source_tokenizer.knows)

        self._require_language(source, manifest.sources, "from")
        self._require_language(target, manifest.targets, "into")
        self.source_prefix: list[str] = []
        self.target_prefix: list[str] = []
        if manifest.family == "t5":
            pair = f"{_get_primary_subtag(source)}-{_get_primary_subtag(target)}"
            if pair not in manifest.prompts:
                raise self._build_unsupported_error(f"{source} into {target}", list(manifest.prompts))
            self.source_prefix = self._source_tokenizer.split(manifest.prompts[pair].strip())
        elif manifest.family == "marian":
            token = find_language_token(target, manifest.language_tokens)
            if token or (manifest.language_tokens and not manifest.targets):
                self.source_prefix = [self._get_language_token(target, "into")]
        elif manifest.family != "plain":
            self.source_prefix = [self._get_language_token(source, "from")]
            self.target_prefix = [self._get_language_token(target, "into")]

    def encode_source(self, text: str, formality: Formality | None = None) -> list[str]:
        """Return the encoder input: language token or task prefix, tag (if any), text and end token."""
        tag = self.manifest.tags.get(formality, "") if formality else ""
        tag_tokens = [tag] if tag in self.manifest.tag_tokens else self._source_tokenizer.split(tag)
        return [*self.source_prefix, *tag_tokens, *self._source_tokenizer.split(text), END]

    def encode_target(self, text: str) -> list[str]:
        """Return the decoder output, without the end token."""
        return [*self.target_prefix, *self._target_tokenizer.split(text)]

    def decode_tokens(self, tokens: Sequence[str]) -> str:
        """Return the text of the decoder's `tokens`, with UNKNOWN_SYMBOL for each unknown token."""
        output_tokens = tokens[len(self.target_prefix) :]
        words = [
            UNKNOWN_SYMBOL if token == UNKNOWN else token
            for token in output_tokens
            if token not in (END, "<pad>", "<s>")
        ]
        return " ".join(filter(None, self._target_tokenizer.join(words).split(" ")))

    def _require_language(self, lang: str, supported_languages: list[str], direction: str) -> None:
        if supported_languages and _get_primary_subtag(lang) not in map(
            _get_primary_subtag, supported_languages
        ):
            raise self._build_unsupported_error(f"{direction} {lang}", supported_languages)

    def _get_language_token(self, lang: str, direction: str) -> str:
        token = find_language_token(lang, self.manifest.language_tokens)
        if token is None:
            raise self._build_unsupported_error(
                f"{direction} {lang}", list(map(_get_token_code, self.manifest.language_tokens))
            )
        return token

    def _build_unsupported_error(self, description: str, supported: list[str]) -> TeineiError:
        summary = ", ".join(supported[:12]) + (", …" if len(supported) > 12 else "")
        return TeineiError(
            f"{self._name} does not translate {description} (it has {summary}): pass another `model`"
        )


def _get_primary_subtag(code: str) -> str:
    return code.lower().replace("_", "-").partition("-")[0]


def _get_token_code(token: str) -> str:
    return token.strip("<>_").lower().replace("_", "-")


def find_language_token(lang: str, tokens: Sequence[str]) -> str | None:
    """Return the entry of `tokens` for `lang`: >>por<<, __pt__, pt_XX or por_Latn for pt."""
    code = _get_token_code(lang)
    exact_codes = _BRAZILIAN_CODES if code in _BRAZILIAN_CODES else {code}
    if token := next((token for token in tokens if _get_token_code(token) in exact_codes), None):
        return token
    general_tokens = [token for token in tokens if _get_token_code(token) not in _BRAZILIAN_CODES]
    if token := next(
        (
            token
            for token in general_tokens
            if _get_primary_subtag(_get_token_code(token)) == _get_primary_subtag(code)
        ),
        None,
    ):
        return token
    return next(
        (
            token
            for token in general_tokens
            if _standardize_code(_get_token_code(token)) == _get_primary_subtag(code)
        ),
        None,
    )


def _standardize_code(code: str) -> str:
    from langcodes import standardize_tag, tag_is_valid

    return (
        standardize_tag(_get_primary_subtag(code), macro=True)
        if tag_is_valid(_get_primary_subtag(code))
        else code
    )
