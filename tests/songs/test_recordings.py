import zlib

import pytest

from backline.songs.audio import media_type
from backline.songs.lyrics import BadLyrics
from backline.songs.reading import read_lyrics
from tests.songs.binaries import MPEG_FRAME, flac, frame, m4a, mp3, opus, seven_bits, sylt, uslt, vorbis, wav
from tests.songs.reading import read, spans, starts, syllables, texts

LINES = ["Ride on", "Café ÿ"]
TEXT = "\n".join(LINES)
CONTAINERS = [flac, vorbis, opus, m4a]


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        (mp3(), "audio/mpeg"), (MPEG_FRAME, "audio/mpeg"), (flac(), "audio/flac"), (opus(), "audio/ogg"),
        (mp3(audio=flac()), "audio/flac"), (m4a(), "audio/mp4"), (wav(), "audio/wav"), (b"", None),
        ("\ufeffRide on".encode("utf-16-le"), None), (b"ID3 is my name", None), (b"OggS and ham", None),
        (b"\0\0\0\x18ftypheic", None),
    ],
    ids=range(12),
)  # fmt: skip
def test_media_type(file, kind):
    assert media_type(file) == kind


@pytest.mark.parametrize("container", CONTAINERS)
def test_lyrics_and_title_in_each_container(container):
    file = container("TITLE=Ash", "LYRICS=[Verse]\rRide on\rCafé ÿ")
    assert (read(file).title, texts(file)) == ("Ash", LINES)


@pytest.mark.parametrize("container", CONTAINERS)
def test_tags_are_sniffed_again_and_the_timed_one_is_taken(container):
    file = container("LYRICS=Ride on\nuntimed", "LYRICS=[ti:Inner]\n[00:01]Ride on")
    assert (read(file).title, starts(file)) == ("Inner", [("Ride on", 1)])


@pytest.mark.parametrize("key", ["lyrics", "UNSYNCEDLYRICS", "UNSYNCED LYRICS", "SYNCEDLYRICS", "lyrics-eng"])
def test_the_names_of_the_lyrics_comment(key):
    assert texts(flac("LYRICIST=Jo", f"{key}={TEXT}")) == LINES


def test_a_lyric_split_into_values_is_rejoined():
    assert texts(flac("LYRICS=[00:01]I&apos", "LYRICS=m off\n[00:02]Ride", "LYRICS= ride")) == [
        "I'm off",
        "Ride; ride",
    ]
    assert texts(flac("LYRICS=One", "LYRICS=Two", "LYRICS=Three")) == ["One", "Two", "Three"]


def test_ogg_comments_may_follow_a_large_cover():
    assert texts(vorbis("METADATA_BLOCK_PICTURE=" + "A" * 200_000, f"LYRICS={TEXT}")) == LINES


def test_id3_before_flac_or_inside_wav():
    tag = mp3(frame(b"USLT", uslt(TEXT)), audio=b"")
    assert texts(tag + flac()) == texts(wav(tag)) == texts(mp3(audio=flac(f"LYRICS={TEXT}"))) == LINES


@pytest.mark.parametrize("encoding", range(4))
@pytest.mark.parametrize(("version", "name"), [(2, b"ULT"), (3, b"USLT"), (4, b"USLT")])
def test_uslt_in_each_version_and_encoding(version, name, encoding):
    assert texts(mp3(frame(name, uslt(TEXT + " " * 200, encoding), version), version=version)) == LINES


WIDE = uslt(TEXT, 1)
WRAPPED = {
    "unsynchronised tag": mp3(frame(b"USLT", WIDE).replace(b"\xff", b"\xff\0"), flags=0x80),
    "unsynchronised frame": mp3(
        frame(b"USLT", seven_bits(len(WIDE)) + WIDE.replace(b"\xff", b"\xff\0"), 4, 0x03), version=4
    ),
    "compressed": mp3(frame(b"USLT", len(WIDE).to_bytes(4) + zlib.compress(WIDE), flags=0x80)),
    "extended header": mp3(b"\0\0\0\6" + bytes(6), frame(b"USLT", WIDE), flags=0x40),
    "eight-bit sizes": mp3(frame(b"APIC", b"\1" * 300), frame(b"USLT", WIDE), version=4),
    "custom frame": mp3(frame(b"TXXX", b"\3USLT\0" + TEXT.encode())),
    "no descriptor": mp3(frame(b"USLT", b"\3eng" + TEXT.encode())),
    "UTF-8 called Latin-1": mp3(frame(b"USLT", b"\0eng\0" + TEXT.encode())),
}


@pytest.mark.parametrize("kind", WRAPPED)
def test_the_ways_that_a_frame_is_wrapped(kind):
    assert texts(WRAPPED[kind]) == LINES


def test_the_encoding_given_applies_to_latin_1_frames():
    file = mp3(frame(b"USLT", b"\0eng\0" + "Řeka".encode("cp1250")))
    assert read_lyrics(file, "cp1250").lines[0].text == "Řeka"


def test_an_id3v1_title():
    assert read(mp3(frame(b"USLT", WIDE)) + b"TAGAsh".ljust(128, b"\0")).title == "Ash"


@pytest.mark.parametrize("encoding", range(4))
def test_sylt_by_syllable(encoding):
    file = mp3(
        frame(b"SYLT", sylt(("Ri", 1001), ("de", 2000), (" on", 3000), ("\nHome", 4000), encoding=encoding))
    )
    assert spans(file) == [("Ride on", 1.001, 4), ("Home", 4, None)]
    assert syllables(file) == [("Ri", 1.001), ("de ", 2), ("on", 3)]


def test_sylt_by_line():
    assert starts(mp3(frame(b"SYLT", sylt(("Hey", 1000), ("Ho", 2000))))) == [("Hey", 1), ("Ho", 2)]


def test_sylt_in_mpeg_frames():
    at_48_khz = b"\xff\xfb\x14\xc0"
    assert starts(mp3(frame(b"SYLT", sylt(("Ride on", 1000), unit=1)), audio=at_48_khz)) == [("Ride on", 24)]


def test_sylt_chords_are_not_lyrics_and_sylt_lyrics_beat_untimed_ones():
    chords, untimed = frame(b"SYLT", sylt(("Am", 0), content=5)), frame(b"USLT", WIDE)
    assert texts(mp3(chords, untimed)) == LINES
    assert texts(mp3(chords, untimed, frame(b"SYLT", sylt(("Timed", 0))))) == ["Timed"]


@pytest.mark.parametrize(
    "file", [mp3(), MPEG_FRAME, wav(), *(make("TITLE=Ash") for make in CONTAINERS)], ids=range(7)
)
def test_a_recording_without_lyrics_says_so(file):
    with pytest.raises(BadLyrics, match="no lyrics in this"):
        read(file)


@pytest.mark.parametrize(
    "file", [mp3(frame(b"USLT", WIDE))[:40], flac(f"LYRICS={TEXT}")[:48]], ids=["mp3", "flac"]
)
def test_a_recording_cut_short_says_so(file):
    with pytest.raises(BadLyrics, match="cut short"):
        read(file)
