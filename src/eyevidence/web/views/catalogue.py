"""The knowledge base's wording of the ids that the worklist and the forms deal in."""

from msgspec import Struct

from eyevidence.narrative import Voice
from eyevidence.web.views.fields import Field, fields


class Headline(Struct, frozen=True):
    text: str
    tone: str


class Catalogue(Struct, frozen=True):
    fields: dict[str, Field]
    summaries: dict[str, Headline]
    alerts: dict[str, str]
    pathways: dict[str, str]


def catalogue(say: Voice) -> Catalogue:
    knowledge, lang = say.knowledge, say.language
    return Catalogue(
        fields(say),
        {key: Headline(s.physician[lang], s.tone) for key, s in knowledge.summaries.items()},
        {key: alert.physician[lang] for key, alert in knowledge.alerts.items()},
        {key: pathway.name[lang] for key, pathway in knowledge.pathways.items()},
    )
