"""What `odds`, `simulate` and `study` do. Results go to standard output, and all else to standard error."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Literal

import typer

from backline.cli.exits import fail
from backline.cli.lab_options import Csv, Games, Jobs, Json, Output, Scheduler, Seed
from backline.engine.questions import BadQuestion
from backline.engine.tally import Tally
from backline.lab import asking
from backline.lab.crews import RunFailed, cores
from backline.lab.report import Report
from backline.lab.running import Run

_INTERRUPTED = 130
_LARGEST_FILE = 2**20


@dataclass(frozen=True)
class Effort:
    games: Games = None
    seed: Seed = None
    jobs: Jobs = None
    scheduler: Scheduler = None


@dataclass(frozen=True)
class Outlet:
    as_json: Json = False
    as_csv: Csv = False
    page: Output = None

    def or_page(self, stem: str) -> "Outlet":
        """With nowhere else to go, a page under a name that no file has yet."""
        if self.as_json or self.as_csv or self.page:
            return self
        names = (Path(f"{stem}{f'-{n}' if n > 1 else ''}.html") for n in count(1))
        return replace(self, page=next(name for name in names if not os.path.lexists(name)))

    def check(self) -> None:
        """Before the work, so that an hour's run does not end with nowhere to go."""
        if self.as_json and self.as_csv:
            fail("Give --json or --csv, not both.")
        if self.page:
            with _explaining():
                is_new = not os.path.lexists(self.page)
                self.page.open("ab").close()
                if is_new:
                    self.page.unlink()

    def send(self, report: Report) -> None:
        try:
            if self.as_json or self.as_csv:
                typer.echo((report.to_json() + "\n" if self.as_json else report.to_csv()).encode(), nl=False)
            else:
                report.show()
        finally:
            if self.page:
                with _explaining():
                    self.page.write_text(report.to_html(), encoding="utf-8")
                typer.echo(f"\nThe report is in {self.page}", err=True)


def show_odds(game: str, outlet: Outlet, **options: object) -> None:
    outlet.check()
    with _explaining():
        report = asking.odds(game, **_given(options))
    outlet.send(report)


def run(
    game: str, kind: Literal["simulation", "study"], effort: Effort, outlet: Outlet, **options: object
) -> None:
    """Whatever cuts it short, the games played so far are reported."""
    outlet.check()
    with _explaining():
        planned = asking.plan(game, kind, _given(options), effort.games, effort.seed)
        tally, fault = _play(planned, effort)
    if isinstance(fault, KeyboardInterrupt):
        typer.echo(f"Stopped after {tally.games:,} of {planned.games:,} games.", err=True)
    if tally.games or not isinstance(fault, RunFailed):
        outlet.send(planned.report(tally))
    if isinstance(fault, RunFailed):
        fail(fault)
    if fault:
        raise typer.Exit(_INTERRUPTED)


def text_of(file: Path) -> str:
    from backline.songs.encodings import decode
    from backline.songs.lyrics import BadLyrics

    with _explaining(), file.open("rb") as opened:
        data = opened.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        fail(f"{file.name}: it is larger than the limit of 1 MB.")
    try:
        return decode(data)
    except BadLyrics as fault:
        fail(f"{file.name}: {fault}")


def _play(planned: Run, effort: Effort) -> tuple[Tally, BaseException | None]:
    tally, jobs = Tally(), cores() if effort.jobs is None else effort.jobs
    try:
        with (
            _one_ctrl_c(),
            _progress(planned.games) as show,
            closing(planned.tallies(jobs, effort.scheduler)) as tallies,
        ):
            for tally in tallies:
                show(tally.games)
    except (KeyboardInterrupt, RunFailed) as fault:
        return tally, fault
    return tally, None


@contextmanager
def _one_ctrl_c() -> Iterator[None]:
    """An impatient second one must not lose the results."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is stop:
            signal.signal(signal.SIGINT, before)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,} games"),
        progress.TimeRemainingColumn(),
        progress.TextColumn("Ctrl-C gives the results so far", style="dim"),
    )
    with progress.Progress(
        *columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, completed=played)


def _given(options: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except BadQuestion as fault:
        fail(fault)
    except OSError as fault:
        fail(f"{fault.filename!r}: {fault.strerror}." if fault.filename else f"{fault.strerror}.")
