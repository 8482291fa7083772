import csv
import io
import re
from fractions import Fraction

import pytest

import backline
from backline.engine.findings import Chart, Findings, Grid
from backline.engine.tally import Estimate, Tally
from backline.lab.asking import plan
from backline.lab.plotting import Plot, written
from backline.lab.report import Report

WORDS = "=<script>[red]\x1b[2J"
REPORT = Report(
    Findings(
        WORDS,
        WORDS,
        {},
        (
            Chart("chart", WORDS, {WORDS: Estimate(0.7, 0.61, 0.8, 90)}, note=WORDS, fair=(0.4, 0.6)),
            Grid("grid", WORDS, (WORDS,), {WORDS: (Fraction(1, 4),)}, WORDS),
        ),
    )
)


def test_users_words_stay_words_in_a_page_that_needs_nothing_else():
    page = REPORT.to_html()
    assert "=&lt;script&gt;" in page
    assert "<em>high</em>" in page
    assert not re.findall(r'<script|src=|url\(|@import|href="(?!#|data:)', page)


def test_users_words_stay_words_in_a_terminal(capsys):
    REPORT.show()
    shown = capsys.readouterr().out
    assert shown.count("=<script>[red]") == 9
    assert "\x1b[2J" not in shown


def test_users_words_are_no_formula_in_a_spreadsheet():
    assert list(csv.reader(io.StringIO(REPORT.to_csv()))) == [
        ["figure", "label", "value", "low", "high", "games"],
        ["chart", f"'{WORDS}", "0.7", "0.61", "0.8", "90"],
        ["grid", f"'{WORDS}: {WORDS}", "0.25", "", "", ""],
    ]


def test_rounding_never_makes_a_chance_certain_or_impossible():
    tiny = Fraction(1, 10**400)
    assert [written(each) for each in (0, tiny, 1 - tiny, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]


def test_a_long_chart_shows_its_ends_and_exports_the_rest():
    report = backline.study("last-band", sweep=True, rounds=1, games=40, seed=1)
    assert "10 more are in the CSV" in report.to_html()
    assert len(report.to_csv().splitlines()) == 41


@pytest.mark.parametrize("kind", ["simulation", "study"])
@pytest.mark.parametrize("game", ["last-band", "skablin"])
def test_a_run_stopped_before_its_first_game_still_has_a_report(game, kind, capsys):
    report = plan(game, kind, {}, games=5, seed=1).report(Tally())
    report.show()
    assert (report["games"], report["complete"]) == (0, False)
    assert all("Too few games" in each for each in (report.to_html(), capsys.readouterr().out))


def test_a_bar_whose_interval_reaches_the_fair_range_is_not_flagged():
    bars = {"noise": Estimate(0.7, 0.55, 0.8, 30), "weak": Estimate(0.3, 0.25, 0.35, 300)}
    assert [mark.verdict for mark in Plot(Chart("", "", bars, fair=(0.4, 0.6))).marks()] == ["", "low"]
