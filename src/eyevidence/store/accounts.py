"""Named users, their sessions and their API tokens. Only hashes of secrets are stored."""

import hashlib
import secrets
import unicodedata
from datetime import timedelta
from functools import cache
from typing import Literal, get_args

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import Connection, or_, select

from eyevidence.store.audit import NAME, AuditLog, Change, require_actor
from eyevidence.store.cases import summary_of
from eyevidence.store.database import now
from eyevidence.store.errors import BadInput, Conflict, NotFound
from eyevidence.store.tables import credentials, users

Role = Literal["viewer", "reviewer", "admin"]
Kind = Literal["session", "token"]

ROLES: tuple[Role, ...] = get_args(Role)
SESSION_LENGTH = timedelta(hours=12)
SHORTEST_PASSWORD = 12
_LONGEST_PASSWORD = 1024
_LONGEST_LABEL = 100
_MOST_DAYS = 3650

_hasher = PasswordHasher()


class User(Struct, frozen=True):
    name: str
    role: Role
    active: bool
    created: str


class Credential(Struct, frozen=True):
    """A session or an API token, without its secret. One with a `case_id` is a home monitor's."""

    id: str
    user: str
    kind: Kind
    label: str
    created: str
    expires: str | None
    case_id: str | None = None


class Holder(Struct, frozen=True):
    user: User
    credential: Credential


class Issued(Struct, frozen=True):
    """The `secret` is shown this once."""

    secret: str
    credential: Credential
    user: User

    def __repr__(self) -> str:
        return f"Issued({self.credential!r})"


_USERS = select(*(users.c[name] for name in User.__struct_fields__))
_CREDENTIALS = select(*(credentials.c[name] for name in Credential.__struct_fields__))
_TOKENS = _CREDENTIALS.where(credentials.c.kind == "token")


