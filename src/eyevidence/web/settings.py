"""What the operator decides at the start. No request changes any of it."""

from pathlib import Path

from msgspec import Struct

from eyevidence.workflows.narration import LanguageModel
from eyevidence.workflows.workspace import Workspace


class Site(Struct, frozen=True):
    """Where a workspace is, so that another process can open it too."""

    folder: Path
    database: str | None = None
    rules: tuple[str, ...] = ()
    columns: str | None = None
    model: str | None = None

    def open(self, create: bool = True) -> Workspace:
        return Workspace(
            self.folder,
            database=self.database,
            rules=self.rules,
            columns=self.columns,
            model=self.model,
            create=create,
        )


class Settings(Struct, frozen=True, kw_only=True):
    """`names` are the host names to answer to, beside this machine's own."""

    site: Site
    host: str
    port: int
    idle_minutes: float
    names: tuple[str, ...] = ()
    certificate: str | None = None
    key: str | None = None
    proxy: str | None = None
    llm: LanguageModel | None = None
    fhir_server: str | None = None

    @property
    def is_https(self) -> bool:
        return bool(self.certificate or self.proxy)
