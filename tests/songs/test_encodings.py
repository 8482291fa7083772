# ruff: noqa: RUF001 (other alphabets are the point here)

import pytest

from backline.songs.encodings import decode
from backline.songs.lyrics import BadLyrics
from backline.songs.reading import read_lyrics
from tests.songs.binaries import flac
from tests.songs.reading import read

TEXT = "I’m waiting… at the café"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_with_or_without_a_mark(encoding, mark):
    assert decode((mark + TEXT).encode(encoding)) == decode((mark + TEXT).encode(encoding), encoding) == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT, "utf-32"),
        (TEXT, "cp1252"),
        ("Süße Grüße, ¿qué? Ação, œuvre, þú ert góð ………", "cp1252"),
        ("Mała droga, żółty piasek", "cp1250"),
        ("Я еду домой по пепельной дороге", "cp1251"),
        ("Я еду домой по пепельной дороге", "koi8-r"),
        ("Ο δρόμος είναι μακρύς και η νύχτα κρύα", "cp1253"),
        ("הדרך ארוכה והלילה קר מאוד", "cp1255"),
        ("الطريق طويل والليل بارد", "cp1256"),
        ("灰の道をどこまでも走ってゆく", "cp932"),
        ("我在风里想你，这一天没有人来", "gbk"),
        ("我在風裡想你，這一天沒有人來", "big5"),
        ("나는 너를 사랑하고 이 길을 달린다", "cp949"),
    ],
)
def test_an_undeclared_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_utf8_with_a_stray_byte_is_still_utf8():
    assert decode(TEXT.encode() + b" \x93") == TEXT + " “"


@pytest.mark.parametrize(
    ("declared", "encoding", "title"),
    [("CP1250", "cp1250", "Řeka"), ("UTF8", "utf-8", "Řeka"), ("UTF8", "cp1252", "Café"),
     ("Auto", "utf-8", "Café"), ("UTF-16", "utf-8", "Café")],
)  # fmt: skip
def test_ultrastar_declares_its_encoding_for_earlier_headers_too(declared, encoding, title):
    assert read(f"#TITLE:{title}\r#ENCODING:{declared}\r#BPM:100\r: 0 1 0 la".encode(encoding)).title == title


def test_the_encoding_given_wins():
    assert decode(b"#ENCODING:CP1252\n\xf8", "cp1250").endswith("ř")


@pytest.mark.parametrize(
    "name", ["klingon", "", "hex", "rot13", "zlib", "unicode_escape", "punycode", "a\0", "\udc80"]
)
@pytest.mark.parametrize("file", [b"Ride on", flac("LYRICS=Ride on")], ids=["text", "flac"])
def test_an_encoding_that_is_not_for_text_is_refused(file, name):
    with pytest.raises(BadLyrics, match="not a known text encoding"):
        read_lyrics(file, name)


@pytest.mark.parametrize(
    ("data", "encoding"), [(b"caf\xe9", "utf-8"), (b"\xff\xfea", None), (b"+2AA-", "utf-7")]
)
def test_bytes_that_do_not_fit_are_refused(data, encoding):
    with pytest.raises(BadLyrics, match="does not fit"):
        decode(data, encoding)
