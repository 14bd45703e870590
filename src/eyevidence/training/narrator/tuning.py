"""One LoRA adapter, trained on text and then on replies. An interrupted run goes on exactly."""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from tqdm import tqdm
from transformers import AutoModelForCausalLM

from eyevidence.training.narrator.tokens import Example

RANK = 32
BATCH = 4
_WARM_UP = 0.05
_SECONDS_BETWEEN_CHECKPOINTS = 60


class Step(NamedTuple):
    batch: list[Example]
    rate: float


class Score(NamedTuple):
    """`is_exact` if the likeliest token is right at every place of the reply."""

    loss: float
    is_exact: bool


def schedule(examples: list[Example], steps: int, rate: float, seed: int) -> list[Step]:
    """Shuffled passes over the examples. The rate rises briefly, then falls in a line."""
    random, order = np.random.default_rng(seed), list[int]()
    while examples and len(order) < steps * BATCH:
        order += random.permutation(len(examples)).tolist()
    return [
        Step(
            [examples[index] for index in order[step * BATCH : (step + 1) * BATCH]],
            rate * min((step + 1) / (_WARM_UP * steps), 1 - step / steps),
        )
        for step in range(steps if examples else 0)
    ]


class Tuner:
    def __init__(self, folder: Path, name: str, seed: int) -> None:
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        # Without its own instructions, a processor is far slower in bfloat16.
        self._is_half = self._device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
        base = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype=torch.bfloat16 if self._is_half else torch.float32,
            # On a processor, the fused kernel's backward pass is the slower for prompts this short.
            attn_implementation="eager" if self._device.type == "cpu" else None,
            trust_remote_code=False,
            use_safetensors=True,
        )
        # What is saved names the base, and not where it lay on this machine.
        base.name_or_path = base.config.name_or_path = name
        torch.manual_seed(seed)
        lora = LoraConfig("CAUSAL_LM", r=RANK, lora_alpha=2 * RANK, target_modules="all-linear")
        # Without dropout, a step depends on the checkpoint alone.
        self._model = get_peft_model(base.to(self._device), lora).eval()
        self._learnt = {k: each for k, each in self._model.named_parameters() if each.requires_grad}
        self.context = int(getattr(base.config, "max_position_embeddings", 2**31))

    def fit(self, steps: list[Step], checkpoint: Path) -> None:
        optimiser = torch.optim.AdamW(self._learnt.values(), weight_decay=0, fused=True)
        done, saved = 0, time.monotonic()
        if checkpoint.exists():
            done, weights, moments = torch.load(checkpoint, self._device, weights_only=True)
            self._model.load_state_dict(weights, strict=False)
            optimiser.load_state_dict(moments)
        bar = tqdm(steps[done:], "Tuning", len(steps), initial=done, disable=None)
        for number, step in enumerate(bar, done + 1):
            optimiser.zero_grad()
            total = 0.0
            # One at a time: no padding, and the memory of one example whatever the model.
            for example in step.batch:
                loss = torch.nn.functional.cross_entropy(*self._predict(example)) / len(step.batch)
                torch.autograd.backward(loss)
                total += loss.item()
            torch.nn.utils.clip_grad_norm_(self._learnt.values(), 1.0)
            optimiser.param_groups[0]["lr"] = step.rate
            optimiser.step()
            bar.set_postfix(loss=total, refresh=False)
            if number == len(steps) or time.monotonic() - saved > _SECONDS_BETWEEN_CHECKPOINTS:
                partial = checkpoint.with_suffix(".partial")
                torch.save((number, self._learnt, optimiser.state_dict()), partial)
                partial.replace(checkpoint)
                saved = time.monotonic()

    @torch.no_grad()
    def scores(self, examples: list[Example]) -> list[Score]:
        return [
            Score(
                torch.nn.functional.cross_entropy(logits, wanted).item(),
                bool((logits.argmax(1) == wanted).all()),
            )
            for logits, wanted in map(self._predict, tqdm(examples, "Scoring", disable=None))
        ]

    def base_scores(self, examples: list[Example]) -> list[Score]:
        with self._model.disable_adapter():
            return self.scores(examples)

    def save(self, adapter: Path, merged: Path) -> None:
        """The last thing to call: it folds the adapter into the base."""
        self._model.save_pretrained(adapter, save_embedding_layers=False)
        self._model.merge_and_unload().save_pretrained(merged)

    def _predict(self, example: Example) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits of the learnt tokens, and those tokens."""
        tokens, count = torch.tensor(example.tokens, device=self._device), example.learnt
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._is_half):
            output = self._model(tokens[None, :-1], use_cache=False, logits_to_keep=count)
        return output.logits[0, -count:].float(), tokens[-count:]
