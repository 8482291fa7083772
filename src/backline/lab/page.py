"""A report as one HTML page."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from backline.engine.findings import Chart, Findings
from backline.lab.plotting import Plot, written
from backline.lab.report import Sample

_TEMPLATES = Environment(
    loader=PackageLoader("backline.lab"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(along=lambda place: f"{place:.2%}", written=written)


def draw(findings: Findings, sample: Sample | None) -> str:
    figures = [(each, Plot(each) if isinstance(each, Chart) else None) for each in findings.figures]
    return _TEMPLATES.get_template("report.html").render(findings=findings, sample=sample, figures=figures)
