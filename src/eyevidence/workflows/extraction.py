"""`extract`: any files to facts."""

from collections.abc import Iterable
from typing import Unpack

from eyevidence.evidence import Extraction
from eyevidence.readers import read_paths
from eyevidence.workflows.options import FileOptions, Paths, path_list, read_options


def extract(paths: Paths, terms: Iterable[str] = (), **options: Unpack[FileOptions]) -> Extraction:
    """Read each file on its own: any mix of patients, and nothing merged."""
    extraction = Extraction([], [])
    for reading in read_paths(path_list(paths), read_options(terms=terms, **options)):
        extraction.facts.extend(reading.facts)
        extraction.problems.extend(reading.problems)
    return extraction
