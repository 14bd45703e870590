"""Generated passwords, and the first admin's, which waits in a private file."""

import secrets
from pathlib import Path

from eyevidence.privacy import owner_only
from eyevidence.store.accounts import User
from eyevidence.workflows.workspace import Workspace

FIRST_ADMIN = "admin"
_FIRST_PASSWORD_FILE = "admin-password.txt"
# Without those that are mistaken for each other.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_password() -> str:
    """99 random bits, easy to read out."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in range(4))


def first_password_file(workspace: Workspace) -> Path:
    return workspace.folder / _FIRST_PASSWORD_FILE


def make_first_admin(workspace: Workspace) -> str | None:
    """Its password; None if there is an admin already."""
    if any(user.role == "admin" for user in workspace.accounts.users()):
        return None
    password, path = new_password(), first_password_file(workspace)
    # The file comes first: an admin whose password was lost could not be made again.
    path.unlink(missing_ok=True)
    with owner_only.create(path) as file:
        file.write(f"{password}\n".encode())
    workspace.accounts.add_user(FIRST_ADMIN, password, "admin", actor="serve")
    return password


def set_password(workspace: Workspace, name: str, password: str, *, actor: str) -> User:
    """Ends the user's sessions."""
    user = workspace.accounts.update_user(name, password=password, actor=actor)
    if name == FIRST_ADMIN:
        first_password_file(workspace).unlink(missing_ok=True)
    return user
