from contextlib import closing
from inspect import signature
from socket import AF_INET
from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from backline.cli.serve import serve
from backline.web import network


def adapters(**addresses):
    return [Adapter(name, name, [IP(address, 24, name)]) for name, address in addresses.items()]


@pytest.mark.parametrize(
    ("found", "best"),
    [
        (adapters(lo="127.0.0.1", docker0="172.17.0.1", wlan0="10.0.0.7"), "10.0.0.7"),
        (adapters(virbr0="192.168.122.1", eth0="172.20.1.9"), "172.20.1.9"),
        (adapters(eth0="10.0.0.7", en0="192.168.1.20", v6=("fe80::1", 0, 0)), "192.168.1.20"),
        (adapters(lo="127.0.0.1", eth0="169.254.3.3"), None),
    ],
)
def test_the_address_for_phones_is_the_likeliest_real_network(found, best):
    assert network.lan_address(found) == best


@pytest.mark.parametrize(
    ("given", "url"),
    [("party.test:80", "http://party.test:80"), ("https://party.test/", "https://party.test")],
)
def test_a_url_is_tidied(given, url):
    assert network.checked_url(given) == url


@pytest.mark.parametrize(
    "given", ["", "ftp://a.test", "http://a.test/games", "http://a.test:port", "http://[", "a b"]
)
def test_a_url_that_phones_could_not_use_is_refused(given):
    with pytest.raises(network.NetworkError, match="--url must be"):
        network.checked_url(given)


def test_listening_everywhere_gives_phones_the_lan_address_and_the_host_localhost(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(lo="127.0.0.1", wlan0="192.168.1.20"))
    everywhere = SimpleNamespace(
        family=AF_INET, getsockname=lambda: (signature(serve).parameters["host"].default, 80)
    )
    assert network.url_for_phones(everywhere) == "http://192.168.1.20:80"
    assert network.url_for_this_computer(everywhere) == "http://localhost:80"


def test_a_busy_port_is_named():
    with closing(network.listen("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(network.NetworkError, match=f"Port {port} is in use"):
            network.listen("127.0.0.1", port)
