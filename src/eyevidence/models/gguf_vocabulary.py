"""A byte-level tokenizer, its special tokens and its chat template, as GGUF holds them."""

import json
from pathlib import Path

import gguf

# llama.cpp names each way of cutting text into words, and cannot read the pattern itself.
_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|%s| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_SPLITTERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_WORDS % r"\p{N}", "ByteLevel"): "qwen2",
    (_WORDS % r"\p{N}{1,3}", "ByteLevel"): "llama-bpe",
}


class Unconvertible(Exception):
    """Says what about the model the converter does not know."""


def add_vocabulary(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    """`size` is the network's, which is often padded beyond the tokenizer's."""
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    splitter = tokenizer["pre_tokenizer"] or {"type": None}
    steps = tuple(
        step.get("pattern", {}).get("Regex", step["type"])
        for step in splitter.get("pretokenizers", [splitter])
    )
    if tokenizer["model"]["type"] != "BPE" or steps not in _SPLITTERS:
        raise Unconvertible("its tokenizer is not that of GPT-2, SmolLM, Llama 3 or Qwen")
    kinds = gguf.TokenType
    tokens = {index: (f"[PAD{index}]", kinds.UNUSED) for index in range(size)}
    tokens |= {index: (text, kinds.NORMAL) for text, index in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        # Think tags are not special, and must stay visible in a reply.
        kind = kinds.CONTROL if added["special"] else kinds.USER_DEFINED
        tokens[added["id"]] = added["content"], kind
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_SPLITTERS[steps])
    writer.add_token_list([tokens[index][0] for index in range(size)])
    writer.add_token_types([tokens[index][1] for index in range(size)])
    gguf.SpecialVocab(folder, load_merges=True, n_vocab=size).add_to_gguf(writer, quiet=True)
