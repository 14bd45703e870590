"""Text and lessons as tokens, in the model's own chat template."""

from pathlib import Path
from typing import NamedTuple

from transformers import PreTrainedTokenizerFast

from eyevidence.training.narrator.lessons import Lesson

_PASSAGE = 256
_MARK = "\ue000"
# For a model that was never taught to chat. It is saved with the tuned one.
_PLAIN_CHAT = (
    "{% for message in messages %}{{ message.role }}:\n{{ message.content }}{{ eos_token }}\n"
    "{% endfor %}{% if add_generation_prompt %}assistant:\n{% endif %}"
)


class Example(NamedTuple):
    """Only the last `learnt` tokens count in the loss."""

    tokens: list[int]
    learnt: int


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        # Not the model's own class, which may rebuild the tokenizer otherwise than its file says.
        self._tokenizer = PreTrainedTokenizerFast.from_pretrained(folder)
        self._tokenizer.chat_template = self._tokenizer.chat_template or _PLAIN_CHAT

    def passages(self, text: str) -> list[Example]:
        tokens = self._encode(text)
        cut = (tokens[start : start + _PASSAGE] for start in range(0, len(tokens) - 1, _PASSAGE))
        return [Example(passage, len(passage) - 1) for passage in cut]

    def example(self, lesson: Lesson) -> Example:
        """The prompt is tokenised alone, as a server does."""
        prompt = self._chat(lesson.messages, add_generation_prompt=True)
        answered = self._chat([*lesson.messages, {"role": "assistant", "content": _MARK}])
        end = answered.rpartition(_MARK)[2].strip() or self._tokenizer.eos_token
        # DeepSeek-R1's template opens the thinking. The model learns to close it at once.
        opening = "\n</think>\n\n" if prompt.rstrip().endswith("<think>") else ""
        reply = self._encode(opening + lesson.reply + end)
        return Example(self._encode(prompt) + reply, len(reply))

    def save(self, folder: Path) -> None:
        self._tokenizer.save_pretrained(folder)

    def _chat(self, messages: list[dict[str, str]], add_generation_prompt: bool = False) -> str:
        return str(
            self._tokenizer.apply_chat_template(
                messages,
                tokenize=False,
                add_generation_prompt=add_generation_prompt,
                enable_thinking=False,
            )
        )

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))
