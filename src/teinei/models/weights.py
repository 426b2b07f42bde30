"""Reading a checkpoint's weights as NumPy arrays, without torch and without running any of its code."""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
import safetensors
from numpy.typing import NDArray

from teinei.errors import TeineiError

Weights = dict[str, NDArray[Any]]
_DTYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2", "I64": "<i8"}
_STORAGES = {"Double": "F64", "Float": "F32", "Half": "F16", "BFloat16": "BF16", "Long": "I64"}


def read_weights(model_directory: Path) -> Weights:
    weights: Weights = {}
    for path in sorted(model_directory.glob("model*.safetensors")) or sorted(
        model_directory.glob("pytorch_model*.bin")
    ):
        try:
            weights |= _read_safetensors(path) if path.suffix == ".safetensors" else _read_pickled(path)
        except (
            safetensors.SafetensorError,
            pickle.UnpicklingError,
            EOFError,
            LookupError,
            ValueError,
        ) as error:
            raise TeineiError(
                f"{path}: cannot read the weights ({error}): download the model again"
            ) from error
    if not weights:
        raise TeineiError(
            f"{model_directory}: no model.safetensors or pytorch_model.bin: download the model again"
        )
    return weights


def _decode_floats(data: bytes, dtype: str) -> NDArray[np.float32]:
    values = np.frombuffer(data, _DTYPES[dtype])
    if dtype == "BF16":  # the upper half of a float32, a type that NumPy lacks
        return (values.astype(np.uint32) << 16).view(np.float32)
    return values.astype(np.float32, copy=False)


def _read_safetensors(path: Path) -> Weights:
    tensors = safetensors.deserialize(path.read_bytes())
    return {
        name: _decode_floats(tensor["data"], tensor["dtype"]).reshape(tensor["shape"])
        for name, tensor in tensors
    }


class _Tensor(NamedTuple):
    storage: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def to_array(self, values: NDArray[np.float32]) -> NDArray[np.float32]:
        # This constructor checks that the shape and strides stay inside the buffer.
        strides = [stride * values.itemsize for stride in self.strides]
        return np.ndarray(self.shape, values.dtype, values, self.offset * values.itemsize, strides)


class _TensorUnpickler(pickle.Unpickler):
    """Resolves only the globals that a state dict needs, and rejects all others."""

    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self.dtypes: dict[str, str] = {}

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("collections", "OrderedDict"):
            return OrderedDict
        if (module, name) == ("torch._utils", "_rebuild_tensor_v2"):
            return lambda *fields: _Tensor(*fields[:4])
        if module == "torch" and name.removesuffix("Storage") in _STORAGES:
            return _STORAGES[name.removesuffix("Storage")]
        raise pickle.UnpicklingError(f"it references {module}.{name}, which is not a tensor")

    def persistent_load(self, pid: Any) -> Any:
        _, dtype, key, *_ = pid
        self.dtypes[key] = dtype
        return key


def _read_pickled(path: Path) -> Weights:
    """M2M100, NLLB and older Marian models are published only in torch's two pickle formats."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            root = archive.namelist()[0].partition("/")[0]
            unpickler = _TensorUnpickler(archive.open(f"{root}/data.pkl"))
            tensors = unpickler.load()
            data = {key: archive.read(f"{root}/data/{key}") for key in unpickler.dtypes}
    else:
        with path.open("rb") as file:
            for _header in ("magic number", "protocol", "system"):
                _TensorUnpickler(file).load()
            unpickler = _TensorUnpickler(file)
            tensors = unpickler.load()
            data = {}
            for key in _TensorUnpickler(file).load():
                count = int.from_bytes(file.read(8), "little")
                data[key] = file.read(count * np.dtype(_DTYPES[unpickler.dtypes[key]]).itemsize)
    storages = {key: _decode_floats(content, unpickler.dtypes[key]) for key, content in data.items()}
    return {name: tensor.to_array(storages[tensor.storage]) for name, tensor in tensors.items()}
