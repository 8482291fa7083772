"""What a club's server needs: settings, health, logs, a clean stop and HTTPS."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import trustme
from typer.testing import CliRunner
from websockets.sync.client import connect

from backline.cli import app
from backline.web.devices import COOKIE
from tests.cli.serving import ON_LOOPBACK, serving

KEY = "a-long-enough-key-for-a-test"
MANUAL = Path(__file__).parents[2] / "docs" / "internet.md"


@pytest.fixture
def trust(tmp_path):
    """Writes cert.pem and key.pem, and returns a context that believes them."""
    authority, context = trustme.CA(), ssl.create_default_context()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    authority.configure_trust(context)
    return context


def play_over_https(url, trust):
    with httpx.Client(base_url=url, verify=trust, trust_env=False, headers={"origin": url}) as browser:
        assert "Secure" in browser.get("/host", params={"key": KEY}).headers["set-cookie"]
        table = browser.post("/games/last-band/tables").headers["location"]
        cookie = {"cookie": f"{COOKIE}={browser.cookies[COOKIE]}"}
        live = f"{url.replace('https', 'wss')}{table}/live"
        with connect(live, ssl=trust, origin=url, additional_headers=cookie, proxy=None) as page:
            assert f"{url}{table}" in page.recv(30)
            join = {"_id": "1", "_seat": "crowd", "_action": "join", "name": "Ada"}
            browser.post(f"{table}/do", data=join).raise_for_status()
            while "Pick your band" not in page.recv(30):
                pass


def test_settings_come_from_the_environment_and_sigterm_stops_it_cleanly_with_no_secret_logged(tmp_path):
    settings = {"BACKLINE_DATA": str(tmp_path / "saves"), "BACKLINE_OPEN": "1", "BACKLINE_HOST_KEY": KEY}
    with serving(**settings) as server, httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.get("/health").json() == {"status": "ok"}
        table = browser.post("/games/skablin/tables").headers["location"]
        assert browser.get("/host", params={"key": KEY}).status_code == 303
        with connect(f"{server.url.replace('http', 'ws')}{table}/live", proxy=None) as page:
            page.recv(30)
            server.terminate()
            printed, logged = server.communicate(timeout=30)
        assert server.returncode == 0
        assert [line.split(" ", 2)[2] for line in logged.splitlines()] == [
            f"INFO Table {table[-4:]} has started: Skablin Laws of Gaming.",
            "INFO A browser has opened the host link.",
            "INFO Backline has stopped. Every move is saved.",
        ]
        assert KEY not in server.printed + printed
    assert not list((tmp_path / "saves").glob("*-wal"))


def test_https_with_a_certificate(tmp_path, trust):
    files = ("--cert", str(tmp_path / "cert.pem"), "--key", str(tmp_path / "key.pem"))
    with serving("--data", str(tmp_path), *files, BACKLINE_HOST_KEY=KEY) as server:
        play_over_https(server.url, trust)


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_https_behind_nginx_as_the_manual_sets_it_up(tmp_path, trust):
    outer, inner = free_port(), free_port()
    url = f"https://127.0.0.1:{outer}"
    options = ("--data", str(tmp_path), "--port", str(inner), "--url", url)
    with serving(*options, BACKLINE_HOST_KEY=KEY), nginx(tmp_path, outer, inner):
        play_over_https(url, trust)
    assert "/games/last-band/tables" in (logged := (tmp_path / "access.log").read_text())
    assert KEY not in logged


@pytest.mark.usefixtures("trust")
@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("--cert cert.pem", "both --cert and --key"),
        ("--cert none.pem --key key.pem", "Can't read --cert none.pem"),
        ("--cert key.pem --key cert.pem", "holds no certificate"),
        ("--cert cert.pem --key other.pem", "not the key of the certificate"),
        ("--proxy nginx", "addresses or networks"),
    ],
)
def test_a_bad_setting_is_explained(tmp_path, monkeypatch, args, says):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("backline.web.server.start_logging", lambda _level: None)
    trustme.CA().private_key_pem.write_to_path("other.pem")
    result = CliRunner().invoke(app, ["serve", "--data", ".", *args.split()], env=ON_LOOPBACK)
    assert (result.exit_code, says in result.stderr) == (1, True)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, outer, inner):
    site = re.search(r"(?s)```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"))[1]
    site = site.replace("443", f"127.0.0.1:{outer}").replace("8642", str(inner))
    site = site.replace("/etc/backline", str(folder))
    scratch = "".join(
        f"{each}_temp_path {folder};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log {folder}/access.log; {scratch} {site} }}"
    )
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as proxy:
        try:
            while not (folder / "pid").exists():
                assert proxy.poll() is None
                time.sleep(0.02)
            yield
        finally:
            proxy.terminate()
