"""A report as tables and bar charts in a terminal."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from backline.engine.findings import Chart, Findings, Grid
from backline.engine.text import tidy
from backline.lab.plotting import Mark, Plot, written
from backline.lab.report import Sample

_WIDEST = 110


def draw(findings: Findings, sample: Sample | None) -> None:
    console = Console(highlight=False)
    console.width = min(console.width, _WIDEST)
    console.print(_text(findings.title, "bold"), _text(findings.summary), sep="\n")
    if sample:
        console.print(_text(str(sample), "dim"))
    for figure in findings.figures:
        console.print()
        console.print(_text(figure.title, "bold yellow"))
        if figure.note:
            console.print(_text(figure.note, "dim"))
        if isinstance(figure, Grid):
            console.print(_grid(figure))
        else:
            console.print(_chart(figure) if figure.bars else "Too few games were played to say.")


class _Bar:
    def __init__(self, zero: float, mark: Mark) -> None:
        self._ends, self._mark, self._below = sorted((zero, mark.at)), mark, mark.at < zero

    def __rich_console__(self, _console: Console, options: ConsoleOptions) -> RenderResult:
        full, empty = "#." if options.ascii_only else "█·"
        start, end = (round(each * options.max_width) for each in self._ends)
        colour = "red" if self._mark.verdict else "blue" if self._below else "yellow"
        rest = options.max_width - end
        yield Text.assemble((empty * start, "dim"), (full * (end - start), colour), (empty * rest, "dim"))


def _chart(chart: Chart) -> Table:
    plot, table = Plot(chart), Table.grid(padding=(0, 2), expand=True)
    table.add_column(max_width=40, overflow="fold")
    table.add_column(ratio=1)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    for mark in plot.marks():
        if mark.left_out_before:
            table.add_row(_text(f"({mark.left_out_before:,} more, in CSV and JSON)", "dim"))
        label = _text(mark.label) + Text(f" ({mark.verdict})" if mark.verdict else "", "red")
        table.add_row(label, _Bar(plot.zero, mark), _text(mark.value, "bold"), _text(mark.detail, "dim"))
    return table


def _grid(grid: Grid) -> Table:
    table = Table("", box=None, pad_edge=False, header_style="")
    for column in grid.columns:
        table.add_column(_text(column), justify="right")
    for label, row in grid.rows.items():
        table.add_row(_text(label), *map(written, row))
    return table


def _text(words: str, style: str = "") -> Text:
    """Never read as markup, and never able to drive the terminal."""
    return Text(tidy(words), style)
