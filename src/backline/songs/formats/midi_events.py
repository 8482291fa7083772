"""The text and tempo events of a MIDI file.

Karaoke files are often slightly broken, and mido refuses a whole file for one impossible key signature.
Stepping over everything but text and tempo reads them all.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from backline.songs import limits
from backline.songs.lyrics import BadLyrics

TEXT, TRACK_NAME, LYRIC, _END_OF_TRACK, _TEMPO = 0x01, 0x03, 0x05, 0x2F, 0x51
_DEFAULT_TEMPO = 500_000  # Microseconds a quarter note.
_SYSTEM_DATA_BYTES = {0xF1: 1, 0xF2: 2, 0xF3: 1}
DAMAGED = "This MIDI file is damaged or cut short."


class Meta(NamedTuple):
    tick: int
    kind: int
    data: bytes


@dataclass
class Track:
    events: list[Meta] = field(default_factory=list)
    damaged: bool = False


class Clock:
    """Ticks to seconds, by the tempo changes of every track."""

    def __init__(self, division: int, tracks: list[Track]) -> None:
        self._ticks, self._seconds = [0], [0.0]
        if division & 0x8000:  # SMPTE: frames a second and ticks a frame, whatever the tempo.
            frames = 256 - (division >> 8)
            self._rates = [1 / ((29.97 if frames == 29 else frames) * (division & 0xFF))]
            return
        self._rates = [_DEFAULT_TEMPO / 1e6 / division]
        changes = [event for track in tracks for event in track.events if event.kind == _TEMPO]
        for tick, _, data in sorted(changes, key=lambda event: event.tick):
            if len(data) >= 3 and (tempo := int.from_bytes(data[:3])):
                self._seconds.append(self.seconds(tick))
                self._ticks.append(tick)
                self._rates.append(tempo / 1e6 / division)

    def seconds(self, tick: int) -> float:
        index = bisect_right(self._ticks, tick) - 1
        return self._seconds[index] + (tick - self._ticks[index]) * self._rates[index]


def is_midi(data: bytes) -> bool:
    return data.startswith(b"MThd\0") or data == b"MThd" or (data[:4], data[8:12]) == (b"RIFF", b"RMID")


def parse(data: bytes) -> tuple[list[Track], Clock]:
    limits.check_size(len(data), limits.LARGEST_MIDI, "MIDI file")
    header = data.find(b"MThd")
    division = int.from_bytes(data[header + 12 : header + 14])
    if header < 0 or len(data) < header + 14 or division == 0 or division & 0x80FF == 0x8000:
        raise BadLyrics(DAMAGED)
    tracks = []
    position = header + 14
    # Searching steps over padding and over other makers' chunks.
    while (start := data.find(b"MTrk", position)) >= 0:
        track, position = _track(data, start + 8, start + 8 + int.from_bytes(data[start + 4 : start + 8]))
        tracks.append(track)
        limits.check_count(len(tracks), limits.MOST_TAGS, "tracks")
    limits.check_count(sum(len(track.events) for track in tracks), limits.MOST_MARKS, "text and tempo events")
    if len(tracks) < int.from_bytes(data[header + 10 : header + 12]):
        tracks.append(Track(damaged=True))
    return tracks, Clock(division, tracks)


def _track(data: bytes, position: int, end: int) -> tuple[Track, int]:
    """The track, and where it really ends: stated lengths are sometimes too long."""
    track = Track()
    tick = running = 0
    try:
        while position < end and len(track.events) <= limits.MOST_MARKS:
            delta, position = _variable_number(data, position)
            tick += delta
            status = data[position]
            if status == 0xFF:
                kind = data[position + 1]
                if kind == _END_OF_TRACK:
                    return track, position + 2
                size, position = _variable_number(data, position + 2)
                if kind in (TEXT, TRACK_NAME, LYRIC, _TEMPO):
                    track.events.append(Meta(tick, kind, data[position : min(position + size, end)]))
                position += size
            else:
                running, position = _step_over(data, position, running)
    except (IndexError, ValueError):
        track.damaged = True
    track.damaged |= position > end
    return track, end


def _step_over(data: bytes, position: int, running: int) -> tuple[int, int]:
    """The running status and position after a message. Its data bytes may be out of range."""
    status = data[position]
    if status in (0xF0, 0xF7):
        size, position = _variable_number(data, position + 1)
        return running, position + size
    if status > 0xF0:
        return running, position + 1 + _SYSTEM_DATA_BYTES.get(status, 0)
    if status >= 0x80:
        running, position = status, position + 1
    elif not running:
        raise ValueError("data with no status")
    return running, position + (1 if 0xC0 <= running < 0xE0 else 2)


def _variable_number(data: bytes, position: int) -> tuple[int, int]:
    number = data[position]
    if number < 0x80:
        return number, position + 1
    number = 0
    for index in range(position, position + 4):
        number = number << 7 | data[index] & 0x7F
        if data[index] < 0x80:
            return number, index + 1
    raise ValueError("a number of more than four bytes")
