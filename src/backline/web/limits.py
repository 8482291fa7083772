"""How much one device or address may ask of the server. All of it is far above real play."""

import ipaddress
import logging
import math
from dataclasses import dataclass
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

_log = logging.getLogger(__name__)
_MOST_KEYS = 20_000
_SECONDS_BETWEEN_WARNINGS = 60


@dataclass(frozen=True)
class Rate:
    burst: float
    per_second: float


UNLIMITED = Rate(math.inf, 1)


@dataclass(frozen=True)
class Limits:
    taps: Rate = Rate(300, 30)
    """Requests that change anything, from one device."""
    taps_from_an_address: Rate = Rate(3000, 1000)
    """A whole convention may share one."""
    wrong_codes: Rate = Rate(20, 1 / 6)
    """From one address."""
    new_tables: Rate = Rate(100, 1 / 10)
    """From one address, on an open server. Owners have no limit."""
    watchers: int = 200
    """Open pages at one table. Its players and hosts are let in beyond it."""
    pages_of_a_device: int = 20
    """Open at one table."""


class Throttle:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, complaint: str) -> None:
        self._rate, self._complaint = rate, complaint
        self._spent: dict[str, tuple[float, float]] = {}
        self._quiet_until = 0.0

    def check(self, key: str) -> None:
        if (over := self._debt(key) + 1 - self._rate.burst) > 0:
            self._warn()
            seconds = math.ceil(over / self._rate.per_second)
            wait = "a moment" if seconds == 1 else f"{seconds} seconds"
            raise HTTPException(429, f"{self._complaint} Try again in {wait}.", {"retry-after": str(seconds)})

    def spend(self, key: str) -> None:
        self.check(key)
        debt = self._debt(key) + 1
        # Put back last, so that the key forgotten is the one idle longest.
        self._spent.pop(key, None)
        self._spent[key] = (debt, monotonic())
        if len(self._spent) > _MOST_KEYS:
            del self._spent[next(iter(self._spent))]

    def _warn(self) -> None:
        if (now := monotonic()) > self._quiet_until:
            self._quiet_until = now + _SECONDS_BETWEEN_WARNINGS
            _log.warning("Someone is being refused: %s", self._complaint)

    def _debt(self, key: str) -> float:
        debt, then = self._spent.get(key, (0, 0))
        return max(0, debt - (monotonic() - then) * self._rate.per_second)


class Throttles:
    def __init__(self, limits: Limits) -> None:
        self.taps = Throttle(limits.taps, "That is too many taps at once.")
        self.taps_from_an_address = Throttle(limits.taps_from_an_address, "Your network is sending too much.")
        self.wrong_codes = Throttle(limits.wrong_codes, "Too many wrong room codes have been tried.")
        self.new_tables = Throttle(limits.new_tables, "Too many tables have been started from your network.")


def address_of(connection: HTTPConnection) -> str:
    """One home has a whole /64 of IPv6 addresses, so they count as one."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64)
