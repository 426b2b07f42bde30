"""The cache of converted models: download and convert once, then work offline."""

import hashlib
import logging
import shutil
from dataclasses import dataclass
from pathlib import Path

from teinei.models.checksums import is_intact, write_checksums
from teinei.models.hub import DEFAULT_ALTERNATIVE, is_hub_id, resolve_checkpoint_directory
from teinei.models.manifest import FORMAT_VERSION, Manifest, is_converted, load_manifest
from teinei.storage import build_once, get_cache_directory, wrap_os_errors

_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Model:
    """A model directory that CTranslate2 can load."""

    name: str
    directory: Path
    manifest: Manifest


def get_models_directory() -> Path:
    return get_cache_directory() / f"models-v{FORMAT_VERSION}"


def list_cached_models() -> dict[str, Path]:
    """Return the directory of each cached hub model, by id."""
    directories = sorted(path.parent for path in get_models_directory().glob("hub/*/model.bin"))
    return {directory.name.replace("--", "/"): directory for directory in directories}


def open_model(name: str, alternative: str = DEFAULT_ALTERNATIVE) -> Model:
    """Open a directory or a hub id. `alternative` ends the error when the download fails."""
    local_path = Path(name).expanduser()
    if is_converted(local_path):
        return Model(name, local_path, load_manifest(local_path))
    if not local_path.is_dir() and is_hub_id(name):
        entry = get_models_directory() / "hub" / name.replace("/", "--")
    else:
        entry = get_models_directory() / "local" / _compute_fingerprint(resolve_checkpoint_directory(name))

    def build_entry(output_directory: Path) -> None:
        if entry.exists():
            _logger.warning("%s is corrupt: rebuilding it", entry)
        _install_model(resolve_checkpoint_directory(name, alternative), name, output_directory)
        shutil.rmtree(entry, ignore_errors=True)

    with wrap_os_errors(entry):
        directory = build_once(entry, build_entry, is_intact)
    return Model(name, directory, load_manifest(directory))


def _compute_fingerprint(directory: Path) -> str:
    """Hash each file's name, size and mtime, so that a retrained model is converted again."""
    files = [(path.name, path.stat()) for path in sorted(directory.iterdir()) if path.is_file()]
    state = [str(directory.resolve()), *((name, stat.st_size, stat.st_mtime_ns) for name, stat in files)]
    return hashlib.sha256(repr(state).encode()).hexdigest()[:24]


def _install_model(checkpoint: Path, name: str, output_directory: Path) -> None:
    manifest = load_manifest(checkpoint, name)
    output_directory.mkdir()
    files = {manifest.source_pieces, manifest.target_pieces}
    if is_converted(checkpoint):
        patterns = ("model.bin", "config.json", "*_vocabulary.*")
        files |= {path.name for pattern in patterns for path in checkpoint.glob(pattern)}
    else:
        from teinei.models.convert import convert_checkpoint

        _logger.info("Converting %s, once…", name)
        convert_checkpoint(checkpoint, manifest.family, output_directory)
    for file in files:
        shutil.copyfile(checkpoint / file, output_directory / Path(file).name)
    manifest.save(output_directory)
    write_checksums(output_directory)
