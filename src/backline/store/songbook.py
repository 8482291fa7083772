"""Songs, styles and recordings that outlive any one table. Songs and styles are kept as their TOML."""

import hashlib
import secrets
import time
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, true, update

from backline.engine.refusals import Refusal
from backline.engine.text import counted, tidy
from backline.store.audio import Audio
from backline.store.database import Database
from backline.store.schema import recordings, songbook

Kind = Literal["song", "style"]
_GRACE_SECONDS = 24 * 3600


class Share(NamedTuple):
    most: int
    megabytes: int


SHARES = {"song": Share(1000, 20), "style": Share(100, 2), "recording": Share(300, 4000)}
"""What one device may keep. The command line has no limit."""
SHARES_IN_ALL = 5
"""Anyone can become a new device by clearing a cookie, so all of them together have a limit too."""


class ShareUsed(Refusal):
    """The device already keeps all that it may."""


class Page(Struct, frozen=True):
    id: str
    title: str
    owner: str
    """The device that added it; empty for the command line."""
    toml: str


class Songbook:
    def __init__(self, database: Database) -> None:
        self._transaction, self._reading = database.transaction, database.reading
        self._audio = Audio(database)

    def pages(self, kind: Kind) -> list[Page]:
        """The latest saved first."""
        query = select(*_PAGE).where(songbook.c.kind == kind).order_by(songbook.c.saved_at.desc())
        with self._reading() as connection:
            return [Page(*row) for row in connection.execute(query)]

    def page(self, kind: Kind, page_id: str) -> Page | None:
        with self._reading() as connection:
            row = connection.execute(select(*_PAGE).filter_by(kind=kind, id=tidy(page_id))).first()
        return Page(*row) if row else None

    def add(self, kind: Kind, title: str, toml: str, owner: str = "") -> str:
        """Returns its id. Adding the very same thing again adds nothing."""
        row = {"kind": kind, "title": title, "toml": toml, "owner": owner}
        with self._transaction() as connection:
            page_id: str | None = connection.scalar(select(songbook.c.id).filter_by(**row))
            if page_id is None:
                _check_page(connection, kind, owner, toml)
                page_id = secrets.token_hex(4)
                connection.execute(insert(songbook), {"id": page_id, "saved_at": time.time(), **row})
        return page_id

    def rewrite(self, song: Page, title: str, toml: str) -> None:
        with self._transaction() as connection:
            _check_page(connection, "song", song.owner, toml, in_place_of=song.id)
            connection.execute(
                update(songbook).filter_by(id=song.id).values(title=title, toml=toml, saved_at=time.time())
            )

    def remove(self, page_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(delete(songbook).filter_by(id=page_id))
        self._forget_unused_recordings()

    def add_recording(self, audio: bytes, media_type: str, owner: str = "") -> str:
        """Returns its SHA-256, by which songs name it."""
        digest = hashlib.sha256(audio).hexdigest()
        self._forget_unused_recordings()
        with self._transaction() as connection:
            known = connection.execute(
                update(recordings).filter_by(sha256=digest).values(saved_at=time.time())
            )
            if not known.rowcount:
                if owner:
                    _check_share(connection, "recording", owner, recordings.c.size, true(), len(audio))
                row = {"sha256": digest, "media_type": media_type, "size": len(audio), "owner": owner}
                connection.execute(insert(recordings).values(saved_at=time.time(), whole=False, **row))
        if self.recording(digest) is None:
            self._audio.write(digest, audio)
        return digest

    def recording(self, digest: str) -> tuple[str, int] | None:
        """Its media type and size."""
        query = select(recordings.c.media_type, recordings.c.size).filter_by(sha256=tidy(digest), whole=True)
        with self._reading() as connection:
            row = connection.execute(query).first()
        return (row[0], row[1]) if row else None

    def audio(self, digest: str, start: int, length: int) -> bytes:
        return self._audio.read(digest, start, length)

    def _forget_unused_recordings(self) -> None:
        """A new one may belong to a song that is still in the editor."""
        in_a_song = exists().where(songbook.c.toml.contains(recordings.c.sha256))
        is_old = recordings.c.saved_at < time.time() - _GRACE_SECONDS
        self._audio.forget(is_old & ~(recordings.c.whole & in_a_song))


def _check_page(connection: Connection, kind: Kind, owner: str, toml: str, in_place_of: str = "") -> None:
    if owner:
        kept = (songbook.c.kind == kind) & (songbook.c.id != in_place_of)
        _check_share(connection, kind, owner, func.length(songbook.c.toml), kept, len(toml))


def _check_share(
    connection: Connection,
    kind: str,
    owner: str,
    sizes: ColumnElement[Any],
    kept: ColumnElement[bool],
    adding: int,
) -> None:
    def limit_passed(whose: ColumnElement[bool], shares: int) -> str:
        count, size = connection.execute(select(func.count(), func.sum(sizes)).where(kept, whose)).one()
        most, megabytes = (each * shares for each in SHARES[kind])
        if count >= most:
            return counted(most, kind)
        return f"{megabytes:,} MB of {kind}s" if (size or 0) + adding > megabytes * 2**20 else ""

    owners = (recordings if kind == "recording" else songbook).c.owner
    if not (limit := limit_passed(owners == owner, 1)):
        if limit := limit_passed(owners != "", SHARES_IN_ALL):
            raise ShareUsed(f"This server keeps {limit} in all, and is full. Ask its host to remove some.")
        return
    remedy = (
        "Remove songs that have audio. A recording goes once no song uses it and it is a day old."
        if kind == "recording"
        else "Remove some of yours from the songbook first."
    )
    raise ShareUsed(f"One device can keep {limit} here, and this would be more. {remedy}")


_PAGE = (songbook.c.id, songbook.c.title, songbook.c.owner, songbook.c.toml)
