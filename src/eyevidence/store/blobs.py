"""A case's content by hash: bytes as they are, records as MessagePack, arrays as `.npy`."""

import hashlib
import io
import zlib
from typing import Any, TypeVar

import msgspec
import numpy as np
from sqlalchemy import Connection, bindparam, select

from eyevidence.store.errors import Damaged
from eyevidence.store.tables import blobs

T = TypeVar("T")

_PART_BYTES = 4 * 2**20
_PARTS = (
    select(blobs.c.data)
    .where(blobs.c.case_id == bindparam("case_id"), blobs.c.digest == bindparam("digest"))
    .order_by(blobs.c.part)
)


class Parcel:
    """Content on its way in. It is packed and compressed before the write begins."""

    def __init__(self, stored: set[str]) -> None:
        self._stored = stored
        self._parts: dict[str, list[bytes]] = {}

    def add(self, content: bytes) -> str:
        digest = hashlib.sha256(content).hexdigest()
        if digest not in self._stored and digest not in self._parts:
            starts = range(0, len(content) or 1, _PART_BYTES)
            self._parts[digest] = [zlib.compress(content[i : i + _PART_BYTES], 1) for i in starts]
        return digest

    def pack(self, record: object) -> str:
        return self.add(msgspec.msgpack.encode(record, enc_hook=self._referred))

    def write(self, connection: Connection, case_id: str) -> None:
        stored = digests_of(connection, case_id)
        for digest in self._parts.keys() - stored:
            for part, data in enumerate(self._parts[digest]):
                row = {"case_id": case_id, "digest": digest, "part": part, "data": data}
                connection.execute(blobs.insert(), row)

    def _referred(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        buffer = io.BytesIO()
        np.save(buffer, value, allow_pickle=False)
        return self.add(buffer.getvalue())


class Shelf:
    """Content on its way out. `size` counts the bytes taken."""

    def __init__(self, connection: Connection, case_id: str) -> None:
        self._connection, self._case_id, self.size = connection, case_id, 0

    def content(self, digest: str) -> bytes:
        parts = self._connection.scalars(_PARTS, {"case_id": self._case_id, "digest": digest})
        try:
            content = b"".join(map(zlib.decompress, parts))
        except zlib.error:
            content = b""
        if hashlib.sha256(content).hexdigest() != digest:
            raise Damaged(f"content of {self._case_id} does not match its hash; restore a backup")
        self.size += len(content)
        return content

    def unpack(self, digest: str, kind: type[T]) -> T:
        return msgspec.msgpack.decode(self.content(digest), type=kind, dec_hook=self._array)

    def _array(self, _: type, digest: str) -> Any:
        return np.load(io.BytesIO(self.content(digest)), allow_pickle=False)


def digests_of(connection: Connection, case_id: str) -> set[str]:
    return set(connection.scalars(select(blobs.c.digest).where(blobs.c.case_id == case_id)))
