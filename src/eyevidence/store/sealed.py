"""A stream of records under a passphrase: Argon2id for the key, then C2SP chunked encryption."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from typing import IO

from cryptography.cobblestone import Cobblestone256Decryptor, Cobblestone256Encryptor
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

from eyevidence.store.errors import BadInput

SHORTEST_PASSPHRASE = 12

_MARK = b"eyevidence backup 1\n"
_SALT_BYTES = 16
_LENGTH_BYTES = 4
_READ_BYTES = 2**20


def seal(records: Iterable[bytes], file: IO[bytes], passphrase: str) -> None:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise BadInput(f"a passphrase has at least {SHORTEST_PASSPHRASE} characters")
    salt = os.urandom(_SALT_BYTES)
    file.write(_MARK + salt)
    cipher = Cobblestone256Encryptor(_key(passphrase, salt), _MARK)
    for record in records:
        file.write(cipher.update(len(record).to_bytes(_LENGTH_BYTES) + record))
    file.write(cipher.finalize())


def unseal(file: IO[bytes], passphrase: str) -> Iterator[bytes]:
    """Each record is authentic as it comes; that none is missing is known only at the end."""
    held = bytearray()
    for piece in _decrypted(file, passphrase):
        held += piece
        while len(held) >= (end := _LENGTH_BYTES + int.from_bytes(held[:_LENGTH_BYTES])):
            yield bytes(held[_LENGTH_BYTES:end])
            del held[:end]


def _decrypted(file: IO[bytes], passphrase: str) -> Iterator[bytes]:
    if file.read(len(_MARK)) != _MARK or len(salt := file.read(_SALT_BYTES)) < _SALT_BYTES:
        raise BadInput("not a backup that this eyevidence can read")
    cipher = Cobblestone256Decryptor(_key(passphrase, salt), _MARK)
    try:
        while piece := file.read(_READ_BYTES):
            yield cipher.update(piece)
        yield cipher.finalize()
    except InvalidTag:
        raise BadInput("the passphrase is wrong, or the backup is damaged or cut short") from None


def _key(passphrase: str, salt: bytes) -> bytes:
    """With the second recommended setting of RFC 9106."""
    typed = unicodedata.normalize("NFKC", passphrase).encode(errors="backslashreplace")
    return Argon2id(salt=salt, length=32, iterations=3, lanes=4, memory_cost=64 * 1024).derive(
        typed
    )
