"""Limits on what a request may hold, and the types that state them in the schema."""

from typing import Annotated, Any

from litestar import Request
from litestar.exceptions import ClientException, HTTPException, SerializationException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from msgspec import Meta, Struct

from eyevidence.workflows.review import LONGEST_TEXT

MAX_JSON_BYTES = 1_000_000
MAX_DEPTH = 16
MAX_UPLOAD_BYTES = 1_000_000_000
MAX_FILES = 2000
# Each file may come with its eye, and there are a few options.
MAX_PARTS = 2 * MAX_FILES + 10
# What a database takes for an integer.
MAX_INTEGER = 2**31 - 1

Word = Annotated[str, Meta(min_length=1, max_length=200)]
Comment = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Reason = Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]
Version = Annotated[int, Meta(ge=1, le=MAX_INTEGER)]

AnyRequest = Request[Any, Any, Any]


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is refused: passed over, it would silently lose an eye or a unit."""


async def check_body(request: AnyRequest) -> None:
    """Runs once the caller is let in. The handler is then given what was parsed here."""
    if "\0" in "".join(map(str, request.path_params.values())) or any(
        "\0" in value for value in request.query_params.values()
    ):
        raise ClientException("the address holds a NUL character")
    handler = request.route_handler
    if (field := handler.parsed_data_field) is None:
        return
    is_form = getattr(field.kwarg_definition, "media_type", None) == "multipart/form-data"
    expected = "multipart/form-data" if is_form else "application/json"
    if request.content_type[0] != expected:
        raise HTTPException(f"send the body as {expected}", status_code=415)
    if is_form:
        await _check_form(request)
        return
    try:
        _check_json(await request.json())
    except RecursionError:
        raise _too_deep() from None
    except SerializationException as error:
        raise ClientException(f"the body is not JSON in UTF-8: {error}") from None


async def _check_form(request: AnyRequest) -> None:
    try:
        form = await request.form()
    except (UnicodeError, LookupError):
        raise ClientException("a field of the form is not UTF-8 text") from None
    except ClientException as error:
        # Litestar answers a form of too many parts as a bad request.
        if error.status_code == 400 and "Too Large" in error.detail:
            raise _too_many_files() from None
        raise
    if len(form.getall("files", [])) > MAX_FILES:
        raise _too_many_files()
    _check_json([value for _, value in form.multi_items()])


def _check_json(value: object, depth: int = 0) -> None:
    if isinstance(value, str) and "\0" in value:
        raise ClientException("text cannot hold a NUL character")
    if isinstance(value, dict | list):
        if depth == MAX_DEPTH:
            raise _too_deep()
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_json(item, depth + 1)


def _too_deep() -> HTTPException:
    return RequestEntityTooLarge(f"the JSON is nested more than {MAX_DEPTH} deep")


def _too_many_files() -> HTTPException:
    return RequestEntityTooLarge(f"an upload holds at most {MAX_FILES} files")
