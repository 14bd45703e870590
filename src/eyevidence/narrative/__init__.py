"""Conclusions to cited sentences, from templates: instant, offline and exact."""

from eyevidence.narrative.authorship import MODEL_MARK, Authorship, marked
from eyevidence.narrative.sentences import Audience, Role, Sentence, narrate
from eyevidence.narrative.voice import Voice, percent, printed

__all__ = [
    "MODEL_MARK", "Audience", "Authorship", "Role", "Sentence", "Voice", "marked", "narrate",
    "percent", "printed",
]  # fmt: skip
