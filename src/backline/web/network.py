"""Listening, and finding the address at which phones can reach this computer."""

import errno
import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "utun",
    "tun",
    "wg",
    "tailscale",
)


class NetworkError(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as fault:
        number = getattr(fault, "errno", None)
        if number == errno.EADDRINUSE:
            why = f"Port {port} is in use. Is Backline already running? If not, choose another with --port."
        elif number == errno.EACCES:
            why = f"This account may not use port {port}. Choose one above 1023 with --port."
        else:
            why = f"Can't listen on {host!r}: --host must be an address of this computer."
        raise NetworkError(why) from fault


def checked_url(url: str, scheme: str = "http") -> str:
    try:
        parts = urlsplit(url if "://" in url else f"{scheme}://{url}")
        plain = parts.port != 0 and not (parts.path.strip("/") or parts.query or parts.fragment or " " in url)
    except ValueError:
        plain = False
    if not plain or parts.scheme not in ("http", "https") or not parts.hostname or len(url) > 256:
        raise NetworkError(
            f"--url must be an address with no path, like http://192.168.1.20:8642, not {url!r}."
        )
    return f"{parts.scheme}://{parts.netloc}"


def checked_proxies(given: str) -> list[str]:
    proxies = [each.strip() for each in given.split(",") if each.strip()]
    for each in proxies:
        try:
            ipaddress.ip_network(each)
        except ValueError:
            raise NetworkError(
                f"--proxy takes addresses or networks, like 10.0.0.5,172.16.0.0/12, not {each!r}."
            ) from None
    return proxies


def url_for_phones(listener: socket.socket, scheme: str = "http") -> str:
    return _url(listener, scheme, lan_address(ifaddr.get_adapters()) or "localhost")


def url_for_this_computer(listener: socket.socket, scheme: str = "http") -> str:
    return _url(listener, scheme, "::1" if listener.family == socket.AF_INET6 else "localhost")


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The likeliest Wi-Fi or wired address, found by listing interfaces so that no packet is sent."""
    ranked = [
        (_is_virtual(adapter), not address.is_private, not ip.ip.startswith("192.168."), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := ipaddress.ip_address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    name = adapter.nice_name.lower()
    return name.startswith(_VIRTUAL) or "virtual" in name


def _url(listener: socket.socket, scheme: str, if_listening_everywhere: str) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = if_listening_everywhere
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
