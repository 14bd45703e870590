"""Whether what is sent to a server stays on this machine."""

from ipaddress import ip_address


def is_local(url: str) -> bool:
    """By the address alone: looking a name up would already tell a name server of it."""
    from urllib3.util import parse_url

    host = str(parse_url(url).host).strip("[]")
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
