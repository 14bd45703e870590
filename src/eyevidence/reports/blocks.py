"""A report as plain data, laid out once. HTML, PDF and the workstation only draw it."""

from typing import Literal

from msgspec import Struct

from eyevidence.evidence import Eye, Source
from eyevidence.knowledge import Language

Style = Literal["plain", "strong", "lead", "small", "warn"]
Tone = Literal["good", "caution", "bad", "alert", "neutral"]


class Grounds(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The ids behind a block. Its `rules` are as they held for `eye`.

    `places` are pages and scans that it shows, and `assumption` one that no rule states.
    """

    eye: Eye | None = None
    rules: list[str] = []
    facts: list[str] = []
    citations: list[str] = []
    places: list[Source] = []
    assumption: str | None = None


class _Block(Struct, frozen=True, kw_only=True, tag=str.lower, tag_field="kind"):
    grounds: Grounds | None = None

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Heading(_Block, frozen=True):
    text: str


class Paragraph(_Block, frozen=True):
    """`marks` are reference numbers, and † for an assumption."""

    text: str
    style: Style = "plain"
    marks: str = ""


class Bullets(_Block, frozen=True):
    items: list[Paragraph]


class Figure(_Block, frozen=True):
    """`width` is in points; None fills the space."""

    svg: str
    alt: str
    width: float | None = None


class Chain(_Block, frozen=True):
    """A path through the graph: node, relation, node, and so on."""

    steps: list[str]


class Box(_Block, frozen=True):
    tone: Tone
    blocks: "list[Block]"


class Columns(_Block, frozen=True):
    """`widths` are shares; equal if left out."""

    columns: "list[list[Block]]"
    widths: list[float] = []


class Table(_Block, frozen=True):
    """`right` lists the columns of numbers."""

    header: list[str]
    widths: list[float]
    rows: "list[list[list[Block]]]"
    right: list[int] = []


class Together(_Block, frozen=True):
    """Blocks that a page break does not part."""

    blocks: "list[Block]"


class Spare(_Block, frozen=True):
    """Blocks that a one-page PDF leaves out rather than set the rest in small type."""

    blocks: "list[Block]"


Block = Heading | Paragraph | Bullets | Figure | Chain | Box | Columns | Table | Together | Spare


class Document(Struct, frozen=True, kw_only=True):
    language: Language
    title: str
    details: list[str]
    notice: str
    footer: str
    one_page: bool
    blocks: list[Block]
