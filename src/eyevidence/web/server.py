"""`serve`: the app on a socket."""

import errno
import os
import re
import socket
import sys
import tempfile
from contextlib import suppress
from ipaddress import ip_address, ip_network

import uvicorn
from msgspec.structs import replace

from eyevidence.evidence import UsageError
from eyevidence.reports.fhir.sending import check_server
from eyevidence.web.app import create_app
from eyevidence.web.logs import start_log
from eyevidence.web.passwords import FIRST_ADMIN, first_password_file, make_first_admin
from eyevidence.web.perimeter import within_perimeter
from eyevidence.web.settings import Settings
from eyevidence.workflows.workspace import Workspace

KEY_PASSWORD_VARIABLE = "EYEVIDENCE_TLS_PASSWORD"
_OWN_NAMES = ("localhost", "127.0.0.1", "::1")
_SHUTDOWN_SECONDS = 10


def serve(settings: Settings) -> None:
    """Until it is interrupted."""
    _check(settings)
    with _listening(settings.host, settings.port) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        start_log()
        workspace = settings.site.open()
        # Uploads and exports pass through temporary files, which belong with the other records.
        with workspace.scratch.folder() as scratch, suppress(KeyboardInterrupt):
            tempfile.tempdir = os.environ["TMPDIR"] = str(scratch)
            server = uvicorn.Server(_configured(workspace, settings))
            _announce(workspace, settings)
            server.run([listener])


def _check(settings: Settings) -> None:
    try:
        address = ip_address(settings.host)
        if settings.proxy:
            ip_network(settings.proxy)
    except ValueError:
        raise UsageError("--host and --proxy take an IP address, and --name a host name") from None
    if not (address.is_loopback or settings.is_https):
        raise UsageError(
            "other machines would be sent patients' records unencrypted: "
            "give --tls-cert and --tls-key, or the --proxy that encrypts them"
        )
    if (address.is_unspecified or settings.proxy) and not settings.names:
        raise UsageError("give --name, the host name by which browsers reach this server")
    if not all(
        re.fullmatch(r"[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*", each) for each in settings.names
    ):
        raise UsageError("--name takes a host name alone, without https:// or a port")
    if settings.key and not settings.certificate:
        raise UsageError("--tls-key needs --tls-cert")
    if settings.fhir_server:
        check_server(settings.fhir_server)


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UsageError(f"port {port} is in use; choose another with --port") from None
        cause = os.strerror(error.errno or 0).lower()
        raise UsageError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Or each answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _configured(workspace: Workspace, settings: Settings) -> uvicorn.Config:
    names = {name.lower() for name in (*_OWN_NAMES, settings.host, *settings.names)}
    config = uvicorn.Config(
        within_perimeter(create_app(workspace, settings), names, settings.is_https),
        ws="none",
        log_config=None,
        # The audit log says who did what.
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxy),
        forwarded_allow_ips=settings.proxy or "",
        ssl_certfile=settings.certificate,
        ssl_keyfile=settings.key,
        # Without a password, OpenSSL would prompt for that of a locked key.
        ssl_keyfile_password=os.environ.get(KEY_PASSWORD_VARIABLE) or "none",
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    try:
        config.load()
    except OSError as error:
        raise UsageError(
            f"the TLS certificate or key cannot be used ({error.strerror}); both are PEM files, "
            f"and a key's password goes in {KEY_PASSWORD_VARIABLE}"
        ) from None
    return config


def _announce(workspace: Workspace, settings: Settings) -> None:
    password, file = make_first_admin(workspace), first_password_file(workspace)
    host = next(iter(settings.names), settings.host)
    host = f"[{host}]" if ":" in host else host
    scheme = "https" if settings.certificate else "http"
    print(f"Workspace: {workspace.folder}")
    if file.exists():
        print(f"Log in as {FIRST_ADMIN}. Until it is changed, the password is in {file}")
    # What is not a terminal is someone's log.
    if password and sys.stdout.isatty():
        print(f"Password: {password}")
    print(f"Serving at {scheme}://{host}:{settings.port} (Ctrl-C stops it)", flush=True)
