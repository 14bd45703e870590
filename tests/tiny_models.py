"""Random language models of a few kilobytes, laid out as the real ones are."""

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
tokenizers = pytest.importorskip("tokenizers")

QWEN_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)
# As DeepSeek-R1's does, it opens the thinking in the prompt.
THINKING_CHAT = (
    "{% for m in messages %}{% if m['role'] == 'user' %}<｜User｜>{{ m['content'] }}"
    "{% elif m['role'] == 'assistant' %}<｜Assistant｜>{{ m['content'].split('</think>')[-1] }}"
    "<｜end▁of▁sentence｜>{% endif %}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<｜Assistant｜><think>\\n' }}{% endif %}"
)
TEXT = "Keratoconus: thinnest pachymetry 4412 µm, it's 圆锥角膜.\n\n  Statement of the eye report"


def tiny_tokenizer(words=QWEN_WORDS, chat=THINKING_CHAT):
    steps = tokenizers.pre_tokenizers
    made = tokenizers.Tokenizer(tokenizers.models.BPE())
    made.pre_tokenizer = steps.Sequence([
        steps.Split(tokenizers.Regex(words), "isolated"),
        steps.ByteLevel(add_prefix_space=False, use_regex=False),
    ])  # fmt: skip
    made.decoder = tokenizers.decoders.ByteLevel()
    alphabet = steps.ByteLevel.alphabet()
    trainer = tokenizers.trainers.BpeTrainer(initial_alphabet=alphabet, show_progress=False)
    made.train_from_iterator([TEXT], trainer)
    made.add_tokens(["<｜User｜>", "<｜Assistant｜>", "<think>", "</think>"])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=made, eos_token="<｜end▁of▁sentence｜>", chat_template=chat
    )


def tiny_model(folder, kind="qwen2", tokenizer=None, **more):
    tokenizer = tokenizer or tiny_tokenizer()
    shape = {
        "hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2,
        "num_attention_heads": 2, "num_key_value_heads": 1, "max_position_embeddings": 2048,
        "vocab_size": 384, "bos_token_id": None, "eos_token_id": tokenizer.eos_token_id,
    }  # fmt: skip
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **shape | more)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    # Large enough for attention to matter, and no bias or norm at its neutral value.
    with torch.no_grad():
        for weights in model.parameters():
            weights += 0.15 * torch.randn_like(weights)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model, tokenizer
