"""The bytes of recordings. They are written and deleted in small parts, so that no move waits for one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from backline.store.database import Database
from backline.store.faults import StoreError
from backline.store.schema import recording_parts, recordings

_PART = 512 * 1024
"""Saved recordings are read by this size, so it can't change."""


class Audio:
    def __init__(self, database: Database) -> None:
        self._database = database

    def write(self, digest: str, audio: bytes) -> None:
        """For a recording that is listed already. It counts as whole only once every part is saved."""
        this, starts = recordings.c.sha256 == digest, range(0, len(audio), _PART)
        parts = select(func.count()).where(recording_parts.c.sha256 == digest)
        try:
            for number, start in enumerate(starts):
                with self._giving_way() as connection:
                    if not connection.scalar(parts.where(recording_parts.c.number == number)):
                        row = {"sha256": digest, "number": number, "audio": audio[start : start + _PART]}
                        connection.execute(insert(recording_parts), row)
            with self._database.transaction() as connection:
                if connection.scalar(parts) != len(starts):
                    raise StoreError("The recording was removed while it was being saved. Add it again.")
                connection.execute(update(recordings).where(this).values(whole=True))
        except StoreError:
            # If it has filled the disk, the games need that space back.
            with suppress(StoreError):
                self.forget(this & ~recordings.c.whole)
            raise

    def read(self, digest: str, start: int, length: int) -> bytes:
        number, (first, skipped) = recording_parts.c.number, divmod(start, _PART)
        query = select(recording_parts.c.audio).filter_by(sha256=digest).order_by(number)
        with self._database.reading() as connection:
            parts = connection.scalars(
                query.where(number.between(first, (start + length - 1) // _PART))
            ).all()
        return b"".join(parts)[skipped : skipped + length]

    def forget(self, unwanted: ColumnElement[bool]) -> None:
        """Each step asks again, in case someone has just added the same recording."""
        with self._database.reading() as connection:
            found = connection.execute(select(recordings.c.sha256, recordings.c.size).where(unwanted)).all()
        for digest, size in found:
            still = (recordings.c.sha256 == digest) & unwanted
            for number in range(size // _PART + 1):
                with self._giving_way() as connection:
                    if connection.execute(update(recordings).where(still).values(whole=False)).rowcount:
                        connection.execute(delete(recording_parts).filter_by(sha256=digest, number=number))
            with self._database.transaction() as connection:
                connection.execute(delete(recordings).where(still))

    @contextmanager
    def _giving_way(self) -> Iterator[Connection]:
        """A transaction, and then a rest as long, in which this process or another can save its moves."""
        with self._database.transaction() as connection:
            began = monotonic()
            yield connection
        sleep(monotonic() - began)
