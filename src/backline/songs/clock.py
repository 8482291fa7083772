"""Times as lyrics files write them."""


def clock_seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    """The fraction is a decimal, however many digits it has: .05 and .050 are both 50 ms."""
    return int(hours or 0) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction or 0}")
