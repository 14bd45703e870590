"""A transaction posted to a FHIR server. No message quotes the reply: it can name a patient."""

import os
import re
from http import HTTPStatus

import msgspec
import urllib3
from msgspec import Struct

from eyevidence.evidence import UsageError
from eyevidence.privacy.loopback import is_local
from eyevidence.reports.fhir.elements import Json

TOKEN_VARIABLE = "EYEVIDENCE_FHIR_TOKEN"
MAX_REPLY_BYTES = 100_000_000
_FHIR_JSON = "application/fhir+json"
_RESEND = "it is safe to send the bundle again"


class SendError(Exception):
    """The server did not confirm that it stored the whole bundle."""


class Receipt(Struct, frozen=True):
    """How many resources were new to the server, and how many it already had."""

    created: int
    updated: int


class _Response(Struct):
    status: str = ""


class _Entry(Struct):
    response: _Response | None = None


class _Reply(Struct):
    type: str
    entry: list[_Entry] = []


def check_server(url: str) -> None:
    try:
        address = urllib3.util.parse_url(url)
    except urllib3.exceptions.LocationParseError:
        raise UsageError("the FHIR server's address is not a URL") from None
    if address.auth or address.query or address.fragment:
        raise UsageError(f"give the FHIR server's base URL alone, and a token in {TOKEN_VARIABLE}")
    schemes = ("https", "http") if is_local(url) else ("https",)
    if not address.host or address.scheme not in schemes:
        raise UsageError("the FHIR server's address must start with https://, or be this machine's")


def post(transaction: Json, url: str, timeout: float) -> Receipt:
    check_server(url)
    headers = {"Content-Type": _FHIR_JSON, "Accept": _FHIR_JSON, "Prefer": "return=minimal"}
    if token := os.environ.get(TOKEN_VARIABLE, "").strip():
        if not re.fullmatch(r"[!-~]+", token):
            raise UsageError(f"{TOKEN_VARIABLE} must hold the token alone, without “Bearer”")
        headers["Authorization"] = f"Bearer {token}"
    try:
        with urllib3.PoolManager(retries=False, timeout=timeout) as pool:
            body = msgspec.json.encode(transaction)
            with pool.request(
                "POST", url, body=body, headers=headers, redirect=False, preload_content=False
            ) as response:
                status, reply = response.status, response.read(MAX_REPLY_BYTES)
    except urllib3.exceptions.SSLError:
        raise SendError("no secure connection: check the FHIR server's certificate") from None
    except urllib3.exceptions.NewConnectionError:
        raise SendError("the FHIR server cannot be reached; nothing was sent") from None
    except urllib3.exceptions.HTTPError:
        raise SendError(
            f"the FHIR server did not answer in time, or broke off; {_RESEND}"
        ) from None
    if status != HTTPStatus.OK:
        raise SendError(f"the FHIR server answered HTTP {status}: {_meaning(status)}")
    return _receipt(transaction["entry"], reply)


def _meaning(status: int) -> str:
    if 300 <= status < 400:
        return "a redirect, which is never followed; give the final address"
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return f"it wants a valid token in {TOKEN_VARIABLE}"
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
        return "is this its base URL, and does it let a client choose ids?"
    if 400 <= status < 500 and status != HTTPStatus.TOO_MANY_REQUESTS:
        return "it refused the bundle; its log says why"
    return f"it did not confirm the bundle; {_RESEND}"


def _receipt(sent: list[Json], body: bytes) -> Receipt:
    try:
        reply = msgspec.json.decode(body, type=_Reply)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        raise SendError("the reply is no FHIR bundle; is this the server's base URL?") from None
    if reply.type != "transaction-response" or len(reply.entry) != len(sent):
        raise SendError(f"the FHIR server did not confirm each resource; {_RESEND}")
    codes = [(entry.response or _Response()).status[:3] for entry in reply.entry]
    failed = [
        entry["resource"]["resourceType"]
        for entry, code in zip(sent, codes, strict=True)
        if code not in ("200", "201", "204")
    ]
    if failed:
        kinds = ", ".join(sorted(set(failed)))
        raise SendError(f"the FHIR server refused {len(failed)} of {len(sent)} resources ({kinds})")
    return Receipt(codes.count("201"), len(codes) - codes.count("201"))
