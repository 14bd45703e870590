"""Users, tokens, the audit log and erasure."""

from typing import Annotated

from litestar import delete, get, patch, post
from litestar.params import JSONBody, PathParameter, QueryParameter
from msgspec import Struct

from eyevidence.store.accounts import Credential, Issued, Role, User
from eyevidence.store.audit import Entry, Verification
from eyevidence.web.access import ADMIN
from eyevidence.web.bodies import MAX_INTEGER, Strict, Word
from eyevidence.web.errors import errors
from eyevidence.web.injected import CaseId, Given, Store, Who
from eyevidence.web.jobs import Jobs
from eyevidence.web.passwords import new_password, set_password


class Named(Strict, frozen=True):
    name: Word


class NewUser(Named, frozen=True):
    role: Role


class UserChange(Named, frozen=True):
    role: Role | None = None
    active: bool | None = None


class Invitation(Struct, frozen=True):
    """The generated `password` is shown this once."""

    user: User
    password: str


class NewToken(Strict, frozen=True):
    """It acts as `user`. With a `case_id` it is a home monitor's, and only posts measurements."""

    user: Word
    label: Word
    days: int | None = None
    case_id: Word | None = None


@get("/api/users", opt=ADMIN, sync_to_thread=True)
def list_users(workspace: Store) -> list[User]:
    """Everyone, disabled or not."""
    return workspace.accounts.users()


@post("/api/users", opt=ADMIN, sync_to_thread=True, responses=errors(409))
def add_user(data: JSONBody[NewUser], workspace: Store, user: Who) -> Invitation:
    """Add a user, with a generated password."""
    password = new_password()
    added = workspace.accounts.add_user(data.name, password, data.role, actor=user.name)
    return Invitation(added, password)


@patch("/api/users", opt=ADMIN, sync_to_thread=True, responses=errors(404, 409))
def change_user(data: JSONBody[UserChange], workspace: Store, user: Who) -> User:
    """Change a role, or disable a user, which ends their sessions and tokens."""
    update = workspace.accounts.update_user
    return update(data.name, role=data.role, active=data.active, actor=user.name)


@post("/api/users/reset", opt=ADMIN, status_code=200, sync_to_thread=True, responses=errors(404))
def reset_password(data: JSONBody[Named], workspace: Store, user: Who) -> Invitation:
    """Give a user a new generated password, which ends their sessions."""
    password = new_password()
    return Invitation(set_password(workspace, data.name, password, actor=user.name), password)


@get("/api/tokens", opt=ADMIN, sync_to_thread=True)
def list_tokens(workspace: Store) -> list[Credential]:
    """Every token, without its secret."""
    return workspace.accounts.tokens()


@post("/api/tokens", opt=ADMIN, sync_to_thread=True, responses=errors(404, 409))
def add_token(data: JSONBody[NewToken], workspace: Store, user: Who) -> Issued:
    """Make a token for a program or a home monitor. Its secret is shown this once."""
    add = workspace.accounts.add_token
    return add(data.user, data.label, days=data.days, case_id=data.case_id, actor=user.name)


@delete("/api/tokens/{token_id:str}", opt=ADMIN, sync_to_thread=True)
def revoke_token(
    token_id: Annotated[str, PathParameter(max_length=64)], workspace: Store, user: Who
) -> None:
    """End a token at once."""
    workspace.accounts.revoke_token(token_id, actor=user.name)


@get("/api/audit", opt=ADMIN, sync_to_thread=True)
def list_audit(
    workspace: Store,
    case: Annotated[str | None, QueryParameter(max_length=64)] = None,
    before: Annotated[int | None, QueryParameter(ge=1, le=MAX_INTEGER)] = None,
    limit: Annotated[int, QueryParameter(ge=1, le=1000)] = 100,
) -> list[Entry]:
    """The log, the newest first. `before` is an entry's number."""
    return workspace.audit(case_id=case, before=before, limit=limit)


@get("/api/audit/verification", opt=ADMIN, sync_to_thread=True)
def verify_audit(
    workspace: Store, head: Annotated[str | None, QueryParameter(max_length=100)] = None
) -> Verification:
    """Check the hash chain, and that it still holds the `head` of an earlier check."""
    return workspace.verify_audit(head)


@delete("/api/cases/{case_id:str}", opt=ADMIN, sync_to_thread=True, responses=errors(409))
def erase_case(case_id: CaseId, workspace: Store, jobs: Given[Jobs], user: Who) -> None:
    """Erase a patient for good. The log keeps only the case's random id."""
    jobs.forget(case_id)
    workspace.erase(case_id, actor=user.name)


ROUTES = [
    list_users, add_user, change_user, reset_password, list_tokens, add_token, revoke_token,
    list_audit, verify_audit, erase_case,
]  # fmt: skip
