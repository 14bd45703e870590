"""A Hugging Face model as the GGUF file that llama.cpp serves.

llama.cpp's own converter is a script in its sources, in none of its packages. This one covers the
families of SmolLM2, Llama 3, Qwen and DeepSeek-R1's distillations, and needs no torch.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray

from eyevidence.evidence import UsageError
from eyevidence.models.gguf_vocabulary import Unconvertible, add_vocabulary

_ARCHITECTURES = {
    "LlamaForCausalLM": gguf.MODEL_ARCH.LLAMA,
    "Qwen2ForCausalLM": gguf.MODEL_ARCH.QWEN2,
    "Qwen3ForCausalLM": gguf.MODEL_ARCH.QWEN3,
}
_Tensor = NDArray[np.float32]


def write_gguf(folder: Path, path: Path) -> Path:
    """Matrices are stored in 8 bits. The file appears only when it is complete."""
    partial = path.with_suffix(".partial")
    try:
        _write(folder, partial)
    except Unconvertible as error:
        raise UsageError(
            f"this model cannot be converted here: {error}. Run llama.cpp's "
            f"convert_hf_to_gguf.py on {folder}, and serve the file that it writes"
        ) from None
    except (KeyError, TypeError, ValueError, FileNotFoundError):
        raise UsageError(
            f"{folder} is not a whole Hugging Face model: "
            "it needs config.json, tokenizer.json and safetensors weights"
        ) from None
    return partial.replace(path)


def _write(folder: Path, path: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    name = config["architectures"][0]
    if name not in _ARCHITECTURES:
        raise Unconvertible(f"its architecture is not one of {', '.join(_ARCHITECTURES)}")
    architecture = _ARCHITECTURES[name]
    writer = gguf.GGUFWriter(None, gguf.MODEL_ARCH_NAMES[architecture], use_temp_file=True)
    _add_shape(writer, config)
    add_vocabulary(writer, folder, config["vocab_size"])
    for key, tensor in _tensors(folder, architecture, config):
        block, _ = gguf.GGML_QUANT_SIZES[GGMLQuantizationType.Q8_0]
        is_matrix = tensor.ndim == 2 and tensor.shape[1] % block == 0
        kind = GGMLQuantizationType.Q8_0 if is_matrix else GGMLQuantizationType.F32
        writer.add_tensor(key, gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file(path)
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    if config.get("use_sliding_window") or config.get("hidden_act", "silu") != "silu":
        raise Unconvertible("it has a sliding window or an unusual activation")
    head, rope = _head_width(config), _rope(config)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config.get("num_key_value_heads") or config["num_attention_heads"])
    writer.add_key_length(head)
    writer.add_value_length(head)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(head)
    writer.add_rope_freq_base(rope["rope_theta"])
    scaling = rope.get("rope_type") or rope.get("type") or "default"
    if scaling == "llama3":
        writer.add_tensor("rope_freqs.weight", _llama3_slowing(rope, head))
    elif scaling != "default":
        raise Unconvertible("its positions are scaled in another way than Llama 3's")


def _head_width(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    """transformers 5 writes one entry where earlier versions wrote two."""
    stated = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {"rope_theta": config.get("rope_theta", 10_000.0), **stated}


def _llama3_slowing(rope: dict[str, Any], head: int) -> _Tensor:
    """Rotations that turned seldom in the first context are slowed by `factor`, fast ones not."""
    frequencies = rope["rope_theta"] ** -(np.arange(0, head, 2) / head)
    turns = rope["original_max_position_embeddings"] * frequencies / (2 * np.pi)
    limits = rope["low_freq_factor"], rope["high_freq_factor"]
    return np.asarray(1 / np.interp(turns, limits, (1 / rope["factor"], 1)), np.float32)


def _tensors(
    folder: Path, architecture: gguf.MODEL_ARCH, config: dict[str, Any]
) -> Iterator[tuple[str, _Tensor]]:
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    files = sorted(folder.glob("model*.safetensors"))
    if not files:
        raise FileNotFoundError
    for file in files:
        for name, stored in SafetensorsLocal(file).tensors.items():
            if name.endswith("rotary_emb.inv_freq"):
                continue
            key = names.get_name(name, try_suffixes=(".weight", ".bias"))
            if key is None or stored.dtype not in ("F32", "F16", "BF16"):
                raise Unconvertible("its weights are already quantised, or of an unknown kind")
            rows = np.asarray(stored.mmap_bytes()).reshape(*stored.shape[:-1], -1)
            tensor = gguf.dequantize(rows, GGMLQuantizationType[stored.dtype])
            if architecture == gguf.MODEL_ARCH.LLAMA and (".q_proj." in name or ".k_proj." in name):
                tensor = _interleaved(tensor, _head_width(config))
            yield key, tensor


def _interleaved(tensor: _Tensor, head: int) -> _Tensor:
    """llama.cpp's Llama rotates neighbouring rows together; transformers, a head's two halves."""
    halves = tensor.reshape(-1, 2, head // 2, *tensor.shape[1:])
    return halves.swapaxes(1, 2).reshape(tensor.shape)
