"""`backline serve`: the table, for phones and a TV."""

import gc
import os
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from backline.cli.exits import fail
from backline.cli.options import DatabaseOption, DataOption, saves_at

HOST_KEY = "BACKLINE_HOST_KEY"
_SHORTEST_KEY = 16


def _setting(name: str, metavar: str | None, text: str, **more: Any) -> Any:
    """An option that the environment may give instead."""
    return typer.Option(f"--{name}", metavar=metavar, envvar=f"BACKLINE_{name.upper()}", help=text, **more)


def serve(
    context: typer.Context,
    host: Annotated[
        str, _setting("host", "ADDRESS", "Where to listen. The default lets phones in.")
    ] = "0.0.0.0",
    port: Annotated[int, _setting("port", "N", "The port; 0 picks a free one.", min=0, max=65535)] = 8642,
    data: DataOption = None,
    database: DatabaseOption = None,
    url: Annotated[
        str | None,
        _setting("url", "URL", "The address for phones and the QR code.", show_default="this computer's"),
    ] = None,
    is_open: Annotated[
        bool, _setting("open", None, "Let anyone start tables and edit the songbook.")
    ] = False,
    cert: Annotated[Path | None, _setting("cert", "FILE", "Serve HTTPS with this PEM certificate.")] = None,
    key: Annotated[Path | None, _setting("key", "FILE", "The certificate's private key.")] = None,
    proxy: Annotated[
        str, _setting("proxy", "ADDRESSES", "Reverse proxies whose X-Forwarded headers are believed.")
    ] = "127.0.0.1,::1",
    log: Annotated[Literal["info", "warning", "error"], _setting("log", None, "How much to log.")] = "info",
    browser: Annotated[bool, typer.Option(envvar="BACKLINE_BROWSER", help="Open the host's page.")] = True,
) -> None:
    """Start the server, print its address and QR code, and open the host's page."""
    # Loading code makes no garbage, and looking for some takes a tenth of the start.
    gc.disable()
    context.call_on_close(gc.enable)
    import threading
    import webbrowser
    from urllib.parse import urlencode

    from backline.store.faults import StoreError
    from backline.store.store import Store
    from backline.web import network, server, tls
    from backline.web.venue import Venue

    server.start_logging(log)
    scheme, host_key = "https" if cert else "http", _host_key()
    try:
        tls.check(cert, key)
        given_url = network.checked_url(url, scheme) if url is not None else None
        proxies = network.checked_proxies(proxy)
        listener = network.listen(host, port)
        store = Store(saves_at(data, database), serving=True)
    except (network.NetworkError, StoreError) as fault:
        fail(fault)
    venue = Venue(store, given_url or network.url_for_phones(listener, scheme), is_open=is_open)
    venue.owner_key = host_key or venue.owner_key
    # A certificate or a proxy knows the server by its public name, and so must the host's browser.
    home = venue.url if venue.url.startswith("https") else network.url_for_this_computer(listener, scheme)
    host_page = f"{home}/host?{urlencode({'key': venue.owner_key})}"

    def announce() -> None:
        shown = f"{home}/host?key=… with your {HOST_KEY}" if host_key else host_page
        _announce(venue.url, shown, store.name, reachable=not network.is_loopback(venue.url))
        if browser:
            # Opening a browser can block until it closes.
            threading.Thread(target=webbrowser.open, args=(host_page,), daemon=True).start()

    server.run(server.server_for(venue, announce, cert=cert, key=key, proxies=proxies), listener)


def _host_key() -> str:
    """It is no option, since anyone on a computer can read a program's arguments."""
    key = os.environ.get(HOST_KEY, "")
    if key and len(key) < _SHORTEST_KEY:
        fail(f"{HOST_KEY} is too easy to guess. Make it at least {_SHORTEST_KEY} characters long.")
    return key


def _announce(url: str, host_page: str, saves: str, *, reachable: bool) -> None:
    import segno

    typer.secho("\nBackline is on.\n", bold=True)
    segno.make(url, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    typer.echo(f"\n  Phones join at  {typer.style(url, fg='yellow', bold=True)}")
    if not reachable:
        typer.echo("                  Only this computer can reach that: check --host, or join a network.")
    typer.echo(f"  Your host page  {host_page}")
    typer.echo(f"  Games saved in  {saves}\n\nPress Ctrl-C to stop. Every move is already saved.")
