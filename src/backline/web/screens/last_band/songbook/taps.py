"""What the editor's fields and buttons do to the draft that its page holds."""

import secrets

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from backline.engine.content import BadContent
from backline.engine.text import counted
from backline.games.last_band.chances import aimed_well
from backline.games.last_band.phrases.proposers import Standby
from backline.games.last_band.song_file import read_song, write_song
from backline.games.last_band.songs import FACES, Song, line_field
from backline.games.last_band.songwriting import importing
from backline.games.last_band.songwriting.editing import Guess, SongDraft
from backline.games.last_band.styles import read_style
from backline.store.songbook import Songbook
from backline.web.forms import Form, field_value, last

PROPOSERS = Standby()

_OUT_OF_STEP = "The editor is out of step with the song. Reload the page."


class Editor(Struct, frozen=True):
    draft: SongDraft
    id: str = ""
    open: int | None = None
    """The line being edited."""
    visit: str = ""
    """Changes whenever the open line's own editor must start afresh."""
    note: str = ""
    """What was found in the file, and how."""
    news: str = ""
    """What the last tap did, where that is not plain to see."""
    look_at: int | None = None
    """The line to bring into view."""


def edited(form: Form, book: Songbook) -> Editor:
    """The draft with what was typed, and then what was tapped."""
    song = _song(last(form, "song"))
    try:
        draft = SongDraft(song, msgspec.json.decode(last(form, "guesses") or "{}", type=dict[str, Guess]))
        opened = _line(draft, last(form, "open")) if last(form, "open") else None
        editor = _typed(
            Editor(draft, last(form, "id"), opened, last(form, "visit"), last(form, "note")), form
        )
        if tap := last(form, "do"):
            editor = _tapped(replace(editor, visit=secrets.token_hex(4)), tap, book)
    except (ValueError, LookupError):
        raise BadContent(_OUT_OF_STEP) from None
    editor = replace(editor, draft=replace(editor.draft, song=_song(write_song(editor.draft.song))))
    return editor if editor.draft.song.theme == song.theme else _aimed_anew(editor, song)


def _song(toml: str) -> Song:
    """A draft has no file for a fault to name."""
    try:
        return read_song("", toml)
    except BadContent as fault:
        cause = str(fault).lstrip(",: ").replace(" of the song:", ":", 1)
        raise BadContent(cause[:1].upper() + cause[1:]) from None


def _aimed_anew(editor: Editor, before: Song) -> Editor:
    """A new theme takes the assumed target with it, unless that was chosen too."""
    song = aimed_well(editor.draft.song)
    if editor.draft.song.assumed != before.assumed or song.assumed in (None, before.assumed):
        return editor
    news = f"The assumed target is now “{song.label(song.assumed or '')}”, which backfires less."
    return replace(editor, draft=replace(editor.draft, song=song), news=f"{editor.news} {news}".strip())


def _typed(editor: Editor, form: Form) -> Editor:
    draft = editor.draft
    if "title" in form:
        draft = draft.with_song(title=last(form, "title"), tune=last(form, "tune"), theme=last(form, "theme"))
        draft = draft.with_song(assumed=last(form, "assumed") or None)
    if editor.open is not None and "start" in form:
        if last(form, "line"):
            field = line_field(draft.song.style, f"Line {editor.open + 1}")
            draft = draft.reworded(editor.open, field.check(field_value(field, form["line"])))
        start, end = (float(last(form, name)) if last(form, name) else None for name in ("start", "end"))
        draft = draft.with_line(editor.open, replace(draft.song.lines[editor.open], start=start, end=end))
    return replace(editor, draft=draft)


def _tapped(editor: Editor, tap: str, book: Songbook) -> Editor:  # noqa: C901 - one case a button
    draft, opened = editor.draft, editor.open
    match tap.split(":"):
        case ["open", number]:
            return replace(editor, open=_line(draft, number), look_at=_line(draft, number))
        case ["close"]:
            return replace(editor, open=None, look_at=opened)
        case ["drop" | "start_at" | "end_at" as cut] if opened is not None:
            return _cut(editor, cut, opened)
        case ["couplets"]:
            return _joined(editor)
        case ["mean", number, face, meaning]:
            draft = draft.with_meaning(_line(draft, number), _face(face), meaning)
        case ["face", one, other] if opened is not None:
            draft = draft.swap_faces(opened, _face(one), _face(other))
        case ["theme", face]:
            draft = draft.with_theme_on(_face(face))
        case ["recording", digest]:
            draft = draft.with_song(recording=digest)
        case ["times", taps]:
            seconds = [float(each) for each in taps.split()]
            news = f"Timed {counted(min(len(seconds), len(draft.song.lines)), 'line')}."
            return replace(editor, draft=draft.timed(seconds), open=None, news=news)
        case ["style", style_id]:
            return _styled(editor, style_id, book)
        case ["propose", "line"] if opened is not None:
            draft = importing.propose_line(draft, opened, PROPOSERS.current()[0])
        case ["propose", "all"]:
            proposer, note = PROPOSERS.current()
            draft = importing.propose_all(draft, proposer)
            return replace(editor, draft=draft, note=note, news="Found every line's phrases afresh.")
        case _:
            raise BadContent(_OUT_OF_STEP)
    return replace(editor, draft=draft)


def _cut(editor: Editor, cut: str, number: int) -> Editor:
    before = len(editor.draft.song.lines)
    draft: SongDraft = getattr(editor.draft, cut)(number)
    first, final = {"drop": (number + 1,) * 2, "start_at": (1, number), "end_at": (number + 2, before)}[cut]
    gone = f"line {first}" if first == final else f"lines {first} to {final}"
    left = len(draft.song.lines)
    news = f"Dropped {gone}. The song now has {counted(left, 'line')}."
    look_at = 0 if cut == "start_at" else min(number, left - 1)
    return replace(editor, draft=draft, open=None, news=news, look_at=look_at)


def _joined(editor: Editor) -> Editor:
    draft = editor.draft.in_couplets()
    news = f"Joined {counted(len(editor.draft.song.lines), 'line')} in pairs."
    if lost := _phrases(editor.draft.song) - _phrases(draft.song):
        news += f" A couplet holds five different phrases, so {lost} became plain words."
    return replace(editor, draft=draft, open=None, news=news)


def _styled(editor: Editor, style_id: str, book: Songbook) -> Editor:
    saved = book.page("style", style_id)
    if style_id and saved is None:
        raise BadContent("That style is no longer in the songbook.")
    style = read_style(saved.title, saved.toml) if saved else None
    draft = importing.with_style(editor.draft, style, PROPOSERS.current()[0])
    if style is None:
        return replace(editor, draft=draft)
    cues = importing.cues_of(style)
    cued = sum(phrase.meaning in cues for line in draft.song.lines for phrase in line.phrases)
    news = f"{style.name} marked {counted(cued, 'phrase')}. Tap any phrase's label to give it a new effect."
    return replace(editor, draft=draft, news=news)


def _phrases(song: Song) -> int:
    return sum(len(line.phrases) for line in song.lines)


def _line(draft: SongDraft, number: str) -> int:
    return range(len(draft.song.lines))[int(number)]


def _face(number: str) -> int:
    return FACES[FACES.index(int(number))]
