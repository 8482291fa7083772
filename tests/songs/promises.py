"""What `read_lyrics` promises of any bytes at all."""

import math
import unicodedata

from backline.songs import limits
from backline.songs.lyrics import BadLyrics
from backline.songs.reading import read_lyrics


def check_promises(data: bytes, encoding: str | None = None) -> None:
    try:
        song = read_lyrics(data, encoding)
    except BadLyrics as refusal:
        _check_printable(str(refusal))
        return
    assert 1 <= len(song.lines) <= limits.MOST_LINES
    assert song.title != ""
    assert all(line.text for line in song.lines)
    for text in filter(None, [song.title, *(line.text for line in song.lines)]):
        assert text == " ".join(text.split())
        assert len(text) <= limits.LONGEST_LINE
        _check_printable(text)
    for line in song.lines:
        times = [line.start, *(syllable.start for syllable in line.syllables), line.end]
        known = [time for time in times if time is not None]
        assert known == sorted(known)
        assert all(math.isfinite(time) and time >= 0 for time in known)
        assert line.start is not None or not known
        assert not line.syllables or "".join(syllable.text for syllable in line.syllables) == line.text


def _check_printable(text: str) -> None:
    assert text
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, text))
