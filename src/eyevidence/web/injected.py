"""What a route may ask for, each by the argument's name."""

from typing import Annotated, TypeVar

from litestar.di import NamedDependency, Provide
from litestar.params import FromQuery, PathParameter, QueryParameter, SkipValidation

from eyevidence.knowledge import Language
from eyevidence.store.accounts import User
from eyevidence.web.bodies import MAX_INTEGER, AnyRequest
from eyevidence.web.settings import Settings
from eyevidence.workflows.workspace import Workspace

_T = TypeVar("_T")
Given = NamedDependency[SkipValidation[_T]]

Store = Given[Workspace]  # workspace
Configured = Given[Settings]  # settings
Who = Given[User]  # user

CaseId = Annotated[str, PathParameter(max_length=64, description="As in EV-0123456789AB")]
Lang = FromQuery[Language]
AtVersion = Annotated[
    int | None, QueryParameter(ge=1, le=MAX_INTEGER, description="By default the latest")
]


def _user(request: AnyRequest) -> User:
    user: User = request.user.user
    return user


def _constant(value: object) -> Provide:
    def provide() -> object:
        return value

    return Provide(provide, sync_to_thread=False)


def dependencies(**constants: object) -> dict[str, Provide]:
    return {name: _constant(value) for name, value in constants.items()} | {
        "user": Provide(_user, sync_to_thread=False),
    }
