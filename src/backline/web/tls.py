"""Checking a certificate and its key before the server starts, to say plainly what is wrong."""

import ssl
from pathlib import Path

from backline.web.network import NetworkError


def check(cert: Path | None, key: Path | None) -> None:
    if cert is None and key is None:
        return
    if cert is None or key is None:
        raise NetworkError("HTTPS needs both --cert and --key.")
    for option, path, label in (("--cert", cert, b"CERTIFICATE-----"), ("--key", key, b"PRIVATE KEY-----")):
        try:
            held = path.read_bytes()
        except OSError as fault:
            raise NetworkError(f"Can't read {option} {path}: {fault.strerror}.") from fault
        if label not in held:
            raise NetworkError(f"{option} {path} holds no {label.decode().strip('-').lower()} in PEM form.")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password=_no_password)
    except ssl.SSLError as fault:
        if fault.reason == "KEY_VALUES_MISMATCH":
            raise NetworkError(f"{key} is not the key of the certificate in {cert}.") from fault
        raise NetworkError(f"{cert} and {key} can't be used: one is damaged, or they are no pair.") from fault


def _no_password() -> str:
    raise NetworkError("The --key file has a passphrase. Give Backline a copy without one.")
