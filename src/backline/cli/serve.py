"""`backline serve`: the table, for phones and a TV."""

import sys
from typing import Annotated

import typer

from backline.cli.exits import fail
from backline.cli.options import DatabaseOption, DataOption, saves_at


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on. The default lets phones in.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = 8642,
    data: DataOption = None,
    database: DatabaseOption = None,
    url: Annotated[
        str | None,
        typer.Option(
            "--url",
            metavar="URL",
            help="The address for phones and the QR code.",
            show_default="this computer's",
        ),
    ] = None,
    is_open: Annotated[
        bool, typer.Option("--open", help="Let anyone who can reach the server start tables and edit songs.")
    ] = False,
    browser: Annotated[bool, typer.Option(help="Open the host's page.")] = True,
) -> None:
    """Start the server, print its address and QR code, and open the host's page."""
    import threading
    import webbrowser

    from backline.store.database import StoreError
    from backline.store.store import Store
    from backline.web import network
    from backline.web.server import run
    from backline.web.venue import Venue

    try:
        given_url = network.checked_url(url) if url is not None else None
        listener = network.listen(host, port)
        store = Store(saves_at(data, database), serving=True)
    except (network.NetworkError, StoreError) as fault:
        fail(fault)
    venue = Venue(store, given_url or network.url_for_phones(listener), is_open=is_open)
    host_page = f"{network.url_for_this_computer(listener)}/host?key={venue.owner_key}"

    def announce() -> None:
        _announce(venue.url, host_page, store.name, reachable=not network.is_loopback(venue.url))
        if browser:
            # Opening a browser can block until it closes.
            threading.Thread(target=webbrowser.open, args=(host_page,), daemon=True).start()

    run(venue, listener, announce)


def _announce(url: str, host_page: str, saves: str, *, reachable: bool) -> None:
    import segno

    typer.secho("\nBackline is on.\n", bold=True)
    segno.make(url, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    typer.echo(f"\n  Phones join at  {typer.style(url, fg='yellow', bold=True)}")
    if not reachable:
        typer.echo("                  Only this computer can reach that: check --host, or join a network.")
    typer.echo(f"  Your host page  {host_page}")
    typer.echo(f"  Games saved in  {saves}\n\nPress Ctrl-C to stop. Every move is already saved.")
