import json
import os
import re
import subprocess
import sys
from pathlib import Path

from backline.web.api.openapi import document
from backline.web.limits import UNLIMITED, Limits, Throttles

ROOT = Path(__file__).parents[3]
EXAMPLES = os.environ.get("BACKLINE_FUZZ_EXAMPLES", "10")
SEED = os.environ.get("BACKLINE_FUZZ_SEED", "1")

# A command that fits the schema may still be out of turn, or a bad answer to its prompt.
CONFIG = """
[parameters]
"path.code" = "{code}"

[checks.positive_data_acceptance]
expected-statuses = ["2xx", "403", "404", "409", "422"]

[checks.negative_data_rejection]
expected-statuses = ["400", "404"]
"""


def test_the_file_in_the_manual_is_the_one_served(program):
    served = program.http.get("/openapi.json", headers={"authorization": ""}).json()
    kept = json.loads((ROOT / "docs" / "openapi.json").read_bytes())
    assert kept == served, "Run: uv run python -m scripts.openapi"


def test_the_views_described_are_those_that_the_manual_makes_public():
    schemas = json.loads(document())["components"]["schemas"]
    described = [each["properties"] for name, each in schemas.items() if "." in name and "properties" in each]
    rows = re.findall(
        r"^\| [^|`]+ \| (`[^|]+) \|", (ROOT / "docs" / "views.md").read_text("utf-8"), re.MULTILINE
    )
    assert sorted(map(list, described)) == sorted(re.findall(r"`(\w+)`", row) for row in rows)


def test_schemathesis_finds_no_fault(host, server, tmp_path):
    server.venue.throttles = Throttles(Limits(taps=UNLIMITED))
    host.guest("Ada")
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(code=host.code))
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"http://{host.root}/openapi.json"),
            *("--header", f"Authorization: Bearer {host.token}", "--checks", "all", "--no-color"),
            *("--seed", SEED, "--max-examples", EXAMPLES, "--generation-database", "none"),
        ],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"},
        capture_output=True,
        encoding="utf-8",
    )
    print(run.stdout)  # noqa: T201 - its report, for `pytest -s`
    assert run.returncode == 0, run.stderr
    assert "Tested: 6" in run.stdout