class Accounts:
    """It holds nobody to a role: the caller does."""

    def __init__(self, log: AuditLog) -> None:
        self._change, self._reading = log.change, log.database.reading

    def users(self) -> list[User]:
        with self._reading() as connection:
            return [User(*row) for row in connection.execute(_USERS.order_by(users.c.name))]

    def add_user(self, name: str, password: str, role: Role, *, actor: str) -> User:
        require_actor(name)
        user, hashed = User(name, _checked_role(role), True, now()), _hashed(password)
        with self._change(actor) as change:
            if name.casefold() in map(
                str.casefold, change.connection.scalars(select(users.c.name))
            ):
                raise Conflict("there is a user of that name")
            change.connection.execute(users.insert(), asdict(user) | {"password": hashed})
            change.log("user", detail=f"added {name} {role}")
        return user

    def update_user(
        self,
        name: str,
        *,
        actor: str,
        role: Role | None = None,
        password: str | None = None,
        active: bool | None = None,
    ) -> User:
        """A new password ends the user's sessions, and disabling also their tokens. Nobody is
        deleted: signatures and the log name them."""
        hashed = {} if password is None else {"password": _hashed(password)}
        with self._change(actor) as change:
            run, old = change.connection.execute, _user(change.connection, name)
            new = replace(old, role=_checked_role(role or old.role))
            new = new if active is None else replace(new, active=active)
            run(users.update().where(users.c.name == name), asdict(new) | hashed)
            admins = _USERS.where(users.c.role == "admin", users.c.active)
            if old.role == "admin" and old.active and not run(admins).first():
                raise Conflict("the workspace would be left without an admin")
            ended = ["session", "token"] if not new.active else ["session"] if hashed else []
            run(
                credentials.delete().where(
                    credentials.c.user == name, credentials.c.kind.in_(ended)
                )
            )
            state = [name, new.role, "active" if new.active else "disabled", *hashed]
            change.log("user", detail=f"changed {' '.join(state)}")
        return new

    def log_in(self, name: str, password: str) -> Issued | None:
        """None for a wrong name or password alike, and after the same work."""
        with self._reading() as connection:
            stored = _password_of(connection, name)
        try:
            _hasher.verify(stored or _decoy(), _normalised(password))
            is_right = stored is not None
        except VerificationError:
            is_right = False
        # An unknown name is not logged: it may be a password typed into the wrong field.
        with self._change(name if stored else "unknown") as change:
            if not (is_right and stored == _password_of(change.connection, name)):
                change.log("login_failed")
                return None
            change.connection.execute(credentials.delete().where(credentials.c.expires < now()))
            change.log("login")
            return _issue(change, name, "session", "", now(SESSION_LENGTH))

    def authenticate(self, secret: str) -> Holder | None:
        """Whose session or token this is, while it lasts. Writes nothing."""
        query = _CREDENTIALS.where(
            credentials.c.digest == _digest(secret),
            or_(credentials.c.expires.is_(None), credentials.c.expires > now()),
        )
        with self._reading() as connection:
            row = connection.execute(query).first()
            return Holder(_user(connection, row.user), Credential(*row)) if row else None

    def log_out(self, secret: str) -> None:
        if (holder := self.authenticate(secret)) and holder.credential.kind == "session":
            with self._change(holder.user.name) as change:
                change.connection.execute(credentials.delete().filter_by(id=holder.credential.id))
                change.log("logout")

    def add_token(
        self,
        user: str,
        label: str,
        *,
        actor: str,
        days: int | None = None,
        case_id: str | None = None,
    ) -> Issued:
        """It has its user's role, whatever that becomes. One for a case is erased with it."""
        if not (label.strip() and label.isprintable() and len(label) <= _LONGEST_LABEL):
            raise BadInput(f"a token's label is one line of up to {_LONGEST_LABEL} characters")
        if days is not None and not 1 <= days <= _MOST_DAYS:
            raise BadInput(f"a token lasts from 1 to {_MOST_DAYS} days")
        with self._change(actor) as change:
            if case_id is not None:
                summary_of(change.connection, case_id)
                if _user(change.connection, user).role == "viewer":
                    raise BadInput("a monitor acts as a reviewer or admin: a viewer cannot post")
            expires = now(timedelta(days)) if days else None
            issued = _issue(change, user, "token", label, expires, case_id)
            change.log("token", case_id, detail=f"added {issued.credential.id} {user}")
        return issued

    def tokens(self, user: str | None = None) -> list[Credential]:
        with self._reading() as connection:
            rows = connection.execute(_TOKENS.order_by(credentials.c.created))
            return [Credential(*row) for row in rows if user in (None, row.user)]

    def revoke_token(self, token_id: str, *, actor: str, user: str | None = None) -> None:
        """With `user`, only if it is theirs."""
        if token_id not in (token.id for token in self.tokens(user)):
            raise NotFound("no such token")
        with self._change(actor) as change:
            change.connection.execute(credentials.delete().where(credentials.c.id == token_id))
            change.log("token", detail=f"revoked {token_id}")


def _user(connection: Connection, name: str) -> User:
    query = _USERS.where(users.c.name == name)
    if not (NAME.fullmatch(name) and (row := connection.execute(query).first())):
        raise NotFound("no such user")
    return User(*row)


def _password_of(connection: Connection, name: str) -> str | None:
    query = select(users.c.password).where(users.c.name == name, users.c.active)
    return connection.scalar(query) if NAME.fullmatch(name) else None


def _issue(
    change: Change,
    name: str,
    kind: Kind,
    label: str,
    expires: str | None,
    case_id: str | None = None,
) -> Issued:
    user, secret = _user(change.connection, name), secrets.token_urlsafe(32)
    if not user.active:
        raise Conflict("that user is disabled")
    credential = Credential(secrets.token_hex(8), name, kind, label, now(), expires, case_id)
    change.connection.execute(
        credentials.insert(), asdict(credential) | {"digest": _digest(secret)}
    )
    return Issued(secret, credential, user)


def _checked_role(role: Role) -> Role:
    if role not in ROLES:
        raise BadInput(f"the role is one of {', '.join(ROLES)}")
    return role


def _normalised(password: str) -> bytes:
    """A Chinese keyboard may type the same password in full-width characters."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _hashed(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD:
        raise BadInput(f"a password has {SHORTEST_PASSWORD} to {_LONGEST_PASSWORD} characters")
    return _hasher.hash(_normalised(password))


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_bytes())


def _digest(secret: str) -> str:
    """A secret is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
