"""What a chord's name looks like."""

import re

_NOTE = "[A-H](?:##?|bb?|[♯♭])?"
_QUALITY = "(?:maj|Maj|MAJ|min|mi|dim|aug|m|M|[-+°ºøΔ△])?"
_DEGREE = r"(?:1[13]|[2-79])"
_COLOUR = rf"(?:(?:maj|Maj|ma|M|add|no|omit|[-+#b♯♭/Δ])?{_DEGREE}|sus|maj|dim|aug|alt|[M+])"
_CHORD = re.compile(
    rf"{_NOTE}{_QUALITY}(?:{_COLOUR}|\({_COLOUR}(?:,?{_COLOUR})*+\)|-)*+(?:/{_NOTE})?\*{{0,2}}"
)
_LONGEST_CHORD = 24


def is_chord(token: str) -> bool:
    return len(token) <= _LONGEST_CHORD and _CHORD.fullmatch(token) is not None
