"""Which legacy code page undeclared text is in. Windows-1252, unless the evidence is plain.

General detectors mistake short Western lyrics for Central European ones. This looks further only when
whole words are outside ASCII, which Western text never shows.
"""

import re

_RUSSIAN = "оеаинтсрвлкмдпуя"
_HIRAGANA = "".join(map(chr, range(0x3041, 0x3094)))
# Each with its language's commonest characters, and the share of ordinary text that they make up.
_CANDIDATES = {
    "cp1251": (_RUSSIAN, 0.8),
    "koi8-r": (_RUSSIAN, 0.8),
    "cp1253": ("αοιετσνηυρπκμλςάέίό", 0.85),
    "cp1255": ("יוהלארתבמשנםע", 0.8),
    "cp1256": ("اليمونرتبهعدكح", 0.8),
    "cp932": (_HIRAGANA, 0.6),
    "gb18030": ("的一是不了在人有我他这个们中来上大为和到说你爱心天想要会没么就都那也里风梦情过去", 0.35),
    "cp950": ("的一是不了在人有我他這個們中來上大為和到說你愛心天想要會沒麼就都那也裡風夢情過去", 0.35),
    "cp949": ("이다는에가을를지고하나그사랑내너아어해도리게서니면은요마라한", 0.5),
}
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]{3,}|(?:[\x81-\x9f][\x40-\xfc]){3,}|(?:[\xa4-\xc6][\x40-\xfe]){4,}")
# Polish ł and ą, which Windows-1252 would show as ³ and ¹ in the middle of a word.
_POLISH = re.compile(rb"[a-z][\xb3\xb9][a-z]")


def guess_codepage(sample: bytes) -> str:
    high = _HIGH_BYTE.findall(sample)
    in_runs = sum(map(len, _HIGH_RUN.findall(sample)))
    if len(set(high)) >= 6 and in_runs > len(high) / 2:
        best = max(_CANDIDATES, key=lambda name: _likeness(sample, name))
        if _likeness(sample, best) >= 0.5:
            return best
    return "cp1250" if _POLISH.search(sample) else "cp1252"


def _likeness(sample: bytes, codepage: str) -> float:
    """About 1 for ordinary text in this code page."""
    common, usual_share = _CANDIDATES[codepage]
    letters = [char for char in sample.decode(codepage, "replace") if not char.isascii()]
    if not letters or "\ufffd" in letters[:-1]:  # The sample may end inside a character.
        return 0
    return sum(char in common for char in letters) / len(letters) / usual_share
