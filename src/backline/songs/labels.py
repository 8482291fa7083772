"""Lines that lyrics carry but nobody sings: section labels, sound captions and credits."""

# ruff: noqa: RUF001 (other alphabets are the point here)

import re

_SECTION = (
    r"(?:(?:pre|post)[- ]?)?(?:chorus|refrain)|verse|bridge|intro(?:duction)?|outro|interlude|instrumental"
    r"|middle (?:8|eight)|(?:guitar|piano|bass|drum|sax|organ|synth|keyboard|violin) solo"
    r"|strophe|couplet|estribillo|estrofa|refrão|ritornello|strofa|refrein|refren|припев|куплет"
)
# These could be sung alone on a line, so they are labels only when bracketed or followed by a colon.
_MAYBE_SUNG = (
    r"(?:pre[- ]?)?hook|solo|break(?:down)?|coda|tag|ending|vamp|riff|link|turnaround|spoken|repeat|reprise"
    r"|fade[- ]?out|instrumental break|coro|verso|puente|pont|vers|zwrotka"
)
_SOUND = (
    r"(?:\w+ )?music(?: \w+)?|applause|laughter|laughs|cheering|cheers|singing|humming|vocali[sz]ing"
    r"|instrumental|silence|inaudible|musique|música|musica|musik|музыка|音楽|音乐|음악"
)
_CAPTION = r"(?:(?:upbeat|soft|instrumental) )?music(?: playing| plays)?|applause|laughter|vocali[sz]ing"
_TIMES = r"[(\[]?(?:[x×] ?\d{1,2}|\d{1,2} ?[x×]|\d{1,2} times|twice)[)\]]?"
_BEFORE = r"(?:(?:repeat|final|last|first|second|third|half|double|\d(?:st|nd|rd|th|\.)) )?"
_AFTER = rf"(?: ?#?\d{{1,2}}[a-d]?| (?:[ivx]{{1,4}}|[a-d]|one|two|three|four|five))?(?:,? ?{_TIMES})?"
SECTION_NAME = rf"{_BEFORE}(?:{_SECTION}|{_MAYBE_SUNG}){_AFTER}"

_LABELS = (
    r"(?:\[[^\[\]]*\] ?)+:?|【[^】]*】",
    rf"[({{<] ?{SECTION_NAME}(?::[^()]*)? ?[)}}>]:?",
    rf"{SECTION_NAME} ?[:：]",
    rf"{_BEFORE}(?:{_SECTION}){_AFTER}",
    rf"\((?:{_CAPTION})\)",
)
_LABEL = re.compile(rf"(?:{'|'.join(_LABELS)})(?: ?{_TIMES})?|(?!twice){_TIMES}", re.IGNORECASE)
_SOUND_CAPTION = re.compile(rf"\[ ?(?:{_SOUND}) ?\]", re.IGNORECASE)
_CREDIT = re.compile(
    r"(?:作?[词詞曲]|[编編]曲|演唱|歌手|制作人|製作人|混音|작사|작곡|편곡|composer|lyricist|arranger|producer"
    r"|(?:lyrics|words|music|written|composed|arranged|produced)(?: (?:and|&) \w+)? by|lyrics) ?[:：]"
    r"|(?:lrc|sequenced|synced|subtitles|transcribed) by\b|(?:copyright|\(c\)) ?(?:\(c\)|©|\d{4})|©"
    r"|.{0,100}\b(?:all rights reserved|not for broadcast)",
    re.IGNORECASE,
)
_LONGEST_LABEL = 200


def is_label(text: str) -> bool:
    """Whether a whole tidied line is a label. "Bridge of bones" and "(road home)" are sung."""
    return len(text) <= _LONGEST_LABEL and _LABEL.fullmatch(text.strip("*_#=-– ")) is not None


def is_credit(text: str) -> bool:
    return _CREDIT.match(text) is not None


def without_sounds(text: str) -> str:
    """Drops captions such as [Music] from among the words."""
    return _SOUND_CAPTION.sub(" ", text)
